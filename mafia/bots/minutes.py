"""A summary of a game's public log: the facts that bots reason from, and may cite as reasons."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec import convert

from mafia.rules import EVERYONE, NOBODY, Event, View
from mafia.rules.events import As
from mafia.rules.roles import is_killer
from mafia.rules.state import NO_EXECUTION, Statement
from mafia.rules.views.public import Face


class Tip(NamedTuple):
    """What an anonymous note says about one player."""

    turn: int
    signature: str
    about: int
    guilty: bool


@dataclass
class Story:
    """All that one player has claimed."""

    role: str
    nights: int  # how many had passed at their first claim
    results: dict[int, bool] = field(default_factory=dict)  # whether each is said to be mafia
    changed: bool = False
    is_ahead: bool = False  # it has had more results than there had been nights


@dataclass
class Minutes:
    # The turn, the voter and their choice, of each vote against another player at a count.
    votes: list[tuple[int, int, int]] = field(default_factory=list)
    tips: list[Tip] = field(default_factory=list)
    stories: dict[int, Story] = field(default_factory=dict)
    # Whether it was to accuse or to defend, for each turn, speaker and target.
    stances: dict[tuple[int, int, int], str] = field(default_factory=dict)
    # How often today has heard each wording of each sentence.
    worded: Counter[tuple[str, int]] = field(default_factory=Counter)
    died: dict[int, int] = field(default_factory=dict)  # the turn of each death
    killed: dict[int, int] = field(default_factory=dict)  # the same, of those killed at night
    # For each victim, the seats that fit the clues.
    fitting: dict[int, list[int]] = field(default_factory=dict)
    # For each revealed seat, whether it was a killer.
    shown: dict[int, bool] = field(default_factory=dict)


def take(view: View, log: Iterable[Event]) -> Minutes:
    """Summarise the public events of a log."""
    minutes, previous, victim, nights = Minutes(), "", NOBODY, 0
    clues: dict[int, list[Event]] = {}
    recruiting = any("recruit" in role.abilities for role in view.lineup)
    for number, face in view.faces.items():
        if face.role and not (recruiting and "recruitable" in face.role.traits):
            minutes.shown[number] = is_killer(face.role.team)
        elif face.status in ("town", "mafia"):
            minutes.shown[number] = face.status == "mafia"
    for event in (event for event in log if event.to == EVERYONE):
        args = event.args
        victim = args["seat"] if event.kind == "killed" else victim
        nights += event.kind == "night_began"
        if event.turn == view.turn and "why" in args:
            said = convert(args["why"], Statement)
            minutes.worded.update((each.reason, each.wording) for each in (said, said.lead) if each)
        match event.kind:
            case "remark" if args["why"].get("move") == "claim":
                _hear(minutes, convert(args["why"], Statement), nights)
            case "remark" if (said := convert(args["why"], Statement)).kind != "question":
                minutes.stances[event.turn, said.speaker, said.target] = said.kind
            case "tally" if (choice := args["target"]) != NO_EXECUTION:
                minutes.votes += [(event.turn, n, choice) for n in args["seats"] if n != choice]
            case "note" if args["verdict"]:
                about, verdict = args["verdict"]
                minutes.tips.append(Tip(event.turn, args["role"], about, verdict == "mafia"))
            case _ if event.counts_as(As.EXIT) and view.faces[args["seat"]].fate:
                minutes.died[args["seat"]] = event.turn
                if event.kind == "killed" and previous != "corrected_kill":
                    minutes.killed[args["seat"]] = event.turn
            case "clue" if args["line"] and victim in minutes.killed:
                clues.setdefault(victim, []).append(event)
        previous = event.kind
    for victim, traces in clues.items():
        night = minutes.died[victim]
        then = (n for n in view.faces if n != victim and minutes.died.get(n, night) >= night)
        minutes.fitting[victim] = [n for n in then if _fits(view.faces[n], traces)]
    return minutes


def _hear(minutes: Minutes, said: Statement, nights: int) -> None:
    story = minutes.stories.setdefault(said.speaker, Story(said.role, nights))
    guilty = said.verdict == "mafia"
    story.changed |= story.role != said.role or story.results.get(said.target, guilty) != guilty
    story.role = said.role
    # Anybody can name a killer whom death has already shown, so that earns no trust.
    is_hindsight = guilty and said.target in minutes.died and minutes.shown.get(said.target)
    if said.verdict and not is_hindsight:
        story.results[said.target] = guilty
    story.is_ahead |= len(story.results) > nights


def _fits(face: Face, clues: list[Event]) -> bool:
    """Whether a seat fitted a death's clues. Two matches are enough, as a third may be planted."""
    answers = face.holder(clues[0].at).answers
    return sum(answers.get(clue.args["line"][0]) == clue.args["line"][1] for clue in clues) >= 2
