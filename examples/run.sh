#!/usr/bin/env bash
# Installs what is missing, builds the plugin, and draws an example's pictures in build/pictures.
# Usage: examples/run.sh [NAME]
set -euo pipefail
cd "$(dirname "$0")/.."

cmake/install-packages.sh cmake/debian-packages.txt
cmake -S . -B build -G Ninja
cmake --build build
PV_PLUGIN_PATH=$PWD/build/lib/plugins xvfb-run -a -s "-screen 0 1600x1000x24 -noreset" \
  pvpython -B "examples/${1:-three_measures}.py" build/pictures
