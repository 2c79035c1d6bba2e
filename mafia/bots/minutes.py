"""The minutes of a game: the public facts that a bot reasons from, and the only ones it cites."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from mafia.rules import EVERYONE, NOBODY, Event, Role, View
from mafia.rules.roles import is_mafia
from mafia.rules.views import Face


class Count(NamedTuple):
    """A vote as it stood when it closed."""

    turn: int
    leader: int
    votes: dict[int, int]  # each voter's choice


class Claim(NamedTuple):
    """The verdict of an anonymous note."""

    turn: int
    signature: str
    about: int
    guilty: bool


@dataclass
class Minutes:
    counts: list[Count] = field(default_factory=list)
    claims: list[Claim] = field(default_factory=list)
    died: dict[int, int] = field(default_factory=dict)  # the turn of each death
    killed: dict[int, int] = field(default_factory=dict)  # the same, of those killed at night
    fitting: dict[int, list[int]] = field(default_factory=dict)  # whom each victim's clues fit
    shown: dict[int, bool] = field(default_factory=dict)  # whether a death showed a killer


def is_hostile(role: Role) -> bool:
    return is_mafia(role.team) or role.team == "solo"


def take(view: View, log: Iterable[Event]) -> Minutes:
    minutes, previous = Minutes(), ""
    clues: dict[int, list[tuple[str, int]]] = {}
    for event in (event for event in log if event.to == EVERYONE):
        args = event.args
        match event.kind:
            case "tally":
                if previous != "tally":  # the largest pile is told first
                    minutes.counts.append(Count(event.turn, args["target"], {}))
                minutes.counts[-1].votes.update(dict.fromkeys(args["seats"], args["target"]))
            case "note" if args["verdict"]:
                about, verdict = args["verdict"]
                minutes.claims.append(Claim(event.turn, args["role"], about, verdict == "mafia"))
            case "killed" | "executed" | "removed" if view.faces[args["seat"]].fate:
                minutes.died[args["seat"]] = event.turn
                if event.kind == "killed" and previous != "corrected_kill":
                    minutes.killed[args["seat"]] = event.turn
            case "clue" if args["line"] and minutes.killed:
                clues.setdefault([*minutes.killed][-1], []).append(tuple(args["line"][:2]))
        previous = event.kind
    for victim, traces in clues.items():
        then = (
            f
            for n, f in view.faces.items()
            if minutes.died.get(n, view.turn) >= minutes.died[victim]
        )
        minutes.fitting[victim] = [
            f.number for f in then if f.number != victim and _fits(f, traces)
        ]
    for number, face in view.faces.items():
        if face.role or face.status in ("town", "mafia"):
            minutes.shown[number] = is_hostile(face.role) if face.role else face.status == "mafia"
    return minutes


def _fits(face: Face, traces: list[tuple[str, int]]) -> bool:
    """Two clues are true. A third may be planted."""
    return sum(face.player.answers.get(question) == answer for question, answer in traces) >= 2


def votes_cast(minutes: Minutes) -> Iterable[tuple[Count, int, int]]:
    """Each vote for another player at a count, as the count, the voter and their choice."""
    for count in minutes.counts:
        for voter, choice in count.votes.items():
            if choice not in (NOBODY, voter):
                yield count, voter, choice
