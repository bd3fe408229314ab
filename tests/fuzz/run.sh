#!/usr/bin/env bash
# Builds the fuzzers under ASan and UBSan, and runs each.
# Usage: tests/fuzz/run.sh [SECONDS [TARGET...]]
set -euo pipefail
cd "$(dirname "$0")/../.."

source scripts/packages.sh
prepare_build
install_packages clang libclang-rt-dev
cmake --preset fuzz >/dev/null
cmake --build --preset fuzz

seconds=${1:-600}
targets=("${@:2}")
((${#targets[@]})) || targets=(sgf psq renlib pos text contest playok renjunet yixin link
    message announcement lesson output request)
for target in "${targets[@]}"; do
    mkdir -p "build-fuzz/corpus/$target"
    echo "== $target"
    "build-fuzz/fuzz_$target" -max_total_time="$seconds" -max_len=2048 -timeout=10 -verbosity=0 \
        -print_final_stats=1 -artifact_prefix="build-fuzz/$target-" \
        "build-fuzz/corpus/$target" "tests/fuzz/seeds/$target"
done
