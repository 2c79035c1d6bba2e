"""Seeded games of bots, played through the rules with no server."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from msgspec.structs import replace

from benchmarks.baseline import moves as baseline_moves
from mafia import rules
from mafia.bots import notes, talk
from mafia.bots.pace import BotRun, Decision
from mafia.rules import Event, Game, Player, Settings, Setup
from mafia.rules.commands import Command, SendNote, Vote
from mafia.rules.roles import is_mafia

NOW = 1.0


@dataclass(frozen=True)
class Match:
    """What is played, and which sides play as the baseline bots do."""

    settings: Settings
    players: int
    counts: tuple[tuple[str, int], ...]
    baseline_town: bool = False
    baseline_mafia: bool = False

    @property
    def lineup(self) -> list[rules.Role]:
        return Setup(self.settings, counts=dict(self.counts)).lineup(self.players)


@dataclass
class MixedRun(BotRun):
    """A run in which some seats play as the baseline bots do."""

    baseline: frozenset[int] = frozenset()

    def think(self, seat: int, decide: Decision) -> list[Command]:
        if seat not in self.baseline:
            return super().think(seat, decide)
        heard = rules.audiences(self.game, seat)
        results = [event for event in self.log if event.kind == "learned" and event.to in heard]
        moves = baseline_moves(rules.view(self.game, rules.Viewer(seat)), results, self.rng)
        only_notes = decide in (notes.note, talk.speak)
        return [each for each in moves if not only_notes or isinstance(each, SendNote)]


def play(match: Match, seed: int) -> tuple[Game, list[Event]]:
    """Every day lasts until its notes are out, and every bot has looked at the board twice."""
    rng, players = Random(seed), [Player(str(n), bot=True) for n in range(match.players)]
    game, log = rules.deal(match.settings, match.lineup, players, NOW, rng)
    baseline = _baseline_seats(match, game)
    while not game.outcome:
        moves = MixedRun(game, log, seed, NOW, NOW, rng, hurried=True, baseline=baseline)
        moves.go()
        game = moves.game
    return game, log


def _baseline_seats(match: Match, game: Game) -> frozenset[int]:
    return frozenset(
        seat.number
        for seat in game.seats
        if (match.baseline_town if seat.side == "town" else match.baseline_mafia)
    )


def town_wins(match: Match, seeds: range) -> int:
    return sum(play(match, seed)[0].outcome == "town" for seed in seeds)


def guesses(match: Match, seeds: range) -> list[tuple[float, float]]:
    """A townsperson votes first, at random, and names a bot that did not follow as mafia.

    For each day that allows a guess: its chance of being right, and that of a blind guess.
    """
    return [found for seed in seeds for found in _guesses_in_one_game(match, seed)]


def _guesses_in_one_game(match: Match, seed: int) -> Iterator[tuple[float, float]]:
    rng, players = Random(seed), [Player(str(n), bot=True) for n in range(match.players)]
    game, log = rules.deal(match.settings, match.lineup, players, NOW, rng)
    person = rng.choice([seat for seat in game.seats if seat.side == "town"])
    person.player, baseline = replace(person.player, bot=False), _baseline_seats(match, game)
    while not game.outcome and game.seat(person.number).alive:
        turn, others = game.turn, [s for s in game.living if s.number != person.number]
        mafia = {seat.number for seat in others if is_mafia(seat.team)}
        target = rng.choice(others).number if game.is_voting else None
        if target:
            game, events = rules.apply(game, Vote(person.number, target), NOW, rng)
            log += [event for event in events if event.kind != rules.NUDGE]
        moves = MixedRun(game, log, seed, NOW, NOW, rng, hurried=True, baseline=baseline)
        moves.go()
        game = moves.game
        voted = {
            e.args["seat"]: e.args["target"] for e in log if (e.kind, e.turn) == ("voted", turn)
        }
        voters = [seat for seat in voted if seat not in (person.number, target)]
        if target and (stubborn := [seat for seat in voters if voted[seat] != target]):
            yield _share(stubborn, mafia), _share(voters, mafia)
        if game.turn == turn:
            game, events = rules.apply(game, rules.commands.Advance(), NOW, rng)
            game, more = rules.settle(game, NOW + 15, rng)
            log += [event for event in events + more if event.kind != rules.NUDGE]


def _share(seats: list[int], mafia: set[int]) -> float:
    return sum(seat in mafia for seat in seats) / len(seats)
