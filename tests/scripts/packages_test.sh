#!/usr/bin/env bash
# Runs run.sh and test.sh on made-up systems. Their PATH holds only fakes and a few text tools, so
# the real apt is out of reach.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
# Debian's rules for comparing versions are not worth faking.
dpkg=$(command -v dpkg) || exit 77
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
system=$work/system

mkdir -p "$work"/{bin,tools,trivium/{scripts,build-release}}
cp "$root"/{run,test}.sh "$work/trivium"
cp "$root/scripts/packages.sh" "$work/trivium/scripts"
for tool in bash cat cp dirname env getconf sed; do ln -s "$(type -P $tool)" "$work/bin"; done

# Makes a program from standard input. It starts in the made-up system's folder.
fake() {
    { echo "#!$BASH"; printf 'cd %q\n' "$system"; cat; } >"$work/$1"
    chmod +x "$work/$1"
}
for program in bin/cmake bin/ctest tools/c++ tools/ninja trivium/build-release/trivium; do
    fake $program <<<"echo ${program##*/} >>calls"
done
fake bin/sudo <<<'exec "$@"'
fake bin/dpkg <<<"[[ \$1 == --compare-versions ]] && exec $dpkg \"\$@\""
fake bin/dpkg-query <<'END'
[[ -e installed/$3 ]] || exit 1
if [[ $2 == *Status* ]]; then printf installed; else cat "installed/$3"; fi
END
fake bin/apt-cache <<'END'
[[ -e lists/$2 ]] || exit 0
[[ ${LC_ALL:-} == C ]] && label='Candidate: ' || label='候选： '
printf '%s:\n  %s%s\n' "$2" "$label" "$(<"lists/$2")"
END
fake bin/apt-get <<'END'
case $1 in
indextargets) compgen -G 'lists/*' ;;
update) echo update >>calls; [[ ! -e offline ]] && cp archive/* lists ;;
install) echo "$* " >>calls; [[ ! -e broken || $* != *"$(<broken)"* ]] ;;
esac
END

# Starts a case, on a system whose archive has each PACKAGE=VERSION and whose lists are fresh.
given() {
    name=$1
    rm -rf "$system"
    mkdir -p "$system"/{archive,installed,lists}
    touch "$system/calls"
    for package in g++=12 "${@:2}"; do echo "${package#*=}" >"$system/archive/${package%=*}"; done
    cp "$system"/archive/* "$system/lists"
}
installed() { echo "${2:-1}" >"$system/installed/$1"; }
own_qt() { mkdir -p "$system/my qt/$1/cmake/Qt6" && touch "$system/my qt/$1/cmake/Qt6/Qt6Config.cmake"; }

# run SCRIPT [VARIABLE=VALUE…]
run() {
    status=0
    env -i PATH="$work/bin" "${@:2}" "$work/trivium/$1" >"$system/output" 2>&1 || status=$?
}

passed=0 failed=0
expect() {
    if "$@"; then
        passed=$((passed + 1))
    else
        failed=$((failed + 1))
        echo "FAILED: $name: $*"
        cat "$system"/{output,calls}
    fi
}
not() { ! "$@"; }
said() { grep -qF "$1" "$system/output"; }
called() { grep -q "^$1" "$system/calls"; }
installs() { called "install.* $1 "; }
opens() { ((status == 0)) && called trivium; }
refuses() { ((status != 0)) && ! called install && ! called cmake; }

old=qt6-base-dev=6.2.4+dfsg-2ubuntu1.1
new=qt6-base-dev=6.4.2+dfsg-10

for script in run.sh test.sh; do
    given "$script with an old Qt" $old
    run $script
    expect refuses
    expect not called update
    expect said 'Qt 6.4 or newer, but this system offers 6.2.4.'
    expect said '本系统只有 6.2.4。'
    expect said 'qt6-main cxx-compiler'
done

given "an old Qt is installed" $new
installed qt6-base-dev 6.2.4+dfsg-2
run run.sh
expect refuses

for absent in '' 'qt6-base-dev=(none)'; do
    given "no Qt 6 $absent" ${absent:+"$absent"}
    run run.sh
    expect refuses
    expect said 'offers no Qt 6.'
    expect said '本系统没有 Qt 6。'
done

for version in 6.4.0-1 6.10.2+dfsg-7; do
    given "Qt $version" qt6-base-dev=$version
    run run.sh
    expect opens
    expect installs qt6-base-dev
    expect installs qt6-svg-dev
    expect installs libpulse-dev
done

given "empty lists and a new Qt" $new
rm "$system"/lists/*
run run.sh
expect opens

given "empty lists and an old Qt" $old
rm "$system"/lists/*
run run.sh
expect refuses
expect said 6.2.4

given "empty lists and no network" $new
rm "$system"/lists/*
touch "$system/offline"
run run.sh
expect refuses
expect said 'no package lists'

given "everything is installed, and the lists are gone" $new
rm "$system"/lists/*
for package in g++ cmake ninja-build lib{boost,gl,pulse,qrcodegencpp}-dev fonts-{inter,jetbrains-mono,noto-cjk} \
    qt6-{base-dev,svg-dev,qpa-plugins,tools-dev,tools-dev-tools,l10n-tools,translations-l10n}; do
    installed "$package" 6.4.2
done
run run.sh
expect opens
expect not called update

given "an own Qt and compiler" $old
own_qt lib
run run.sh CMAKE_PREFIX_PATH="$system/other:$system/my qt" PATH="$work/bin:$work/tools"
expect opens
expect installs fonts-noto-cjk
expect installs libpulse-dev
expect not installs fonts-inter
expect not installs 'qt6.*'
expect not installs g++

given "an own Qt with the PulseAudio header" $old fonts-inter=3
own_qt lib
mkdir -p "$system/my qt/include/pulse" && touch "$system/my qt/include/pulse/simple.h"
run run.sh CMAKE_PREFIX_PATH="$system/my qt"
expect opens
expect not installs libpulse-dev
expect installs fonts-inter

given "an own Qt without a compiler"
own_qt lib/x86_64-linux-gnu
run run.sh CMAKE_PREFIX_PATH="$system/my qt"
expect opens
expect installs g++
expect not installs 'qt6.*'

given "a prefix path without Qt" $old
run run.sh CMAKE_PREFIX_PATH="$system"
expect refuses

plugin=fcitx5-frontend-qt6
for framework in fcitx fcitx5; do
    given $framework $new $plugin=5
    installed $framework
    run run.sh
    expect opens
    expect installs $plugin
done

given "no fcitx" $new $plugin=5
run run.sh
expect not installs 'fcitx.*'

given "fcitx with its own plugin" $new $plugin=5
installed fcitx
installed fcitx-frontend-qt6
run run.sh
expect not installs 'fcitx.*'

given "no plugin in the archive" $new
installed fcitx5
run run.sh
expect opens
expect not installs 'fcitx.*'

given "the plugin fails to install" $new $plugin=5
installed fcitx5
echo $plugin >"$system/broken"
run run.sh
expect opens

given "Qt fails to install" $new
echo qt6-base-dev >"$system/broken"
run run.sh
expect not called cmake

echo "$passed passed, $failed failed"
((failed == 0))
