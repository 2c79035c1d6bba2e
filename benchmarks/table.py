"""Timing things, and printing each result as a row of a Markdown table."""

import time
from collections.abc import Awaitable, Callable
from statistics import median, quantiles

HEAD = "| Measure | Result | Target | |\n|---|---|---|---|"
SAMPLES = 100


def p95(samples: list[float]) -> float:
    return quantiles(samples, n=20)[-1]


STATISTICS: dict[str, Callable[[list[float]], float]] = {"median": median, "p95": p95}


async def timed(request: Awaitable[object]) -> float:
    """In milliseconds."""
    start = time.perf_counter()
    await request
    return (time.perf_counter() - start) * 1000


def note(measure: str, figures: str) -> None:
    """A row that has no target."""
    print(f"| {measure} | {figures} | | |", flush=True)


def report(measure: str, figures: str, target: str, met: bool) -> None:
    print(f"| {measure} | {figures} | {target} | {'met' if met else 'MISSED'} |", flush=True)


def ratio(
    measure: str, ours: float, other: float, name: str, most: float, unit: str = "ms"
) -> None:
    figures = f"{ours:.2f} {unit}; {name} {other:.2f} {unit}: {ours / other:.2f}×"
    report(measure, figures, f"at most {most:g}×", ours <= most * other)


def against_quiet(measure: str, busy: list[float], quiet: list[float], most: float) -> None:
    for name, of in STATISTICS.items():
        ratio(f"{measure}, {name}", of(busy), of(quiet), "quiet", most)
