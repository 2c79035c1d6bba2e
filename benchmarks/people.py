"""A scripted person among bots, who keep their real pace on a made-up clock."""

from collections.abc import Callable, Iterator
from random import Random

from msgspec.structs import replace

from benchmarks.games import NOW, Match
from mafia import rules
from mafia.bots.pace import BotRun
from mafia.rules import NOBODY, NUDGE, Event, Player, View
from mafia.rules.commands import Advance, Command, FinishTurn, Say, Vote
from mafia.rules.night.orders import main_order
from mafia.rules.state import Statement

THINKING = 40  # seconds for which a person listens before a vote that is not hasty


class Table:
    """One game, in which the person has this role."""

    def __init__(self, match: Match, seed: int, role: str) -> None:
        self.seed, self.rng, self.now = seed, Random(seed), NOW
        players = [Player(str(n), bot=True) for n in range(match.players)]
        self.game, self.log = rules.deal(match.settings, match.lineup, players, NOW, self.rng)
        person = self.rng.choice([s for s in self.game.seats if self.game.role(s).id == role])
        person.player, self.me = replace(person.player, bot=False), person.number
        self._bots_due: float | None = NOW

    @property
    def view(self) -> View:
        return rules.view(self.game, rules.Viewer(self.me))

    def do(self, command: Command) -> None:
        self._take(*rules.apply(self.game, command, self.now, self.rng))

    def _take(self, game: rules.Game, events: list[Event]) -> None:
        self.game = game
        self.log += [event for event in events if event.kind != NUDGE]
        self._bots_due = min(self._bots_due or self.now, self.now)

    def wait(self, seconds: float) -> None:
        """Let the bots and the clock run for so long, or until the stage ends."""
        until, stage = self.now + seconds, (self.game.turn, self.game.step)
        while (self.game.turn, self.game.step) == stage and not self.game.outcome:
            due = rules.next_due(self.game)
            self.now = max(self.now, min(filter(None, (self._bots_due, due, until))))
            if due and due <= self.now:
                self._take(*rules.settle(self.game, self.now, self.rng))
            elif self._bots_due and self._bots_due <= self.now:
                hurried = not self.game.seat(self.me).alive
                run = BotRun(
                    self.game, self.log, self.seed, self._bots_due, self.now, self.rng, hurried
                )
                run.go()
                self.game, self._bots_due = run.game, run.again_at
            else:
                return
            self.now += 1  # the server looks once a second

    def stages(self) -> Iterator[View]:
        """Play the game, and stop wherever the person has a vote to cast."""
        while not self.game.outcome:
            view, stage = self.view, (self.game.turn, self.game.step)
            assert view.hand
            if view.hand.moves.done:
                self.do(FinishTurn(self.me))
            elif view.hand.moves.votes:
                yield view
            elif view.phase == "night" and view.hand.alive:
                self.do(main_order(self.game, self.me, self._night_target(view)))
            if (self.game.turn, self.game.step) == stage:
                self.wait(THINKING)
            is_stuck = (self.game.turn, self.game.step) == stage and not rules.next_due(self.game)
            if is_stuck and view.hand.alive:
                self.do(Advance())

    def strangers(self) -> list[int]:
        """The living whom the person may vote for, other than teammates."""
        hand = self.view.hand
        assert hand
        friends = {self.me, *(mate.number for mate in hand.teammates)}
        among = hand.moves.votes or [seat.number for seat in self.game.living]
        return [n for n in among if n and n not in friends] or [n for n in among if n]

    def _night_target(self, view: View) -> int:
        """A commissar checks somebody new, and a mafioso hunts claimants as a bot does."""
        assert view.hand
        new = [n for n in self.strangers() if n not in self.results()] or self.strangers()
        hunted = [n for n in new if any(c.role != "civilian" for c in view.faces[n].claims)]
        return self.rng.choice((view.hand.team == "mafia" and hunted) or new)

    def results(self) -> dict[int, str]:
        own = (e.args for e in self.log if (e.kind, e.to) == ("learned", f"seat-{self.me}"))
        return {args["target"]: args["answer"] for args in own}

    def vote(self, target: int) -> None:
        self.do(Vote(self.me, target, change=True))

    def claim(self, mafioso: int = NOBODY) -> None:
        said = Statement(self.me, mafioso, role="commissar", kind="claim")
        self.do(Say(self.me, replace(said, verdict="mafia") if mafioso else said))

    def follow_the_crowd(self) -> None:
        step = self.game.turn, self.game.step
        self.wait(THINKING)
        if (self.game.turn, self.game.step) == step:
            board = self.view.board
            self.vote(
                max(self.strangers(), key=lambda n: (len(board.get(n, [])), self.rng.random()))
            )

    def executed(self, turn: int) -> list[int]:
        return [e.args["seat"] for e in self.log if (e.kind, e.turn) == ("executed", turn)]


def first_vote_leads(match: Match, seed: int) -> list[bool]:
    """A civilian votes first on day 1, at random. Does that choice lead once all have voted?"""
    table = Table(match, seed, "civilian")
    next(table.stages())
    table.vote(target := table.rng.choice(table.strangers()))
    table.wait(THINKING)
    return [target in table.view.leading]


def true_claims(match: Match, seed: int, contested: bool) -> list[bool]:
    """A commissar tells of the first mafioso that they find. Does that day execute him?

    The claim is contested if one of the mafia has claimed to be a commissar by the end of the day.
    """
    table, told = Table(match, seed, "commissar"), None
    for view in table.stages():
        if told and view.turn > told[0]:
            break
        caught = [n for n in table.strangers() if table.results().get(n) == "mafia"]
        if caught and not told:
            told = view.turn, caught[0]
            table.claim(caught[0])
        table.vote(caught[0]) if caught else table.follow_the_crowd()
    if not told:
        return []
    turn, mafioso = told
    claims = [
        (e.args["seat"], e.args["why"]) for e in table.log if e.kind == "remark" and e.turn <= turn
    ]
    rivals = [
        seat for seat, why in claims if (why.get("move"), why.get("role")) == ("claim", "commissar")
    ]
    is_contested = any(table.game.seat(seat).team == "mafia" for seat in rivals)
    return [mafioso in table.executed(turn)] if is_contested == contested else []


def _votes_first(table: Table, _view: View) -> None:
    table.vote(table.rng.choice(table.strangers()))


def _claims_commissar(table: Table, view: View) -> None:
    """On day 1 with no result, and then each day with one that names a townsperson."""
    told = [claim.target for claim in view.faces[table.me].claims]
    named = [n for n in table.strangers() if n in told]
    if view.stage == "vote":
        fresh = [n for n in table.strangers() if n not in told] if view.nights else []
        named = [table.rng.choice(fresh)] if fresh else named
        table.claim(*named[:1])
    table.vote(named[0]) if named else table.follow_the_crowd()


SCRIPTS: dict[str, Callable[[Table, View], None]] = {
    "always votes first": _votes_first,
    "always claims commissar": _claims_commissar,
    "never speaks": lambda table, _view: table.follow_the_crowd(),
}


def _played(match: Match, seed: int, script: str) -> Table:
    table = Table(match, seed, "mafioso")
    for view in table.stages():
        SCRIPTS[script](table, view)
    return table


def mafioso_wins(match: Match, seed: int, script: str) -> list[bool]:
    return [_played(match, seed, script).game.outcome == "mafia"]


def bots_win(match: Match, seed: int) -> list[bool]:
    """A bot has the person's seat, and all keep their real pace."""
    table = Table(match, seed, "mafioso")
    seat = table.game.seat(table.me)
    seat.player = replace(seat.player, bot=True)
    while not table.game.outcome:
        table.wait(THINKING)
    return [table.game.outcome == "mafia"]


def liars_executed(match: Match, seed: int) -> list[bool]:
    """Once a death has disproved a mafioso's claimed result, does the next day execute them?"""
    table = _played(match, seed, "always claims commissar")
    framed = {claim.target for claim in table.game.seat(table.me).claims}
    shown = [e for e in table.log if e.kind == "role_shown" and e.args["seat"] in framed]
    days = [
        e.turn for e in table.log if shown and e.kind == "day_began" and e.serial > shown[0].serial
    ]
    was_alive = days and not any(table.me in table.executed(turn) for turn in range(days[0]))
    return [table.me in table.executed(days[0])] if was_alive else []
