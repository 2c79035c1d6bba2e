"""What happened, and who may know of it."""

from dataclasses import dataclass, field
from random import Random
from typing import Any

from msgspec import Struct

from mafia.rules.state import Game, Phase, Seat

# An audience is a name. It says who reads an event, who shares a chat and whose page to refresh.
EVERYONE = "everyone"
REFEREE = "referee"
THE_DEAD = "dead"

NUDGE = "nudge"  # the kind of an event that only says "your view changed", and is never logged


def seat_audience(number: int) -> str:
    return f"seat-{number}"


def team_audience(team: str) -> str:
    return f"team-{team}"


def is_team(audience: str) -> bool:
    return audience.startswith(team_audience(""))


class Event(Struct, frozen=True):
    """A key and its arguments. The words are chosen later, in the reader's language."""

    to: str
    kind: str
    args: dict[str, Any]
    turn: int
    phase: Phase
    number: int
    at: float


@dataclass
class Play:
    """One command at work: its own copy of the game, and the events so far."""

    game: Game
    now: float
    rng: Random
    events: list[Event] = field(default_factory=list)

    def tell(self, to: str | Seat, kind: str, /, **args: object) -> None:
        """Record an event for an audience, or for one seat."""
        game, to = self.game, seat_audience(to.number) if isinstance(to, Seat) else to
        self.events.append(Event(to, kind, args, game.turn, game.phase, game.number, self.now))
