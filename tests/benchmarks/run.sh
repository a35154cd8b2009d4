#!/usr/bin/env bash
# Times every filter and reader, after tests/run.sh has built them. Prints the tables of
# docs/performance.md. Usage: run.sh [targets|breadth|questions|totals|readers|growth|gui|memory|core]...
set -euo pipefail
cd "$(dirname "$0")/../.."
export LITHO_BENCHMARKS=$PWD/tests/benchmarks PV_PLUGIN_PATH=$PWD/build/lib/plugins
export PYTHONDONTWRITEBYTECODE=1

(($#)) || set -- targets breadth questions totals readers growth gui memory core
for part; do
  case $part in
  core) build/tests/core_benchmark ;;
  gui) xvfb-run -a -s "-screen 0 1600x1000x24" paraview --dr --script="$LITHO_BENCHMARKS/gui.py" ;;
  memory)
    echo "| Realizations | Million cells | Time | Stack, GB | Outputs | Rise | Peak | Rise over both |"
    for size in "250 10" "1000 2" "1000 10"; do pvpython "$LITHO_BENCHMARKS/memory.py" $size; done
    echo "On two ranks:"
    mpiexec --allow-run-as-root --oversubscribe -n 2 pvbatch --sym "$LITHO_BENCHMARKS/memory.py" 1000 2
    ;;
  *) pvpython "$LITHO_BENCHMARKS/$part.py" ;;
  esac
done
