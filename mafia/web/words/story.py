"""Events as sentences. Pages, reports and exports all tell a game through these."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import dropwhile, groupby, takewhile
from math import inf

from msgspec import convert

from mafia.rules import EVERYONE, TEAM, THE_DEAD, Event, View
from mafia.rules.day.statements import EACH_DAY
from mafia.rules.events import KINDS, As
from mafia.rules.state import NO_EXECUTION, Order, Ruling, Statement
from mafia.web.text import bidi
from mafia.web.text.language import _, ngettext
from mafia.web.words import clues, hindsight, stages, voices
from mafia.web.words.deeds import DEEDS
from mafia.web.words.roles import role_name, team_name
from mafia.web.words.sentences import (
    ABOUT_ONESELF,
    ACTION_RESULTS,
    ANSWERS,
    BOOKINGS,
    DUTIES,
    OUTCOMES,
    SENTENCES,
    TURNED,
    VERDICTS,
)
from mafia.web.words.times import duration, in_zone, phase_name

_LOOKS = As.HEADLINE | As.GRIM | As.QUIET | As.UNSPOKEN
_CLASSES = {
    kind: " ".join([*(str(look.name).lower() for look in counts & _LOOKS), f"is-{kind}"])
    for kind, counts in KINDS.items()
}
_BLANK = re.compile(r"%\((\w+)\)")
# The blanks whose argument is a key, each with the table of its words.
_KEYED = {
    "deed": {deed: words.name for deed, words in DEEDS.items()},
    "happening": {deed: words.rumour for deed, words in DEEDS.items()},
    "fate": ACTION_RESULTS,
    "answer": ANSWERS,
    "duty": DUTIES,
}


@dataclass
class Line:
    """One event, ready to show."""

    kind: str
    text: str
    classes: str  # for the stylesheet
    is_prose: bool  # its quote is Markdown
    quote: str
    picture: str
    times: Sequence[float]  # the moments to show after the text
    answer: str = ""  # the profile answer that an automatic clue hints at
    fits: list[int] | None = None  # who gave that answer, of those alive that night


@dataclass
class Chapter:
    phase: str
    number: int
    events: list[Event]


def as_last_told(events: Sequence[Event]) -> list[Event]:
    """An evening's story that is published again replaces the one before."""
    last = {event.turn: event for event in events if event.kind == "evening_story"}
    kept = [e for e in events if e.kind != "evening_story" or e is last[e.turn]]
    return hindsight.add(kept)


def chapters(events: Sequence[Event], without: As = As.ECHO) -> list[Chapter]:
    """Group a log by nights and days. A dawn belongs to its night."""

    def title(event: Event) -> tuple[str, int]:
        return "night" if event.phase == "dawn" else event.phase, event.number

    told = (event for event in as_last_told(events) if not event.counts_as(without))
    return [Chapter(*key, list(group)) for key, group in groupby(told, title)]


def news(view: View, recent: Sequence[Event]) -> list[Event]:
    """The events to report in this phase.

    A night's news begins with the result of the day before. The end's begins with what decided it.
    """
    recent = as_last_told(recent)
    before = [event for event in recent if event.turn < view.turn]
    run_offs = [n for n, event in enumerate(before) if event.kind == "runoff"]
    before = before[max(run_offs, default=0) :]  # only the last count is news
    evening = list(dropwhile(lambda event: not event.counts_as(As.EVENING), before))
    if view.phase == "over":  # keep it short, so that the roles come soon
        ending = evening or before
        evening = [e for e in ending if e.counts_as(As.LAST_NEWS) or e.kind == "story"]
    today = [event for event in recent if event.turn == view.turn and event.kind != "tally"]
    return [event for event in evening + today if not event.counts_as(As.STATE)]


def outcome(side: str, winner: str, team_names: Iterable[tuple[str, str]]) -> str:
    """Say who has won. `winner` is the name to use if a player has won alone."""
    if own_name := dict(team_names).get(side):
        return bidi.fill(_("The winning team: %(name)s"), name=own_name)
    return bidi.fill(_(OUTCOMES[side.partition(":")[0]]), name=winner)


def booking(penalty: str, number: int) -> str:
    return _(BOOKINGS[penalty]) % {"number": number}


def duties(lapsed: Iterable[str]) -> str:
    return ", ".join(_(DUTIES[duty]) for duty in lapsed)


class Narrator:
    """Puts one game's events into words. Any text that holds a name is a `bidi.Phrase`."""

    def __init__(self, view: View) -> None:
        self._view = view

    def name(self, seat: int, at: float = inf) -> str:
        """The name of whoever held the seat at that moment, who may have been replaced (§36)."""
        return bidi.name(self._view.faces[seat].holder(at).name)

    def names(self, seats: Iterable[int], at: float = inf) -> str:
        return bidi.join(", ", (self.name(seat, at) for seat in seats))

    def choice(self, target: int, at: float = inf) -> str:
        return _("No execution") if target == NO_EXECUTION else self.name(target, at)

    def outcome(self) -> str:
        side = self._view.outcome or ""
        alone = side.partition(":")[2]
        winner = self.name(int(alone)) if alone else ""
        return outcome(side, winner, self._view.settings.team_names)

    def options(self, seats: Iterable[int] | None = None) -> list[tuple[int, str]]:
        """Seats with their names: those given, or the living."""
        seats = [face.number for face in self._view.living] if seats is None else seats
        return [(seat, self.name(seat)) for seat in seats]

    def role(self, role_id: str) -> str:
        return role_name(next(role for role in self._view.lineup if role.id == role_id))

    def team(self, team: str) -> str:
        return team_name(team, self._view.settings)

    def channel(self, channel: str) -> str:
        kind, _dash, which = channel.partition("-")
        if kind == "team":
            return f"{_('Team chat')}: {self.team(which)}"
        if kind == "seat":
            return self.name(int(which)) if self._view.desk else _("Line to the referee")
        return {EVERYONE: _("Public thread"), THE_DEAD: _("Dead chat")}[channel]

    def order(self, order: Order) -> str:
        """As in "Mia: Check → Ann (Max)", with whoever would carry it out in brackets."""
        deeds = bidi.join(", ", (self._aim(*aim) for aim in order.aims))
        idle = _("No kill") if order.actor == TEAM else _("Pass")
        doer = order.performer or (order.actor != order.giver and order.actor)
        aside = bidi.fill(" (%(name)s)", name=self.name(doer)) if doer else ""
        return bidi.join("", [self.name(order.giver), ": ", deeds or idle, aside])

    def action(self, seat: int, deed: str, target: int) -> str:
        return bidi.join(": ", [self.name(seat), self._aim(deed, target)])

    def _aim(self, deed: str, target: int) -> str:
        words = _("The victim is %(target)s") if deed == "shoot" else "%(deed)s → %(target)s"
        return bidi.fill(words, deed=_(DEEDS[deed].name), target=self.name(target))

    def _now(self, kind: str, **args: object) -> str:
        """The sentence that such an event would have, if it happened now."""
        view = self._view
        return self._sentence(Event(EVERYONE, kind, args, view.turn, view.phase, view.number, inf))

    def ruling(self, ruling: Ruling) -> str:
        """A ruling that is still in the draft, worded as the final log will word it."""
        kind = f"ruled_{ruling.kind}"
        return self._now(kind, seat=ruling.seat, deed=ruling.deed, target=ruling.target)

    def stage(self) -> str:
        """What is going on by day, or at a deal that waits."""
        view = self._view
        if view.stage and view.stage != "vote":
            return self._now(view.stage, seat=view.speaker, seats=view.accused)
        opened = [_(SENTENCES["vote_opened"])] if view.settings.speeches else []
        return " ".join([*opened, stages.way_to_win(view.needed)])

    def verdict_so_far(self) -> str:
        """The count that has led to these defences or last words."""
        view = self._view
        return self._now("tie" if view.stage == "defence" else "condemned", seats=view.accused)

    def reminder(self) -> str:
        """A reminder for the host to paste into a group chat. It has only public facts."""
        view = self._view
        lines = [f"{_('Mafia')} · {phase_name(view.phase, view.number)}"]
        if view.stage and view.stage != "vote":
            lines.append(self.stage())
        if view.deadline and not view.paused_at:
            lines.append(f"{_(SENTENCES['deadline'])} {in_zone(view.deadline, view.settings)}")
        if view.yet_to_vote:
            lines.append(self.yet_to_vote())
        return bidi.join("\n", lines)

    def who_holds(self, holder: int, owner: int) -> str:
        return self._now("phone_handed", seat=holder, target=owner)

    def voters(self, seats: Iterable[int]) -> list[tuple[int, str]]:
        """Those of these seats who have yet to vote, and those who have, with their votes."""
        labels = dict(self.options(self._view.yet_to_vote)) | {
            ballot.voter: self._now("voted", seat=ballot.voter, target=target)
            for target, pile in self._view.board.items()
            for ballot in pile
        }
        return [(seat, labels[seat]) for seat in seats if seat in labels]

    def yet_to_vote(self) -> str:
        return bidi.fill(_("Yet to vote: %(names)s"), names=self.names(self._view.yet_to_vote))

    def verdict(self, seat: int, verdict: str, at: float = inf) -> str:
        return bidi.fill(_(VERDICTS[verdict]), name=self.name(seat, at))

    def statement(self, said: Statement, at: float = inf) -> str:
        """A person's statement in plain words, or a bot's in its own."""
        lineup = self._view.lineup
        only = sum(role.id == said.role for role in lineup) == 1
        role = said.role and self.role(said.role)
        words = bidi.fill(
            voices.wording(said),
            target=said.target and self.name(said.target, at),
            about=said.about and self.name(said.about, at),
            role=role,
            a_role=(_("the %(role)s") if only else _("a %(role)s")) % {"role": role},
        )
        return bidi.join(" ", [self.statement(said.lead, at) if said.lead else "", words])

    def speech(self) -> list[str]:
        """The statements that the speaker has made since anybody else made one."""
        view = self._view
        latest = takewhile(lambda said: said.speaker == view.speaker, reversed(view.statements))
        return [self.statement(said) for said in latest][::-1]

    def claim(self, seat: int, most: int = 2) -> str:
        """The mark beside a name: "Doctor?", or after a change "Doctor? / Civilian?".

        The latest comes first. A role that is shown takes its place.
        """
        face = self._view.faces[seat]
        roles = dict.fromkeys(said.role for said in reversed(face.claims) if not face.role)
        return " / ".join(f"{self.role(role)}?" for role in list(roles)[:most])

    def statements_left(self, seat: int) -> str:
        """Nothing, until they are about to run out."""
        left = EACH_DAY - sum(said.speaker == seat for said in self._view.statements)
        return _("Statements left today: %(count)s.") % {"count": left} if left <= 3 else ""

    def line(self, event: Event) -> Line:
        args = event.args
        line = Line(
            event.kind,
            self._sentence(event),
            classes=_CLASSES[event.kind],
            is_prose=event.counts_as(As.PROSE),
            quote=args.get("text", ""),
            picture=args.get("picture", ""),
            times=[args["time"]] if args.get("time") else args.get("times", ()),
        )
        if verdict := args.get("verdict"):
            about, finding = verdict
            line.quote = bidi.join(" ", [self.verdict(about, finding, event.at), line.quote])
        if why := args.get("why"):
            line.quote = self.statement(convert(why, Statement), event.at)
        if trace := args.get("line"):
            line.quote, (question, choice, _wording) = clues.story_line(*trace), trace
            line.answer = clues.answer(question, choice)
            line.fits = hindsight.who_fitted(self._view, event, question, choice)
        return line

    def headline(self, event: Event) -> str:
        """An event's sentence without its full stop."""
        return bidi.Phrase(str(bidi.marked(self.line(event).text)).removesuffix("."))

    def _sentence(self, event: Event) -> str:
        to_oneself = event.args.get("seat") == event.args.get("target")
        message = (to_oneself and ABOUT_ONESELF.get(event.kind)) or SENTENCES[event.kind]
        return self.filled(_(message), event)

    def filled(self, text: str, event: Event) -> str:
        blanks = {name: bidi.marked(self._blank(name, event)) for name in _BLANK.findall(text)}
        return bidi.Phrase((text % blanks).strip())

    def _blank(self, blank: str, event: Event) -> object:
        """The words for one blank in a sentence."""
        args, count = event.args, len(event.args.get("seats", ()))
        match blank:
            case "seat" | "target" | "guard":
                return self.name(args[blank], event.at)
            case "former" | "name":
                return bidi.name(args[blank])
            case "seats":
                return self.names(args[blank], event.at)
            case "choice":
                return self.choice(args["target"], event.at)
            case "needed" if args[blank]:
                return _("Votes needed to execute: %(needed)s.") % args
            case "needed":
                return f"{stages.way_to_win(None)}."
            case "pile":
                return ngettext("%(num)d vote", "%(num)d votes", count) % {"num": count}
            case "act":
                told = [DEEDS[args["deed"]].told, *([TURNED] if "guard" in args else [])]
                return bidi.join(" ", [self.filled(_(each), event) for each in told])
            case "role":
                return self.role(args[blank])
            case "team":
                return self.team(args[blank])
            case "booking":
                return booking(args[blank], args["number"])
            case _ if blank in _KEYED:
                return (words := _KEYED[blank][args[blank]]) and _(words)
            case "element" if args["answered"]:
                return f"{_(clues.ELEMENTS['about'])}: {clues.answer(*args['answered'])}."
            case "element":
                return args[blank] and f"{_(clues.ELEMENTS[args[blank]])}:"
            case "length":
                return duration(args[blank])
            case "outcome":
                return bidi.join("", [self.outcome(), "."])
        return args[blank]
