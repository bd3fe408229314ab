#!/usr/bin/env bash
# Installs what is missing, builds everything and runs the tests. Arguments go to CTest.
set -euo pipefail
cd "$(dirname "$0")"

source scripts/packages.sh
prepare_build
install_for_page_tests
cmake --build --preset release
ctest --preset release --parallel "$(getconf _NPROCESSORS_ONLN)" "$@"
