"""ParaView's other programs, from the same installation as the pvpython that runs the tests."""

import os
import subprocess
from pathlib import Path

import pytest

MPI_KEYS = ("OMPI_", "PMIX_", "ORTE_")


def path(name):
    return Path(os.environ.get("LITHO_PARAVIEW_BIN", "/usr/bin")) / name


def mpi(ranks):
    """A launcher for ranks that talk through shared memory and loopback alone."""
    pytest.importorskip("vtkmodules.vtkParallelMPI", reason="this ParaView has no MPI")
    local = ["--mca", "btl", "self,vader", "--mca", "oob_tcp_if_include", "lo"]
    local += ["--mca", "mpi_yield_when_idle", "1"]
    return ["mpiexec", "--allow-run-as-root", "--oversubscribe", *local, "-n", str(ranks)]


def run(name, *arguments, launcher=(), timeout=100, **environment):
    # This process has started MPI itself, and a child must not take itself for part of that.
    inherited = {key: value for key, value in os.environ.items() if not key.startswith(MPI_KEYS)}
    return subprocess.run(
        [*launcher, path(name), *arguments],
        env=inherited | environment,
        stdin=subprocess.DEVNULL,
        start_new_session=True,
        capture_output=True,
        text=True,
        timeout=timeout,
    )
