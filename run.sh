#!/usr/bin/env bash
# Installs what is missing, builds Trivium and opens it. Arguments go to the program.
set -euo pipefail
root=$(cd "$(dirname "$0")" && pwd)

# In a subshell, so that a file argument stays relative to the caller's folder.
(
    cd "$root"
    source scripts/packages.sh
    prepare_build
    cmake --build --preset release --target trivium trivium-cli pbrain-trivium
) >&2
exec "$root/build-release/trivium" "$@"
