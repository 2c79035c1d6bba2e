"""A practice game: one person, in the role that they chose, at a Party table of bots."""

from collections.abc import Iterable

from mafia.rules import PARTY, Setup
from mafia.store import games, rooms
from mafia.store.change import Change

ROLES = ("civilian", "commissar", "doctor", "mafioso")
_BOTS = 6


def begin(change: Change, role: str, bot_names: Iterable[str]) -> None:
    """Fill a new room with bots and deal. The learner is immune, so they live to see a morning."""
    change.room.setup, change.room.practice = Setup(PARTY), True
    rooms.host(change.room.id).immune = True
    rooms.add_bots(change, _BOTS, bot_names)
    games.deal(change, masks=(), hosts_role=role)
