"""Runs pytest inside pvpython: pvpython tests/run_pytest.py FILE [pytest options]."""

import sys

import pytest

# pvpython's own streams lack what pytest needs, such as a file number.
sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__
sys.exit(pytest.main(["-q", *sys.argv[1:]]))
