#!/usr/bin/env bash
# Usage: tests/fuzz/run.sh [SECONDS [PARSER...]]  Fuzzes each parser under ASan and UBSan.
# Needs clang and libclang-rt-dev. Inputs that fail are saved in build/fuzz.
set -euo pipefail
cd "$(dirname "$0")"
seeds=$PWD/seeds
seconds=${1:-60}
parsers=${*:2}

cmake -S ../.. -B ../../build/fuzz -G Ninja -DCMAKE_C_COMPILER=clang -DCMAKE_CXX_COMPILER=clang++ \
  -DCMAKE_BUILD_TYPE=None -DLITHO_BUILD_PLUGIN=OFF -DLITHO_BUILD_TESTS=ON -DLITHO_BUILD_FUZZERS=ON
cd ../../build/fuzz
cmake --build . --target fuzzers
for parser in ${parsers:-$(ls "$seeds")}; do
  mkdir -p "corpus/$parser"
  "tests/fuzz/fuzz_$parser" -max_total_time="$seconds" -timeout=10 -malloc_limit_mb=256 \
    -artifact_prefix="$parser-" "corpus/$parser" "$seeds/$parser"
done
