"""Timing and printing that the benchmarks share."""

import statistics
import time
from collections.abc import Callable


def seconds(job: Callable[[], object], runs: int = 5, budget: float = 4) -> float:
    """The median time of a job. Slow jobs run fewer times, so as to end within the budget."""
    times: list[float] = []
    while len(times) < runs and (not times or sum(times) + times[-1] < budget):
        start = time.perf_counter()
        job()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def duration(time_taken: float) -> str:
    return f"{time_taken:.3g} s" if time_taken >= 1 else f"{time_taken * 1e3:.3g} ms"


def header(*names: str) -> None:
    """Starts a Markdown table."""
    print()
    row(*names)
    row(*["---"] * len(names))


def row(*entries: object) -> None:
    print("|", " | ".join(map(str, entries)), "|", flush=True)
