"""Which bots move when. Only public events set them going, or a move would time somebody's secret.

Once no person is left alive, the bots also press the host's button.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from random import Random

from mafia import rules
from mafia.bots import day, minutes, night
from mafia.bots.mind import LONGEST_PAUSE, Mind, temper
from mafia.rules import EVERYONE, NUDGE, Event, Game, Refusal, View
from mafia.rules.commands import Advance, Command, Done, PublishNotes, Skip
from mafia.rules.kinds import KINDS, As
from mafia.rules.notes import is_waiting

Move = Callable[[Mind], list[Command]]

# In seconds. Both looks at the board fit into a last call.
_SECOND_LOOK = 5
_WHOLE_VOTE = LONGEST_PAUSE + _SECOND_LOOK + 2
_SPEECH = 4
_NEWS = 8  # for reading the morning's paper, or the evening's verdict

_MOST_THOUGHTS = 150  # a hurried round stops at the end of a stage once it has had this many


def runs_by_itself(view: View) -> bool:
    """Whether bots alone are left, with no referee to lead them."""
    return not (view.outcome or view.settings.referee) and all(f.player.bot for f in view.living)


def _closing_time(view: View) -> float:
    """From then on bots wait for nobody. A long day leaves people time to answer them."""
    assert view.deadline
    return view.deadline - max(_WHOLE_VOTE, view.settings.day_length / 16)


@dataclass
class Round:
    """The bots' moves that fell due from `since` to `now`. It holds the game; a bot never does."""

    game: Game
    log: list[Event]
    seed: int
    since: float
    now: float
    rng: Random
    hurried: bool = False  # nobody pauses
    events: list[Event] = field(default_factory=list)
    again_at: float | None = None
    _thoughts: int = 0
    _minutes: minutes.Minutes | None = None
    _minds: dict[int, Mind] = field(default_factory=dict)  # kept for as long as only votes are cast

    def play(self) -> None:
        """Stage after stage, until one has to wait for a person or for the clock."""
        while self.game.phase in ("night", "day") and not self.game.paused_at:
            stage = (self.game.turn, self.game.step)
            self._play_stage(rules.view(self.game))
            if stage == (self.game.turn, self.game.step):
                return
            self.again_at = self.now if self._thoughts >= _MOST_THOUGHTS else None
            if self.again_at:
                return

    def _play_stage(self, view: View) -> None:
        bots = [face.number for face in view.living if face.player.bot]
        if view.stage == "deal":
            self._do([Done(seat) for seat in bots if seat in view.awaited])
            return
        fresh = {e.kind for e in self.log if e.to == EVERYONE and e.at >= self.since}
        if fresh and (view.phase == "night" or fresh & {"day_began", "note"}):
            for seat in bots:
                self._ask(seat, night.orders if view.phase == "night" else day.note)
        if view.is_voting:
            self._vote(view, bots)
        elif view.speaker in bots and view.deadline:  # with none, a shared phone is going round
            self._speak(view, view.speakers[0])
        elif runs_by_itself(view) and self._is_due(self._cues(view)[-1] + _NEWS):
            self._do([Advance()])

    def _speak(self, view: View, seat: int) -> None:
        if self.hurried:
            self._do([Skip() if view.stage == "speech" else Done(seat)])
            return
        if all(event.kind != "remark" for event in self._this_stage()):
            self._ask(seat, day.speech)
        opens_the_day = view.stage == "speech" and view.nights and seat == self.game.opener
        length = _SPEECH + temper(self.seed, seat).pause / 6 + (_NEWS if opens_the_day else 0)
        if self._is_due(self._cues(view)[-1] + length):
            self._do([Done(seat)])

    def _vote(self, view: View, bots: list[int]) -> None:
        self._deliver_notes(view)
        cues = self._cues(view) + ([_closing_time(view)] if view.deadline else [])
        by_pause = sorted(bots, key=lambda seat: temper(self.seed, seat).pause)
        vote = partial(day.vote, most=self._largest_pile(view))
        for wait in (0, _SECOND_LOOK):
            for seat in by_pause:
                times = (cue + wait + temper(self.seed, seat).pause for cue in cues)
                looks = [at for at in times if self.hurried or at >= self.since]
                if sum(map(self._is_due, looks)) and self.game.step == view.step:
                    self._ask(seat, vote, view.turn)
        same_day = self.game.turn == view.turn
        if same_day and runs_by_itself(view) and self._is_due(self._cues(view)[-1] + _WHOLE_VOTE):
            self._do([Advance()])

    def _largest_pile(self, view: View) -> int | None:
        """Until the people have voted, or time runs out, bots keep well short of a majority."""
        people = [face for face in view.living if not face.player.bot]
        awaited = [f for f in people if f.number in view.yet_to_vote and "excused" not in f.marks]
        # A referee's button has no last call, so there one person's vote is enough.
        begun = view.settings.referee and len(awaited) < len(people) and not view.endgame
        closing = view.last_call or (view.deadline and _closing_time(view) <= self.now)
        if closing or begun or not awaited:
            return None
        return (view.majority - view.endgame) // 2

    def _deliver_notes(self, view: View) -> None:
        """A day with nobody to talk to is over before its next batch, so the notes come early."""
        alone = sum(not face.player.bot for face in view.faces.values()) <= 1
        if view.settings.referee or not (alone or runs_by_itself(view)):
            return
        waiting = any(seat.note and is_waiting(seat.note) for seat in self.game.seats)
        if waiting and view.nights and self._cues(view)[-1] >= self.since:
            self._do([PublishNotes()])

    def _this_stage(self) -> Sequence[Event]:
        """The public events since this stage began."""
        found = []
        for event in reversed(self.log):
            if event.to == EVERYONE:
                found.append(event)
                if KINDS[event.kind] & (As.NEW_STAGE | As.NEW_PHASE):
                    break
        return found[::-1]

    def _cues(self, view: View) -> list[float]:
        """When anything has happened in this stage, but for what the bots did themselves."""
        return [
            event.at
            for event in self._this_stage()
            if event.kind not in ("voted", "unvoted", "remark")
            or not view.faces[event.args["seat"]].player.bot
        ]

    def _is_due(self, at: float) -> bool:
        """If it is not, the next round is to come no later."""
        if self.hurried or at <= self.now:
            return True
        self.again_at = min(at, self.again_at or at)
        return False

    def _ask(self, seat: int, move: Move, turn: int | None = None) -> None:
        if turn in (None, self.game.turn):  # a vote in the endgame may have ended the day
            self._thoughts += 1
            self._do(self.think(seat, move))

    def think(self, seat: int, move: Move) -> list[Command]:
        """A bot is given its seat's view, and the events that its seat has heard."""
        view = rules.view(self.game, rules.Viewer(seat))
        assert view.hand is not None
        if seat not in self._minds:
            self._minutes = self._minutes or minutes.take(rules.view(self.game), self.log)
            private = set(rules.audiences(self.game, seat)) - {EVERYONE}
            told = [event for event in self.log if event.to in private]
            self._minds[seat] = Mind(view, view.hand, self._minutes, told, self.seed)
        mind = self._minds[seat]
        mind.view, mind.hand = view, view.hand
        return move(mind)

    def _do(self, commands: Sequence[Command]) -> None:
        for command in commands:
            with suppress(Refusal):  # a bot's mistake costs only that move
                self.game, events = rules.apply(self.game, command, self.now, self.rng)
                logged = [event for event in events if event.kind != NUDGE]
                self.events += events
                self.log += logged
                if any(As.VOTE not in KINDS[event.kind] for event in logged):
                    self._minutes, self._minds = None, {}
