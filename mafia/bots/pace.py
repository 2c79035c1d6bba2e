"""Which bots move when.

Bots move only in response to public events. Otherwise the timing of a bot's move would show that
somebody had just done something secret. Once no person is alive, bots also press the host's button.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from math import inf
from random import Random

from mafia import rules
from mafia.bots import beliefs, day, minutes, night, notes, talk
from mafia.bots.mind import LONGEST_PAUSE, Mind, temper
from mafia.rules import EVERYONE, NUDGE, Event, Game, Refusal, View
from mafia.rules.commands import Advance, Command, FinishTurn, PublishNotes, SkipSpeeches
from mafia.rules.day.notes import is_waiting
from mafia.rules.day.voting import majority
from mafia.rules.events import As

Decision = Callable[[Mind], list[Command]]

# These are in seconds. A bot looks at the vote board twice, and both looks fit into a last call.
_SECOND_LOOK = 5
_WHOLE_VOTE = LONGEST_PAUSE + _SECOND_LOOK + 2
_SPEECH = 4
_GAP, _ROUND = 3, 24  # between two bots' first words on a day with no speeches, and for them all
_NEWS = 8  # for reading the morning's paper, or the evening's verdict

# After asking bots for this many moves, a run stops at the end of the stage, and the next run
# goes on from there.
_MOST_THOUGHTS = 300


def runs_by_itself(view: View) -> bool:
    """Whether bots alone are left, with no referee to lead them."""
    return not (view.outcome or view.settings.referee) and all(f.player.bot for f in view.living)


def _is_small_talk(event: Event) -> bool:
    """Whether it is a vote or a statement that changes nobody's beliefs today, as a claim would."""
    return event.counts_as(As.SMALL_TALK) and event.args.get("why", {}).get("move") != "claim"


def _closing_time(view: View) -> float:
    """When bots stop waiting for people to vote. A long day leaves people time to respond."""
    return (view.deadline or inf) - max(_WHOLE_VOTE, view.settings.day_length / 16)


@dataclass
class BotRun:
    """Plays the bots' moves that fell due between `since` and `now`.

    It holds the whole game, but gives each bot only its own view. Afterwards `game` and `events`
    are the result, and `again_at` is when the next run is due.
    """

    game: Game
    log: list[Event]
    seed: int
    since: float
    now: float
    rng: Random
    hurried: bool = False  # bots move without pauses
    events: list[Event] = field(default_factory=list)
    again_at: float | None = None
    _thoughts: int = 0
    _minds: dict[int, Mind] = field(default_factory=dict)  # reused during small talk

    def go(self) -> None:
        """Play stage after stage, until one has to wait for a person or for the clock."""
        while self.game.phase in ("night", "day") and not self.game.paused_at:
            view = rules.view(self.game)
            self._play_stage(view)
            if self._is_still_at(view):
                return
            self.again_at = self.now if self._thoughts >= _MOST_THOUGHTS else None
            if self.again_at:
                return

    def _is_still_at(self, view: View) -> bool:
        """Whether the stage of this view is still going on."""
        return (self.game.turn, self.game.step) == (view.turn, view.step)

    def _play_stage(self, view: View) -> None:
        bots = [face.number for face in view.living if face.player.bot]
        if view.stage == "deal":
            self._do([FinishTurn(seat) for seat in bots if seat in view.unready])
            return
        fresh = {e.kind for e in self.log if e.to == EVERYONE and e.at >= self.since}
        if fresh and (view.phase == "night" or fresh & {"day_began", "note"}):
            for seat in bots:
                self._ask(seat, night.orders if view.phase == "night" else notes.note)
        if view.is_voting:
            self._vote(view, bots)
        elif view.speaker in bots and view.deadline:  # no deadline means a phone is going round
            self._speak(view, view.speakers[0])
        elif runs_by_itself(view) and self._is_due(self._cues(view)[-1] + _NEWS):
            self._do([Advance()])

    def _speak(self, view: View, seat: int) -> None:
        if self.hurried:
            self._do([SkipSpeeches() if view.stage == "speech" else FinishTurn(seat)])
            return
        if all(event.kind != "remark" for event in self._this_stage()):
            self._ask(seat, talk.speak)
        opens_the_day = view.stage == "speech" and view.nights and seat == self.game.opener
        said = sum(event.kind == "remark" for event in self._this_stage())
        length = (
            _SPEECH * said + temper(self.seed, seat).pause / 6 + (_NEWS if opens_the_day else 0)
        )
        if self._is_due(self._cues(view)[-1] + length):
            self._do([FinishTurn(seat)])

    def _vote(self, view: View, bots: list[int]) -> None:
        """Bots talk at each look. They vote once all of them have had time for a first word."""
        self._deliver_notes(view)
        stage = self._this_stage()
        is_debate = view.stage == "vote" and not view.settings.speeches
        gap = min(_GAP, _ROUND / (len(bots) or 1)) if is_debate else 0
        Random(f"{self.seed} {view.turn}").shuffle(bots)
        ballot_opens = min(stage[0].at + gap * len(bots), _closing_time(view))
        cues = [*self._cues(view), ballot_opens, *([_closing_time(view)] if view.deadline else [])]
        may_vote = view.last_call or ballot_opens <= self.now
        vote = partial(day.vote, most=self._largest_pile(view))
        # With no pauses there is no later run, so the rounds of talking and voting are all here.
        for round_number, wait in enumerate((0, 0, 0, 0) if self.hurried else (0, _SECOND_LOOK)):
            for place, seat in enumerate(bots):
                first_word = min(stage[0].at + gap * place, ballot_opens)
                addressed = [e.at for e in stage if e.args.get("why", e.args).get("target") == seat]
                own = [*(max(cue, first_word) for cue in cues), *addressed]
                if self._looks_now(seat, own, wait) and self._is_still_at(view):
                    self._ask(seat, talk.speak)
                    if round_number if self.hurried else may_vote:
                        self._ask(seat, vote)
        same_day, last = self.game.turn == view.turn, max(self._cues(view)[-1], ballot_opens)
        if same_day and runs_by_itself(view) and self._is_due(last + _WHOLE_VOTE):
            self._do([Advance()])

    def _looks_now(self, seat: int, cues: list[float], wait: float) -> bool:
        """Whether a bot's look at the table has fallen due. Its later looks are scheduled."""
        times = (cue + wait + temper(self.seed, seat).pause for cue in cues)
        return bool([at for at in times if (self.hurried or at >= self.since) and self._is_due(at)])

    def _largest_pile(self, view: View) -> float:
        """The most votes that bots may pile on one choice.

        Until the people have voted, or time runs short, bots stay well below a majority.
        """
        people = [face for face in view.living if not face.player.bot]
        awaited = [f for f in people if f.number in view.yet_to_vote and "excused" not in f.marks]
        # A referee can close the vote with no countdown, so bots stop waiting once any person has
        # voted.
        begun = (
            view.settings.referee and len(awaited) < len(people) and not view.first_majority_wins
        )
        closing = view.last_call or _closing_time(view) <= self.now
        if closing or begun or not awaited:
            return inf
        return (majority(view.living) - view.first_majority_wins) // 2

    def _deliver_notes(self, view: View) -> None:
        """Publish notes early if at most one person plays, or the day would end before them.

        Notes that go out each minute cannot be hurried, and the rules refuse to.
        """
        alone = sum(not face.player.bot for face in view.faces.values()) <= 1
        if view.settings.referee or not (alone or runs_by_itself(view)):
            return
        waiting = any(seat.note and is_waiting(seat.note) for seat in self.game.seats)
        if waiting and view.nights and self._cues(view)[-1] >= self.since:
            self._do([PublishNotes()])

    def _this_stage(self) -> Sequence[Event]:
        """The public events since this stage began."""
        public = [event for event in self.log if event.to == EVERYONE]
        latest_first = reversed(range(len(public)))
        starts = (n for n in latest_first if public[n].counts_as(As.NEW_STAGE | As.NEW_PHASE))
        return public[next(starts, 0) :]

    def _cues(self, view: View) -> list[float]:
        """The times of this stage's public events, leaving out bots' small talk."""
        return [
            event.at
            for event in self._this_stage()
            if not _is_small_talk(event) or not view.faces[event.args["seat"]].player.bot
        ]

    def _is_due(self, at: float) -> bool:
        """Whether that moment has come. If not, schedule the next run for then at the latest."""
        if self.hurried or at <= self.now:
            return True
        self.again_at = min(at, self.again_at or at)
        return False

    def _ask(self, seat: int, decide: Decision) -> None:
        self._thoughts += 1
        self._do(self.think(seat, decide))

    def think(self, seat: int, decide: Decision) -> list[Command]:
        return decide(self.mind(seat))

    def mind(self, seat: int) -> Mind:
        """A bot is given its seat's view, and the events that its seat has heard."""
        view = rules.view(self.game, rules.Viewer(seat))
        assert view.hand is not None
        if seat not in self._minds:
            private = set(rules.audiences(self.game, seat)) - {EVERYONE}
            told = [event for event in self.log if event.to in private]
            self._minds[seat] = Mind(view, view.hand, told, self.seed, *self._common_ground())
        mind = self._minds[seat]
        mind.view, mind.hand = view, view.hand
        return mind

    def _common_ground(self) -> tuple[minutes.Minutes, beliefs.Teams]:
        """What all the bots make of the public log, which is worked out once for them."""
        if other := next(iter(self._minds.values()), None):
            return other.minutes, other.teams
        view = rules.view(self.game)
        taken = minutes.take(view, self.log)
        return taken, beliefs.teams(view, taken)

    def _do(self, commands: Sequence[Command]) -> None:
        for command in commands:
            with suppress(Refusal):  # a bot's mistake costs only that move
                self.game, events = rules.apply(self.game, command, self.now, self.rng)
                logged = [event for event in events if event.kind != NUDGE]
                self.events += events
                self.log += logged
                if not all(map(_is_small_talk, logged)):
                    self._minds.clear()
