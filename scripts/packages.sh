# shellcheck shell=bash
# Sourced by the other scripts: installs what is missing, or says what to install.

is_installed() {
    [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$1" 2>/dev/null) == installed ]]
}

# Prints the version that is installed, or else the one that apt would install, or else nothing.
package_version() {
    if is_installed "$1"; then
        dpkg-query --show --showformat='${Version}' "$1"
    else
        LC_ALL=C apt-cache policy "$1" | sed -n 's/^ *Candidate: \([0-9]\)/\1/p'
    fi
}

can_be_root() {
    ((EUID == 0)) || command -v sudo >/dev/null
}

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

update_lists() {
    # One dead third-party source fails the update, yet the packages may still be there to install.
    as_root apt-get update -qq || true
}

# Each argument is a Debian package, or "first|second" where either will do.
install_packages() {
    local wanted missing=()
    for wanted in "$@"; do
        is_installed "${wanted%|*}" || is_installed "${wanted#*|}" || missing+=("${wanted%|*}")
    done
    ((${#missing[@]})) || return 0

    if ! can_be_root; then
        echo "Trivium needs these packages. As root, run: apt-get install ${missing[*]}" >&2
        return 1
    fi
    echo "Installing: ${missing[*]}"
    update_lists
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# CMAKE_PREFIX_PATH is often set for other things, so it counts only if it holds a Qt 6.
has_own_qt() {
    local prefixes prefix config
    IFS=: read -ra prefixes <<<"${CMAKE_PREFIX_PATH:-}"
    for prefix in "${prefixes[@]}"; do
        for config in "$prefix"/{,Qt6/,lib*/cmake/Qt6/,lib/*/cmake/Qt6/}Qt6Config.cmake; do
            [[ ! -f $config ]] || return 0
        done
    done
    return 1
}

# conda-forge's compiler does not look in /usr/include, so its prefix brings the header itself.
has_own_pulse() {
    local prefixes prefix
    IFS=: read -ra prefixes <<<"${CMAKE_PREFIX_PATH:-}"
    for prefix in "${prefixes[@]}"; do
        [[ ! -f $prefix/include/pulse/simple.h ]] || return 0
    done
    return 1
}

# Fails, and says what to do instead, if apt has no Qt that is new enough.
check_system_qt() {
    local version
    # A fresh container knows no package until its lists are fetched.
    if [[ -z $(package_version qt6-base-dev) ]] && can_be_root; then
        update_lists
    fi
    version=$(package_version qt6-base-dev)
    if dpkg --compare-versions "$version" ge 6.4; then
        return 0
    elif [[ -z $version && -z $(apt-get indextargets) ]]; then
        cat >&2 <<END
apt has no package lists. Check the network, run "apt-get update" as root, and try again.
apt 没有软件包列表。请检查网络，以 root 身份运行“apt-get update”后重试。
END
        return 1
    fi
    version=${version%%[-+~]*}
    cat >&2 <<END
Trivium needs Qt 6.4 or newer, but this system offers ${version:-no Qt 6}. Nothing was installed.
Use Debian 12 or newer, or stay on this system: install micromamba, and run the commands below
in Trivium's folder. They fetch Qt and a compiler from conda-forge (about 2 GB on disk).

三趣需要 Qt 6.4 或更高版本，但本系统${version:+只有 }${version:-没有 Qt 6}。没有安装任何软件。
可以改用 Debian 12 或更高版本；也可以留在本系统：先安装 micromamba，再在三趣的文件夹里
运行下面的命令，从 conda-forge 获取 Qt 和编译器（约占 2 GB 磁盘空间）。

    micromamba create -y -p ~/trivium-qt -c conda-forge qt6-main cxx-compiler binutils cmake ninja pulseaudio-client
    rm -rf build-release
    CMAKE_PREFIX_PATH=~/trivium-qt micromamba run -p ~/trivium-qt ./run.sh
END
    return 1
}

# Qt has IBus built in. For fcitx it needs a plugin, and that of fcitx 5 serves fcitx 4 too.
install_fcitx_plugin() {
    is_installed fcitx5 || is_installed fcitx || return 0
    [[ $(package_version fcitx5-frontend-qt6) ]] || return 0
    # Everything but typing Chinese works without it.
    install_packages 'fcitx5-frontend-qt6|fcitx-frontend-qt6' || true
}

# An older system may not offer these fonts, and then its own stand in for them.
install_latin_fonts_if_offered() {
    local font offered=()
    for font in fonts-inter fonts-jetbrains-mono; do
        [[ -z $(package_version "$font") ]] || offered+=("$font")
    done
    install_packages "${offered[@]}"
}

install_for_build() {
    local tools=(g++ cmake ninja-build libgl-dev) libraries=(libboost-dev libqrcodegencpp-dev)
    if has_own_qt; then
        if hash c++ cmake ninja 2>/dev/null; then tools=(); fi
        has_own_pulse || tools+=(libpulse-dev)
        install_packages "${tools[@]}" "${libraries[@]}" fonts-noto-cjk
        install_latin_fonts_if_offered
    else
        check_system_qt
        install_packages "${tools[@]}" "${libraries[@]}" libpulse-dev fonts-inter fonts-jetbrains-mono \
            fonts-noto-cjk qt6-base-dev qt6-svg-dev qt6-qpa-plugins \
            qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-translations-l10n
        install_fcitx_plugin
    fi
}

# Installs what building and running need, and configures build-release/.
prepare_build() {
    if command -v apt-get >/dev/null; then
        install_for_build
    fi
    local log
    if ! log=$(cmake --preset release 2>&1); then
        cat >&2 <<END
$log

Trivium needs a C++20 compiler (GCC 12 or newer, or Clang), CMake 3.22, Ninja, Qt 6.4 or newer
(Core, Gui, Widgets, Network, Svg, Test and the Linguist tools), PulseAudio's header pulse/simple.h,
Boost's headers, qrcodegen and a font with Chinese characters.
END
        return 1
    fi
}

# Only the tests and the linters of the pupils' page need these.
install_for_page_tests() {
    if command -v apt-get >/dev/null; then
        install_packages chromium
        hash node npm 2>/dev/null || install_packages nodejs npm
    fi
    [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund
}
