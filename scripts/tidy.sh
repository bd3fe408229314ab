#!/usr/bin/env bash
# Runs clang-tidy in parallel on every source of a finished build. A source is skipped if it has
# passed before with the same text, headers, configuration and tools.
set -euo pipefail
cd "$(dirname "$0")/.."
root=$PWD

cache=${XDG_CACHE_HOME:-$HOME/.cache}/trivium/tidy
mkdir -p "$cache"
tools=$({
    clang-tidy --version | grep version
    grep '^Qt6_DIR' build-release/CMakeCache.txt
    cat .clang-tidy tests/.clang-tidy CMakeLists.txt cmake/targets.cmake
} | sha256sum)

# Arguments: a source, then the project headers that it includes.
check() {
    local stamp output
    stamp=$cache/$({ echo "$tools"; cat "$@"; } | sha256sum | cut -d' ' -f1)
    [[ -e $stamp ]] && return
    if ! output=$(clang-tidy -p . --quiet "$1" 2>&1); then
        echo "$output"
        return 1
    fi
    touch "$stamp"
}
export -f check
export cache tools

# Ninja knows what each object was made from: the source first, then its headers.
sources_with_headers() {
    ninja -t deps | awk -v root="$root/" '
        /^[^ ]/ { if (line) print line; line = ""; wanted = /\(VALID\)/ && !/_autogen|\.rcc/; next }
        wanted && NF {
            sub(/^ +/, "")
            if (!/^\// || index($0, root) == 1) line = line (line ? " " : "") "\"" $0 "\""
        }
        END { if (line) print line }'
}

cd build-release
ninja -t cleandead >/dev/null
ninja -t recompact
sources=$(sources_with_headers)
xargs -L1 -P"$(nproc)" bash -c 'check "$@"' _ <<<"$sources"
echo "$(wc -l <<<"$sources") sources are clean."
