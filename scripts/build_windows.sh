#!/usr/bin/env bash
# Cross-builds the portable Windows zip on Debian, into build-windows/. The first run also builds Qt
# from Debian's source. With --test, it runs the tests under Wine too.
set -euo pipefail
cd "$(dirname "$0")/.."
root=$PWD
source scripts/packages.sh

work=${XDG_CACHE_HOME:-$HOME/.cache}/trivium/windows
qt=$work/qt
target=x86_64-w64-mingw32
# Debian's own Qt, of the same version, supplies moc, uic and lrelease.
cross=(-G Ninja --toolchain "$root/cmake/mingw.cmake" -DCMAKE_BUILD_TYPE=Release
    -DQT_HOST_PATH=/usr -DQT_HOST_PATH_CMAKE_DIR="/usr/lib/$(uname -m)-linux-gnu/cmake")

# Unpacks a Debian source package into a folder under $work. It keeps a list of sources of its own,
# so that the system's needs no deb-src line.
fetch_source() {
    local package=$1 folder=$2
    local apt=(-qq -o Dir::Etc::SourceList="$work/apt/sources.list" -o Dir::Etc::SourceParts=/dev/null
        -o Dir::State::Lists="$work/apt/lists" -o Dir::Cache="$work/apt" -o APT::Sandbox::User=root)
    mkdir -p "$work/apt/lists/partial"
    # shellcheck disable=SC2016 # These are apt's variables.
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' \
        'Origin: Debian' 'Created-By: Packages' | sort -u >"$work/apt/sources.list"
    apt-get "${apt[@]}" update
    rm -f "$work/$package"_*
    (cd "$work" && apt-get "${apt[@]}" source --download-only "$package" &&
        dpkg-source --extract "$package"_*.dsc "$folder")
}

build_qt() {
    # Debian's source lacks the headers for tablets. The rest is unused, and only takes time.
    local unused=(tabletevent calendarwidget colordialog concurrent dbus fontdialog gif graphicsview
        http mdiarea openssl pkg_config printsupport schannel sql textodfwriter tuiotouch vulkan wizard
        xml)
    unused=("${unused[@]/%/=OFF}")
    # The regular expressions' JIT keeps a thread_local, and with MinGW a program then hangs as it
    # quits if any other thread has used one.
    cmake -S "$work/qt-source" -B "$work/qt-build" "${cross[@]}" -DCMAKE_INSTALL_PREFIX="$qt" \
        -DQT_QMAKE_TARGET_MKSPEC=win32-g++ -DINPUT_opengl=no -DFEATURE_jpeg=ON \
        -DCMAKE_C_FLAGS=-DPCRE2_DISABLE_JIT \
        "${unused[@]/#/-DFEATURE_}"
    cmake --build "$work/qt-build"
    cmake --install "$work/qt-build" --strip >/dev/null
}

build_qt_svg() {
    cmake -S "$work/svg-source" -B "$work/svg-build" "${cross[@]}" -DCMAKE_INSTALL_PREFIX="$qt" \
        -DCMAKE_PREFIX_PATH="$qt"
    cmake --build "$work/svg-build"
    cmake --install "$work/svg-build" --strip >/dev/null
}

build_qrcodegen() {
    mkdir -p "$qt/licences" "$qt/include/qrcodegen"
    "$target-g++-posix" -O2 -c -o "$work/qrcodegen.o" "$work/qr-source/cpp/qrcodegen.cpp"
    cp "$work/qr-source/cpp/qrcodegen.hpp" "$qt/include/qrcodegen"
    cp "$work/qr-source/debian/copyright" "$qt/licences/qrcodegen.txt"
    "$target-ar" rcs "$qt/lib/libqrcodegencpp.a" "$work/qrcodegen.o"
}

source_version() {
    dpkg-parsechangelog --file "$work/$1/debian/changelog" --show-field Version
}

source_sums() {
    awk '/^[^ ]/ { sums = /^Checksums-Sha256:/; next } sums { print "    " $1 "  " $3 }' "$work/$1"_*.dsc
}

# The LGPL asks for directions to the source of exactly what is shipped.
describe_qt_source() {
    local base svg translations
    base=$(source_version qt-source)
    svg=$(source_version svg-source)
    translations=$(dpkg-query --show --showformat='${source:Version}' qt6-translations-l10n)
    local release=${base%%[-+]*}
    cat <<END
The Qt libraries and the platform plugin are Qt $release, built from Debian's source packages
qt6-base $base and qt6-svg $svg: Qt's release less some files that are not free,
with Debian's patches. Trivium changes nothing in them. scripts/build_windows.sh in Trivium's
source has the build options.

On Debian, with deb-src sources enabled, this fetches the source:
    apt-get source qt6-base=$base qt6-svg=$svg

Debian's snapshot archive keeps every version, under the package's name. The files' SHA-256 sums:
$(source_sums qt6-base)
$(source_sums qt6-svg)

The Qt Project publishes the release itself, as qtbase-everywhere-src-$release and
qtsvg-everywhere-src-$release, in
    https://download.qt.io/archive/qt/${release%.*}/$release/submodules/

translations/qtbase_zh_CN.qm is Debian's build of
    apt-get source qt6-translations=$translations
END
}

# What the zip needs beside Qt's libraries.
complete_qt() {
    local library
    for library in libgcc_s_seh-1 libstdc++-6 libwinpthread-1; do
        "$target-strip" -o "$qt/bin/$library.dll" "$("$target-g++-posix" -print-file-name="$library.dll")"
    done
    mkdir -p "$qt/translations" "$qt/licences/qt"
    cp /usr/share/qt6/translations/qtbase_zh_CN.qm "$qt/translations"
    cp "$work"/svg-source/LICENSES/* "$qt/licences/qt"
    cp "$work"/qt-source/LICENSES/* "$qt/licences/qt"
    rm "$qt/licences/qt/LicenseRef-Qt-Commercial.txt"
    cp "$work/qt-source/debian/copyright" "$qt/licences/qt/copyright.txt"
    cp "$work/qt-source/src/3rdparty/libjpeg/LICENSE" "$qt/licences/libjpeg-turbo.txt"
    cp "$work/qt-source/src/3rdparty/libjpeg/ijg-license.txt" "$qt/licences/libjpeg.txt"
    cp "$work/svg-source/debian/copyright" "$qt/licences/qt/copyright-svg.txt"
    cp /usr/share/doc/qt6-translations-l10n/copyright "$qt/licences/qt/copyright-translations.txt"
    describe_qt_source >"$qt/licences/qt/source.txt"
    cp /usr/share/doc/gcc-mingw-w64-base/copyright "$qt/licences/GCC.txt"
    cp /usr/share/doc/mingw-w64-common/copyright "$qt/licences/MinGW-w64.txt"
}

run_tests() {
    install_packages wine wine64 fonts-inter fonts-jetbrains-mono fonts-noto-cjk
    # Off screen, Qt on Windows reads fonts from one folder only.
    rm -rf "$work/fonts"
    mkdir "$work/fonts"
    cp /usr/share/fonts/opentype/inter/Inter-{Regular,Medium,SemiBold,Bold,ExtraBold}.otf \
        /usr/share/fonts/truetype/jetbrains-mono/JetBrainsMono-{Regular,Medium,SemiBold,Bold}.ttf \
        /usr/share/fonts/opentype/noto/NotoSansCJK-{Regular,Bold}.ttc "$work/fonts"
    # Wine hides Qt's variables from a program, unless their names start with WINE.
    WINEQT_QPA_PLATFORM=offscreen WINEQT_QPA_FONTDIR=$work/fonts WINEQT_FORCE_STDERR_LOGGING=1 \
        WINEPREFIX=$work/wine WINEDEBUG=-all WINEPATH=$qt/bin LC_ALL=C.UTF-8 \
        ctest --test-dir build-windows --output-on-failure --timeout 600
}

install_packages g++-mingw-w64-x86-64-posix cmake ninja-build dpkg-dev perl libgl-dev qt6-base-dev \
    qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-translations-l10n libboost-dev
[[ -d $work/qt-source ]] || fetch_source qt6-base qt-source
[[ -e $qt/lib/cmake/Qt6Test && -e $qt/plugins/imageformats/qjpeg.dll ]] || build_qt
[[ -d $work/svg-source ]] || fetch_source qt6-svg svg-source
[[ -e $qt/lib/cmake/Qt6Svg ]] || build_qt_svg
[[ -d $work/qr-source ]] || fetch_source qr-code-generator qr-source
[[ -e $qt/lib/libqrcodegencpp.a ]] || build_qrcodegen
complete_qt

testing=OFF
[[ ${1:-} != --test ]] || testing=ON
cmake -S . -B build-windows "${cross[@]}" -DCMAKE_PREFIX_PATH="$qt" -DCMAKE_FIND_ROOT_PATH="$qt" \
    -DBUILD_TESTING=$testing -DCMAKE_CROSSCOMPILING_EMULATOR=wine
cmake --build build-windows
(cd build-windows && cpack -G ZIP)
[[ $testing == OFF ]] || run_tests
