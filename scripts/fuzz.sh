#!/usr/bin/env bash
# usage: scripts/fuzz.sh [SECONDS]. Fuzzes the engine under ASan and UBSan, starting from the lessons and the case files.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/setup.sh

configure build/fuzz -DCMAKE_CXX_COMPILER=clang++ -DSANITIZE=ON -DFUZZ=ON -DCMAKE_CXX_FLAGS=-O1
cmake --build build/fuzz --parallel "$CORES" --target fuzz_engine
mkdir -p build/fuzz/corpus
find examples cpp/tests/cases -name '*.cpp' -size -8 -exec cp {} build/fuzz/corpus/ \;
ulimit -s 65536  # A sanitizer's stack frames are many times the size of a release's.
build/fuzz/cpp/tests/fuzz_engine build/fuzz/corpus -max_total_time="${1:-1200}" -max_len=4096 -timeout=60 \
  -artifact_prefix=build/fuzz/ "${@:2}"
