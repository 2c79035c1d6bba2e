"""Timing things, and printing each result as a row of a Markdown table."""

import time
from collections.abc import Awaitable
from statistics import median, quantiles

HEAD = "| Measure | Result |\n|---|---|"
SAMPLES = 100


def p95(samples: list[float]) -> float:
    return quantiles(samples, n=20)[-1]


async def timed(request: Awaitable[object]) -> float:
    """In milliseconds."""
    start = time.perf_counter()
    await request
    return (time.perf_counter() - start) * 1000


def report(measure: str, figures: str) -> None:
    print(f"| {measure} | {figures} |", flush=True)


def ratio(measure: str, ours: float, other: float, name: str, unit: str = "ms") -> None:
    report(measure, f"{ours:.1f} {unit}; {name} {other:.1f} {unit}: {ours / other:.2f}×")


def against(measure: str, ours: list[float], other: list[float], name: str = "quiet") -> None:
    pairs = ((of(ours), of(other)) for of in (median, p95))
    figures = (f"{one:.1f} ms ({another:.1f}): {one / another:.2f}×" for one, another in pairs)
    report(f"{measure} ({name})", "{}; p95 {}".format(*figures))
