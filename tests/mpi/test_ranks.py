"""On several ranks, every filter gives the answer that it gives on one."""

import os
import pickle
import shlex
import subprocess
from pathlib import Path

import beds
import inputs
import numpy as np
import programs
import pytest

SCENARIOS = Path(__file__).with_name("scenarios.py")
GRID = inputs.image((8, 6, 6))
# Ids count through the ranks' parts, and copies take up room.
DEPEND_ON_THE_SPLIT = ["Picked index", "Size"]


def write_inputs(folder):
    random = np.random.default_rng(1)
    units = inputs.related_units(seed=2, realizations=40, cells=288, units=3)
    # A unit, a spelling and gaps that only the last rank meets.
    units[:, -1] = random.integers(3, 5, 40)
    grade = np.where(units == 4, np.nan, units + random.random(units.shape) + np.arange(288) / 99)
    rock = np.array(["sand", "Shale", "coal", "SAND", ""])[units]
    x, y, z = np.unravel_index(np.arange(288), (8, 6, 6), order="F")
    zone = ((x >= 3) & (x < 6) & (y >= 2) & (z >= 2)).astype(int)
    on_points = inputs.related_units(seed=3, realizations=40, cells=9 * 7 * 7, units=3)
    cells = inputs.grid_of("unstructured", (8, 6, 6))

    plain = [inputs.with_arrays(GRID, {"facies": row}) for row in units]
    for r in range(40):
        arrays = {"facies": units[r], "grade": grade[r], "zone": zone}
        for name, data in {
            f"units_{r:02}.vti": inputs.with_arrays(GRID, arrays),
            f"rock_{r:02}.vti": inputs.with_arrays(GRID, {"rock": rock[r]}),
            f"plain_{r:02}.vti": plain[r],
            f"points_{r:02}.vti": inputs.with_arrays(GRID, {"facies": on_points[r]}, on="points"),
            f"cells_{r:02}.vtu": inputs.with_arrays(cells, {"facies": units[r]}),
        }.items():
            inputs.write(data, folder / name)
    inputs.write(inputs.with_arrays(GRID, {"grade": grade.T}), folder / "components.vti")
    chain = {"grade": beds.normal_draws(random, (80, 20 * 16 * 12), 0.7).T}
    inputs.write(inputs.with_arrays(inputs.image((20, 16, 12)), chain), folder / "chain.vti")
    inputs.write(inputs.group(plain), folder / "blocks.vtm")
    inputs.write(inputs.group(plain[:2]), folder / "two.vtm")
    halves = [inputs.image((8, 6, 3), origin=(0, 0, z)) for z in (0, 3)]
    zoned = [
        inputs.group(map(inputs.with_arrays, halves, ({"facies": a} for a in np.split(row, 2))))
        for row in units
    ]
    inputs.write(inputs.group(zoned), folder / "zones.vtm")
    for r, zones in enumerate(zoned):
        inputs.write(zones, folder / f"zones_{r:02}.vtm")
    # Only the last rank has the marker, and only the first has the value that is near -99.
    marked = np.where(units == 4, -999.0, units)
    marked[:, 0], marked[::2, -2] = -100, -99
    inputs.write(inputs.with_arrays(GRID, {"grade": marked.T}), folder / "marked.vti")

    shifted = [
        inputs.with_arrays(inputs.image((8, 6, 6), (r % 3 * 0.7, 0, r % 4 * -0.6)), {"facies": row})
        for r, row in enumerate(units[:12])
    ]
    inputs.write(inputs.group(shifted), folder / "shifted.vtm")
    for r, data in enumerate(shifted):
        inputs.write(data, folder / f"shifted_{r:02}.vti")
    inputs.write(inputs.image((5, 7, 9), spacing=(1.7, 0.9, 0.7)), folder / "grid.vti")
    rows = "".join(f"{r},{random.random():.3f},{r // 2}\n" for r in range(40))
    (folder / "table.csv").write_text("Realization,Weight,Group\n" + rows)

    moved = inputs.with_arrays(inputs.image((8, 6, 6), origin=(0, 0, 99)), {"facies": units[0]})
    inputs.write(inputs.group([*plain[:5], moved]), folder / "uneven.vtm")
    units[:, -12:] = np.arange(480).reshape(40, 12)
    inputs.write(inputs.with_arrays(GRID, {"facies": units.T}), folder / "many_units.vti")


def run_scenarios(folder, ranks):
    file = folder / f"results_{ranks}.pickle"
    run = programs.run(
        "pvbatch", SCENARIOS, folder, file, launcher=programs.mpi(ranks), timeout=400
    )
    assert file.exists(), run.stdout[-200:] + run.stderr
    unexpected, _, faults = run.stderr.partition("Faults\n")
    assert unexpected == ""
    return pickle.loads(file.read_bytes()), faults


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    path = tmp_path_factory.mktemp("inputs")
    write_inputs(path)
    return path


@pytest.fixture(scope="module")
def serial(folder):
    return run_scenarios(folder, 1)[0]


def differences(found, expected):
    for name in expected.keys() | found.keys():
        ours, theirs = np.array(found.get(name, [])), np.array(expected.get(name, []))
        if name == "Value" and len(ours) == len(theirs):
            compared = ~np.isin(expected["Quantity"], DEPEND_ON_THE_SPLIT)
            ours, theirs = ours[compared], theirs[compared]
        if theirs.dtype.kind == "U":
            same = np.array_equal(ours, theirs)
        else:
            same = ours.shape == theirs.shape and np.allclose(ours, theirs, 1e-6, 1e-9, True)
        if not same:
            yield name


def assert_serial(results, serial):
    assert not any(any(port.values()) for ports in results.pop("faults") for port in ports)
    wrong = {}
    for case, ports in results.items():
        assert serial[case][0], case
        for port, found in enumerate(ports):
            if names := sorted(differences(found, serial[case][port])):
                wrong[case, port] = names
    assert wrong == {}


@pytest.mark.parametrize("ranks", [2, 3])
def test_the_serial_answer(ranks, folder, serial):
    results, faults = run_scenarios(folder, ranks)
    for words in ("Realization 5", "more than 250 different units", "outside the model"):
        assert faults.count(words) == 1
    assert_serial(results, serial)


def test_a_client_of_a_server_on_two_ranks(folder, serial):
    """pvserver listens on every address, so both run in a network that has only loopback."""
    private = ["unshare", "--net", *(["--map-root-user"] if os.getuid() else [])]
    if subprocess.run([*private, "true"], capture_output=True).returncode != 0:
        pytest.skip("this system allows no private network namespace")
    file = folder / "results_client.pickle"
    server = ["timeout", "400", *programs.mpi(2), programs.path("pvserver"), "--server-port=11111"]
    script = f'ip link set lo up; {shlex.join(map(str, server))} & "$@"; wait'
    launcher = [*private, "sh", "-c", script, "sh"]
    run = programs.run("pvpython", SCENARIOS, folder, file, "11111", launcher=launcher, timeout=420)
    assert file.exists(), run.stdout[-200:] + run.stderr
    assert_serial(pickle.loads(file.read_bytes()), serial)
