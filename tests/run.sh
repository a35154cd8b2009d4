#!/usr/bin/env bash
# Installs what is missing, builds, and runs the tests. Arguments go to ctest.
set -euo pipefail
cd "$(dirname "$0")/.."

cmake/install-packages.sh cmake/debian-packages.txt tests/debian-packages.txt
cmake -S . -B build -G Ninja -DLITHO_BUILD_TESTS=ON -DLITHO_WARNINGS_AS_ERRORS="${CI:-OFF}"
cmake --build build
ctest --test-dir build --output-on-failure --parallel "$(nproc)" "$@"
