"""Times the Realization Reader against NumPy: pvpython tests/benchmarks/readers.py [SIZE] [KIND]

Text is compared with numpy.loadtxt on the same numbers in rows of 100, which suits it best, or on
the file itself. Binary ensembles, a file a realization unless the case says otherwise, are compared
with numpy.fromfile on their bytes, and archives with numpy.load.
Each time is the best of several runs from a warm page cache, and the
reader's includes opening the files and every time step.
"""

import shutil
import struct
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from paraview import simple

SIZES = {"small": (50, 40, 25), "medium": (125, 100, 80), "large": (250, 200, 160)}
ENSEMBLE_BYTES = 400_000_000
Cells = tuple[int, int, int]


@dataclass
class Case:
    name: str
    path: Path
    baseline: Callable[[], object]
    settings: dict[str, Any] = field(default_factory=dict)


def best_time(action: Callable[[], object]) -> float:
    times: list[float] = []
    while len(times) < 3 or (sum(times) < 0.5 and len(times) < 50):
        start = time.perf_counter()
        action()
        times.append(time.perf_counter() - start)
    return min(times)


def reader_time(case: Case) -> float:
    proxy = simple.RealizationReader(FileName=str(case.path), **case.settings)
    proxy.UpdatePipelineInformation()
    steps = np.atleast_1d(np.array(proxy.TimestepValues[:]))
    assert steps.size > 0, proxy.Summary
    reader = proxy.GetClientSideObject()

    def read() -> None:
        reader.Modified()
        for step in steps:
            reader.UpdateTimeStep(step)
            assert reader.GetOutputDataObject(0).GetCellData().GetNumberOfArrays() > 0

    seconds = best_time(read)
    simple.Delete(proxy)
    return seconds


def rows(values: np.ndarray, form: str, width: int, separator: str = " ") -> str:
    line = separator.join([form] * width) + "\n"
    return (line * (values.size // width)) % tuple(values.ravel().tolist())


def text_cases(folder: Path, cells: Cells, kind: str) -> Iterator[Case]:
    nx, ny, nz = cells
    count = nx * ny * nz
    random = np.random.default_rng(1)
    values = random.integers(0, 12, count) if kind == "codes" else random.normal(size=count)
    form = "%d" if kind == "codes" else "%.6f"
    plain = folder / "plain.txt"
    plain.write_text(rows(values, form, 100))
    path = folder / "model"

    def baseline() -> object:
        return np.loadtxt(plain)

    path.write_text(f"t\n1 {nx} {ny} {nz}\nv\n" + rows(values, form, 1))
    yield Case(f"GSLIB {kind}", path, baseline)
    yield Case(f"GSLIB {kind}, own rows", path, lambda: np.loadtxt(path, skiprows=3))
    names = "".join(f"v__real{index}\n" for index in range(nz))
    path.write_text(f"t ({nx}x{ny}x1)\n{nz}\n{names}" + rows(values, form, nz))
    yield Case(f"GSLIB {kind} in columns", path, baseline)
    path.write_text("VALUES\n" + rows(values, form, 10) + "/\n")
    yield Case(f"GRDECL {kind}", path, baseline, {"Dimensions": cells})
    path.write_text(
        f"roff-asc\ntag dimensions int nX {nx} int nY {ny} int nZ {nz} endtag\n"
        f'tag parameter char name "v" array {"int" if kind == "codes" else "float"} data {count}\n'
        + rows(values, form, 10)
        + "endtag\ntag eof endtag\n"
    )
    yield Case(f"ROFF text {kind}", path, baseline, {"Dimensions": cells})
    if kind == "codes":
        (folder / "model.g12").write_text(rows(values, form, ny, "\t"))
        yield Case("Noddy", folder / "model.g12", baseline, {"Dimensions": cells})
    z, y, x = np.indices((nz // 5, ny, nx)).reshape(3, -1) * 5 + 2.5
    table = np.column_stack([x + 5e5, y + 6e6, z, values[: 2 * x.size].reshape(-1, 2)])
    line = f"%.1f,%.1f,%.1f,{form},{form}"
    path.write_text("x,y,z,a,b\n" + (line + "\n") * x.size % tuple(table.ravel().tolist()))
    yield Case(f"CSV {kind}", path, lambda: np.loadtxt(path, delimiter=",", skiprows=1))


def wide_cases(folder: Path, cells: Cells) -> Iterator[Case]:
    """Realizations as columns, more than the reader takes in one pass."""
    nx, ny, nz = cells
    count = min(100, ENSEMBLE_BYTES // (4 * nx * ny * nz))
    names = [f"v__real{index}" for index in range(count)]
    codes = np.random.default_rng(3).integers(0, 4, nx * ny * count)
    path = folder / "model"
    path.write_text(
        "\n".join([f"t ({nx}x{ny}x{nz})", str(count), *names, rows(codes, "%d", count) * nz])
    )
    yield Case(f"GSLIB, {count} columns", path, lambda: np.loadtxt(path, skiprows=count + 2))
    layer = rows(codes, "%d", count, ",").splitlines()
    with path.open("w") as file:
        print("x,y,z", *names, sep=",", file=file)
        for z, y, x in np.ndindex(nz, ny, nx):
            file.write(f"{x},{y},{z},{layer[y * nx + x]}\n")
    yield Case(f"CSV, {count} columns", path, lambda: np.loadtxt(path, delimiter=",", skiprows=1))


def binary_cases(folder: Path, cells: Cells) -> Iterator[Case]:
    nx, ny, nz = cells
    values = np.random.default_rng(2).random(nx * ny * nz, dtype=np.float32)
    path = folder / "model.npy"
    count = min(100, ENSEMBLE_BYTES // values.nbytes)
    members = [folder / f"realization-{index}" for index in range(count)]

    def ensemble(name: str, *files: Path, **settings: Any) -> Case:
        """Copies of the files, of which the first is opened and the last holds the values."""
        for member in members:
            member.mkdir(exist_ok=True)
            for file in files:
                shutil.copy(file, member)

        def baseline() -> None:
            for member in members:
                data = member / files[-1].name
                np.load(data)["v"] if data.suffix == ".npz" else np.fromfile(data, np.uint8)

        return Case(name, folder / "realization-*" / files[0].name, baseline, settings)

    for order, shape in [("ZYX", (nz, ny, nx)), ("XYZ", cells)]:
        np.save(path, values.reshape(shape))
        yield ensemble(f"npy {order}", path, AxisOrder=order)
    for axis, stacked in [("First", (count, nz, ny, nx)), ("Last", (nz, ny, nx, count))]:
        np.save(path, np.resize(values, stacked))
        settings = {"AxisOrder": "ZYX", "RealizationAxis": axis}
        yield Case(
            f"npy, one file, axis {axis}", path, lambda: np.fromfile(path, np.uint8), settings
        )
    archive = folder / "model.npz"
    for name, save in [("stored", np.savez), ("deflated", np.savez_compressed)]:
        save(archive, v=np.floor(values * 4).reshape(nz, ny, nx))
        yield ensemble(f"npz {name}", archive, AxisOrder="ZYX")

    def record(data: bytes) -> bytes:
        return struct.pack(">i", len(data)) + data + struct.pack(">i", len(data))

    big = values.astype(">f4").tobytes()
    blocks = [record(big[at : at + 4000]) for at in range(0, len(big), 4000)]
    head = record(b"PORO    " + struct.pack(">i", values.size) + b"REAL")
    path.write_bytes(head + b"".join(blocks))
    # In one layer the values keep their order, as they do on their own corner-point grid.
    yield ensemble("Eclipse binary", path, Dimensions=(nx, ny * nz, 1))
    sizes = b"".join(
        b"int\0n%c\0" % a + struct.pack("<i", n) for a, n in zip(b"XYZ", cells, strict=True)
    )
    path.write_bytes(
        b"roff-bin\0tag\0dimensions\0" + sizes + b"endtag\0tag\0parameter\0char\0name\0v\0"
        b"array\0float\0data\0" + struct.pack("<i", values.size) + values.tobytes()
        + b"endtag\0tag\0eof\0endtag\0"
    )  # fmt: skip
    yield ensemble("ROFF binary", path, Dimensions=cells)
    path.write_bytes(big)
    (folder / "model.vo").write_text(
        f"GOCAD Voxet 1\nAXIS_O 0 0 0\nAXIS_U 1 0 0\nAXIS_V 0 1 0\nAXIS_W 0 0 1\n"
        f"AXIS_N {nx} {ny} {nz}\nPROPERTY 1 v\nPROP_NO_DATA_VALUE 1 -99999\n"
        f"PROP_FILE 1 {path.name}\nEND\n"
    )
    yield ensemble("voxet", folder / "model.vo", path)


def main(wanted: list[str]) -> None:
    print(f"{'case':38}{'reader ms':>11}{'baseline ms':>13}{'baseline / reader':>19}")
    for size, cells in SIZES.items():
        with tempfile.TemporaryDirectory() as scratch:
            groups = {
                "codes": text_cases(Path(scratch), cells, "codes"),
                "reals": text_cases(Path(scratch), cells, "reals"),
                "wide": wide_cases(Path(scratch), cells),
                "binary": binary_cases(Path(scratch), cells),
            }
            sizes, kinds = set(wanted) & set(SIZES), set(wanted) & set(groups)
            for kind, cases in groups.items():
                if size not in (sizes or SIZES) or kind not in (kinds or groups):
                    continue
                for case in cases:
                    ours, theirs = reader_time(case), best_time(case.baseline)
                    print(
                        f"{size + ' ' + case.name:38}{ours * 1e3:11.2f}{theirs * 1e3:13.2f}"
                        f"{theirs / ours:19.2f}",
                        flush=True,
                    )


if __name__ == "__main__":
    main(sys.argv[1:])
