"""Events as sentences. Pages, reports and exports all tell a game through these."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

from mafia.rules import Event, View
from mafia.web.language import N_, _
from mafia.web.words import clues
from mafia.web.words.roles import DEEDS, STATUSES, role_name, team_name
from mafia.web.words.times import duration

SENTENCES = {
    # The night
    "night_began": N_("Night falls."),
    "action": "%(act)s %(fate)s",
    "suspected": DEEDS["suspect"].told,
    "recruited": N_("%(seat)s joins the team: %(team)s."),
    "order_by_host": N_("The referee entered an order at the request of %(seat)s."),
    "order_void": N_("%(target)s is out of the game, so your order is void. Choose again."),
    "learned": "%(target)s: %(answer)s.",
    "you_acted": "%(act)s",
    "you_were_stopped": N_("You were held up, and never reached %(target)s."),
    "you_were_busy": N_("You performed the team's kill, so your own action had to wait."),
    "you_found_nothing": N_("%(target)s had nothing to steal."),
    "you_spoiled": N_("You robbed %(target)s, but what you took is of no use to you."),
    "you_stole": N_("You robbed %(target)s, and gained one use: %(deed)s."),
    # The morning
    "dawn_began": N_("The night is over, and the referee is writing the morning."),
    "host_is_late": N_("The morning is running late. The day will still have its full length."),
    "story": N_("The story of the night"),
    "killed": N_("%(seat)s was killed."),
    "nobody_killed": N_("Nobody died in the night."),
    "status_shown": N_("%(seat)s had this status: %(answer)s."),
    "role_shown": N_("%(seat)s had this role: %(role)s."),
    "will": N_("%(seat)s left a last will:"),
    "clue": N_("Clue:"),
    "clue_true": N_("That clue pointed to the killer, %(seat)s. %(element)s"),
    "clue_planted": N_("That clue was planted, to frame %(seat)s. %(element)s"),
    "happened": "%(happening)s",
    "living": N_("Alive: %(seats)s."),
    "dead": N_("Dead: %(seats)s."),
    "day_began": N_("Votes needed to execute: %(needed)s."),
    "deadline": N_("This phase ends:"),
    "first_notes": N_("The first notes appear:"),
    # The day
    "batch": N_("Notes delivered:"),
    "empty_batch": N_("No notes came:"),
    "note": N_("Signed “%(role)s”:"),
    "voted": "%(seat)s → %(choice)s",
    "voted_by_host": N_("%(seat)s → %(choice)s (cast by the referee on request)"),
    "unvoted": N_("%(seat)s withdraws their vote (%(choice)s)."),
    "vote_struck": N_("The referee strikes a vote with no real reason: %(seat)s → %(choice)s."),
    "vote_released": N_("This vote no longer stands: %(seat)s → %(choice)s."),
    "deadline_nears": N_("The vote closes soon."),
    "last_call": N_("Last call."),
    # The evening
    "self_vote": N_("%(seat)s missed the vote again, which counts as a vote against themselves."),
    "free_miss": N_("%(seat)s missed a vote. The next miss counts as a vote against themselves."),
    "tally": "%(choice)s: %(count)s (%(seats)s)",
    "hidden_vote": N_("A hidden vote decided."),
    "second_votes": N_("The second vote against %(target)s came from %(seats)s."),
    "executed": N_("%(seat)s was executed."),
    "spared": N_("The town voted to execute nobody."),
    "no_majority": N_("There was no majority, so nobody was executed."),
    "game_over": "%(outcome)s",
    # The host
    "announcement": N_("The host says:"),
    "paused": N_("The host paused the clock."),
    "resumed": N_("The clock is running again. This phase ends:"),
    "extended": N_("The host added time: %(length)s."),
    "warned": N_("%(seat)s gets a warning."),
    "silenced": N_("%(seat)s is silenced for this day."),
    "grounded": N_("%(seat)s is grounded for this night."),
    "excused": N_("%(seat)s is excused for this day."),
    "removed": N_("%(seat)s was removed from the game."),
    "lapse": N_("%(seat)s missed a duty: %(duty)s. Two in a row can mean removal."),
    "replaced": N_("%(seat)s takes over the seat of %(former)s."),
    "mask_passed": N_("Someone new now wears this mask: %(seat)s."),
    "reseated": N_("The host issued a code that moves %(seat)s to another device."),
    "corrected_kill": N_("The referee's correction: %(seat)s dies."),
    "corrected_revive": N_("The referee's correction: %(seat)s is alive."),
    "corrected_give": N_("The referee's correction: %(seat)s gains one use (%(deed)s)."),
    "corrected_take": N_("The referee's correction: %(seat)s loses one use (%(deed)s)."),
    "corrected_tell": N_("The referee tells %(seat)s in private:"),
}
FATES = {
    "done": "",
    "failed": N_("The offer is turned down."),
    "blocked": N_("But the action is blocked."),
    "robbed": N_("But the action is stolen."),
    "grounded": N_("But a grounded player cannot act."),
    "replaced": N_("But the team's kill takes its place."),
    "actor_dead": N_("But death comes first."),
    "nothing_to_take": N_("There is nothing to take."),
    "already_dead": N_("The target is already dead."),
    "protected": N_("The target is protected, and lives."),
    "immune": N_("The target has first-night immunity, and lives."),
    "blast": N_("The victim takes the killer along."),
}
ANSWERS = {**STATUSES, "yes": N_("makes checks"), "no": N_("does not make checks")}
DUTIES = {"post": N_("a post by day"), "vote": N_("a vote"), "order": N_("an answer at night")}
VERDICTS = {"mafia": N_("%(name)s is mafia."), "clean": N_("%(name)s is clean.")}
OUTCOMES = {
    "town": N_("The town wins"),
    "mafia": N_("The mafia wins"),
    "yakuza": N_("The yakuza win"),
    "triad": N_("The triad wins"),
    "solo": N_("%(name)s wins alone"),
    "draw": N_("It is a draw"),
    "stopped": N_("The host ended the game"),
}

EVENING = ("self_vote", "tally", "hidden_vote", "executed", "spared", "no_majority")
# The page shows these as they stand now, so its news leaves them out.
STANDING = (
    "night_began",
    "dawn_began",
    "living",
    "dead",
    "day_began",
    "deadline",
    "first_notes",
    "last_call",
    "deadline_nears",
    "empty_batch",
    "game_over",
)
# The full log tells what these say to one player, and tells it better.
ECHOES = (
    "you_acted",
    "you_were_stopped",
    "you_were_busy",
    "you_found_nothing",
    "you_spoiled",
    "you_stole",
    "order_void",
    "last_call",
    "deadline_nears",
    "empty_batch",
)


@dataclass
class Line:
    kind: str
    text: str
    quote: str = ""
    picture: str = ""
    time: float | None = None
    fits: list[int] | None = None  # the living whom an automatic clue could be about


@dataclass
class Chapter:
    phase: str
    number: int
    events: list[Event] = field(default_factory=list)


def chapters(events: Sequence[Event]) -> list[Chapter]:
    """A log by nights and days. A dawn belongs to its night."""

    def title(event: Event) -> tuple[str, int]:
        return "night" if event.phase == "dawn" else event.phase, event.number

    told = (event for event in events if event.kind not in ECHOES)
    return [Chapter(*key, list(group)) for key, group in groupby(told, title)]


def news(view: View, recent: Sequence[Event]) -> list[Event]:
    """This phase's report. A night opens with the evening's, and the end with what brought it."""
    before = [event for event in recent if event.turn < view.turn]
    start = next((n for n, event in enumerate(before) if event.kind in EVENING), None)
    if view.phase == "over" and start is None:
        start = 0
    evening = before[start:] if start is not None else []
    today = [event for event in recent if event.turn == view.turn]
    return [event for event in evening + today if event.kind not in STANDING]


class Narrator:
    """Tells events with one game's names."""

    def __init__(self, view: View) -> None:
        self._view = view

    def name(self, seat: int) -> str:
        return self._view.faces[seat].player.name

    def names(self, seats: Iterable[int]) -> str:
        return ", ".join(map(self.name, seats))

    def choice(self, target: int) -> str:
        return self.name(target) if target else _("No execution")

    def outcome(self) -> str:
        side, _colon, seat = (self._view.outcome or "").partition(":")
        return _(OUTCOMES[side]) % {"name": seat and self.name(int(seat))}

    def verdict(self, seat: int, verdict: str) -> str:
        return _(VERDICTS[verdict]) % {"name": self.name(seat)}

    def line(self, event: Event) -> Line:
        args = event.args
        text = _(SENTENCES[event.kind]) % _Blanks(self, args)
        line = Line(event.kind, text.strip(), args.get("text", ""), args.get("picture", ""))
        line.time = args.get("time")
        if verdict := args.get("verdict"):
            line.quote = f"{self.verdict(*verdict)} {line.quote}".strip()
        if trace := args.get("line"):
            line.quote, (question, choice, _wording) = clues.story_line(*trace), trace
            living = self._view.living
            line.fits = [f.number for f in living if f.player.answers.get(question) == choice]
        return line

    def fill(self, blank: str, args: dict[str, Any]) -> object:
        """The words for one blank in a sentence."""
        match blank:
            case "seat" | "target":
                return self.name(args[blank])
            case "seats":
                return self.names(args[blank])
            case "choice":
                return self.choice(args["target"])
            case "count":
                return len(args["seats"])
            case "act":
                return _(DEEDS[args["deed"]].told) % _Blanks(self, args)
            case "deed":
                return _(DEEDS[args[blank]].name)
            case "happening":
                return _(DEEDS[args[blank]].rumour)
            case "role":
                return role_name(next(r for r in self._view.lineup if r.id == args[blank]))
            case "team":
                return team_name(args[blank])
            case "fate" | "answer" | "duty":
                words = {"fate": FATES, "answer": ANSWERS, "duty": DUTIES}[blank][args[blank]]
                return words and _(words)
            case "element" if args["answered"]:
                return f"{_(clues.ELEMENTS['about'])}: {clues.answer(*args['answered'])}."
            case "element":
                return args[blank] and f"{_(clues.ELEMENTS[args[blank]])}:"
            case "length":
                return duration(args[blank])
            case "outcome":
                return f"{self.outcome()}."
        return args[blank]


@dataclass
class _Blanks:
    """What `%` looks a sentence's blanks up in."""

    narrator: Narrator
    args: dict[str, Any]

    def __getitem__(self, blank: str) -> object:
        return self.narrator.fill(blank, self.args)
