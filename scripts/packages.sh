# shellcheck shell=bash
# Sourced by the other scripts: installs what is missing, or says what to install.

is_installed() {
    [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$1" 2>/dev/null) == installed ]]
}

# Each argument is a Debian package, or "first|second" where either will do.
install_packages() {
    local wanted missing=() as_root=()
    for wanted in "$@"; do
        is_installed "${wanted%|*}" || is_installed "${wanted#*|}" || missing+=("${wanted%|*}")
    done
    ((${#missing[@]})) || return 0

    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "Trivium needs these packages. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    echo "Installing: ${missing[*]}"
    # One dead third-party source fails the update, yet the packages may still be there to install.
    "${as_root[@]}" apt-get update -qq || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# Installs what building and running need, and configures build-release/.
prepare_build() {
    if command -v apt-get >/dev/null; then
        install_packages g++ cmake ninja-build libgl-dev qt6-base-dev qt6-qpa-plugins \
            qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-translations-l10n \
            fonts-dejavu-core 'fonts-wqy-microhei|fonts-noto-cjk'
    fi
    local log
    if ! log=$(cmake --preset release 2>&1); then
        cat >&2 <<END
$log

Trivium needs a C++20 compiler (GCC 12 or newer, or Clang), CMake 3.22, Ninja, Qt 6.4 or newer
(Core, Gui, Widgets, Network, Test and the Linguist tools) and a font with Chinese characters.
END
        return 1
    fi
}
