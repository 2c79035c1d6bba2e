"""The geometry of two drawings: the city's skyline, and the shared screen's ring of seats."""

from collections.abc import Iterable
from math import cos, hypot, sin, tau

Point = tuple[int, int]

# The city is 400 by 100. Each building is its left edge, its width and its height.
_BUILDINGS = (
    *((0, 26, 44), (26, 34, 66), (60, 24, 38), (84, 32, 54), (116, 28, 80), (144, 34, 46)),
    *((178, 30, 62), (208, 26, 36), (234, 34, 72), (268, 26, 50), (294, 32, 40), (326, 30, 86)),
    *((356, 22, 56), (378, 22, 42)),
)
_STRIDE = 19  # shares no factor with the number of windows, so stepping by it visits them all

# The ring is 1000 by 800, and has room for this many seats. More are shown in rows.
MOST_IN_A_RING = 14
_CENTRE, _RADII = (500, 400), (405, 322)
_CLEARANCE = 106  # between a seat's middle and the end of an arrow


def _outline(left: int, width: int, height: int) -> str:
    """The taller buildings have a stepped top and a mast."""
    if height < 60:
        return f"M{left} 100v-{height}h{width}V100"
    half = (width - 14) // 2
    top = f"h6v-5h{half}v-9h2v9h{half}v5h6"
    return f"M{left} 100v-{height}{top}V100"


SKYLINE = "".join(_outline(*building) for building in _BUILDINGS)
_WINDOWS = [
    (left + x, 100 - height + y)
    for left, width, height in _BUILDINGS
    for x in range(6, width - 9, 13)
    for y in range(9, height - 14, 17)
]


def windows(count: int) -> list[Point]:
    """Where to light `count` windows. The order is fixed, so it does not show who has answered."""
    return [_WINDOWS[(n + 1) * _STRIDE % len(_WINDOWS)] for n in range(count)]


def ring(seats: Iterable[int]) -> dict[int, Point]:
    """The middle of each seat, clockwise from the top."""
    numbers = list(seats)
    (x, y), (across, down) = _CENTRE, _RADII
    turns = {seat: tau * place / len(numbers) for place, seat in enumerate(numbers)}
    return {n: (round(x + across * sin(a)), round(y - down * cos(a))) for n, a in turns.items()}


def _towards(start: Point, goal: Point) -> str:
    share = _CLEARANCE / hypot(goal[0] - start[0], goal[1] - start[1])
    return " ".join(str(round(a + (b - a) * share)) for a, b in zip(start, goal, strict=True))


def arrow(voter: Point, target: Point) -> str:
    """An SVG path for a vote. It bends in and to one side, so opposite arrows do not overlap."""
    aside = (target[1] - voter[1]) // 12, (voter[0] - target[0]) // 12
    x, y = ((voter[n] + target[n] + 2 * _CENTRE[n]) // 4 + aside[n] for n in (0, 1))
    return f"M{_towards(voter, (x, y))}Q{x} {y} {_towards(target, (x, y))}"
