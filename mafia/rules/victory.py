"""Who has won."""

from collections.abc import Sequence

QUIET_PHASES_TO_DRAW = 6


def side(team: str, seat: int) -> str:
    """The side that a player wins with. A solo player is a side alone, and neutrals are town."""
    return {"solo": f"solo:{seat}", "neutral": "town"}.get(team, team)


def outcome(living: Sequence[str], quiet_phases: int = 0) -> str | None:
    """Given each living player's side: the side that has won, "draw", or None to play on."""
    hostile = [side for side in living if side != "town"]
    if not living:
        return "draw"
    if not hostile:
        return "town"
    if len(set(hostile)) == 1 and 2 * len(hostile) >= len(living):
        return hostile[0]
    return "draw" if quiet_phases >= QUIET_PHASES_TO_DRAW else None
