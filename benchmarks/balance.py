"""Plays seeded games of bots, and prints how well they play and how fair the line-ups are.

To run only some of its parts, name them: `python -m benchmarks.balance talk`.
"""

import sys
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from benchmarks import fitting, games, people
from benchmarks.games import Match
from mafia.bots import lean
from mafia.rules import LIVE, PARTY, TABLE, Settings
from mafia.rules.setup import lineup

DUEL_GAMES, GUESS_GAMES, FITTED_LINE_UPS, UNSEEN_LINE_UPS, UNSEEN_GAMES = 300, 300, 4000, 30, 80
TALK_GAMES, SMALL_GAMES, LARGE_GAMES = 400, 400, 200  # a game is large from 12 players
Z = 1.96  # every ± is a 95% interval

# The duels keep to these line-ups, so that their figures do not move with the suggestions.
_TOWN = (("commissar", 1), ("doctor", 1))
YARDSTICKS = {
    7: (("mafioso", 1), *_TOWN),
    8: (("mafioso", 2), *_TOWN),
    9: (("don", 1), ("mafioso", 1), *_TOWN),
    11: (("don", 1), ("mafioso", 1), *_TOWN),
    12: (("don", 1), ("mafioso", 2), ("courtesan", 1), *_TOWN),
}
GUESS_SIZES = (9, 11)


class Result(NamedTuple):
    match: Match
    wins: int
    games: int

    @property
    def share(self) -> float:
        return self.wins / self.games

    @property
    def variance(self) -> float:
        return self.share * (1 - self.share) / self.games

    def __str__(self) -> str:
        return f"{self.share:.0%} ± {100 * Z * sqrt(self.variance):.0f}"


def results(plans: Iterable[tuple[Match, range]]) -> list[Result]:
    """Each match is played once with each of its seeds."""
    matches, seeds = zip(*plans, strict=True)
    with ProcessPoolExecutor() as pool:
        wins = pool.map(games.town_wins, matches, seeds, chunksize=1 + len(matches) // 200)
        return [Result(*each) for each in zip(matches, wins, map(len, seeds), strict=True)]


def table(title: str, *columns: str) -> None:
    print(f"\n{title}\n")
    row(*columns)
    print("|---" * len(columns) + "|")


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def gain(more: Result, less: Result) -> str:
    points, error = 100 * (more.share - less.share), 100 * Z * sqrt(more.variance + less.variance)
    return f"{points:.0f} ± {error:.0f}"


def duels() -> None:
    table(
        f"Town wins at a Table, in {DUEL_GAMES:,} games each.",
        *("Players", "Baseline on both sides", "Reasoning town", "Reasoning on both sides"),
        *("The town gains", "The mafia gain"),
    )
    for players, counts in YARDSTICKS.items():
        sides = [(True, True), (False, True), (False, False)]
        matches = [Match(TABLE, players, counts, *baseline) for baseline in sides]
        neither, town, both = results((match, range(DUEL_GAMES)) for match in matches)
        row(players, neither, town, both, gain(town, neither), gain(town, both))


def tells() -> None:
    table(
        f"Naming as mafia a bot that did not follow a person's vote, in {GUESS_GAMES} games each.",
        *("Players", "Bots", "Guesses", "Right", "By chance", "Points above chance"),
    )
    reasoning = [Match(TABLE, players, YARDSTICKS[players]) for players in GUESS_SIZES]
    matches = [replace(m, baseline_town=True, baseline_mafia=True) for m in reasoning] + reasoning
    with ProcessPoolExecutor() as pool:
        played = pool.map(games.guesses, matches, [range(GUESS_GAMES)] * len(matches))
    for match, guesses in zip(matches, played, strict=True):
        edges = [100 * (right - blind) for right, blind in guesses]
        edge, error = fmean(edges), Z * stdev(edges) / sqrt(len(edges))
        kind = "baseline" if match.baseline_mafia else "reasoning"
        shares = (f"{fmean(column):.0%}" for column in zip(*guesses, strict=True))
        row(match.players, kind, f"{len(edges):,}", *shares, f"{edge:.1f} ± {error:.1f}")


def suggested(style: Settings, players: int) -> Match:
    return Match(style, players, tuple(lineup.suggested(players, style).items()))


def share(trial: Callable[[Match, int], list[bool]], match: Match) -> Result:
    """A game that offers no such trial is not counted."""
    with ProcessPoolExecutor() as pool:
        played = pool.map(partial(trial, match), range(TALK_GAMES), chunksize=10)
        trials = [each for found in played for each in found]
    return Result(match, sum(trials), len(trials))


def talk() -> None:
    table(f"A scripted person among eight bots, in {TALK_GAMES} games each.", "", "Cases", "Share")
    party, live = suggested(PARTY, 9), suggested(LIVE, 9)
    trials: dict[str, Callable[[Match, int], list[bool]]] = {
        "A first vote with no reason leads a Party, alone or in a tie": people.first_vote_leads,
        "A true claim and result that no mafioso contests get that mafioso executed": partial(
            people.true_claims, contested=False
        ),
        "The same, when a mafioso contests it": partial(people.true_claims, contested=True),
        "One whose result a death has disproved is executed next": people.liars_executed,
        **{
            f"The mafia win with one who {s}": partial(people.mafioso_wins, script=s)
            for s in people.SCRIPTS
        },
        "The mafia win with a bot in that seat": people.bots_win,
    }
    for name, trial in trials.items():
        found = share(trial, party if trial is people.first_vote_leads else live)
        row(name, found.games, found)


def suggestions() -> list[Result]:
    """With no pauses and no speeches, a Party game is a Live one with earlier notes."""
    table("Town wins in the suggested line-ups.", "Players", "Games each", "Table", "Party or Live")
    found = []
    for players in range(5, 21):
        seeds = range(SMALL_GAMES if players < 12 else LARGE_GAMES)
        pair = results((suggested(style, players), seeds) for style in (TABLE, PARTY))
        row(players, f"{len(seeds):,}", *pair)
        found += pair
    return found


def random_line_ups() -> list[Result]:
    """One game of each. One in forty is for more than 20 players."""
    sizes = {True: range(4, 21), False: range(21, 41)}
    return results(
        (fitting.any_match(seed, sizes[seed % 40 > 0]), range(seed, seed + 1))
        for seed in range(FITTED_LINE_UPS)
    )


def unseen_line_ups(seen: Sequence[Result]) -> list[Result]:
    known, matches = {result.match for result in seen}, list[Match]()
    seed = 10**6
    while len(matches) < UNSEEN_LINE_UPS:
        match, seed = fitting.any_match(seed, range(5, 21)), seed + 1
        if match not in known:
            known.add(match)
            matches.append(match)
    return results((match, range(UNSEEN_GAMES)) for match in matches)


def formula(seen: Sequence[Result], unseen: Sequence[Result]) -> None:
    weights = fitting.fit(seen)
    table(
        f"The lean's error in points, on {len(unseen)} line-ups that it was not fitted to, with"
        f" {UNSEEN_GAMES} games each. It was fitted to {sum(r.games for r in seen):,} games.",
        *("Forecast", "Mean error", "Largest"),
    )
    forecasts = {
        "The formula": [lean.town_wins(r.match.settings, r.match.lineup, weights) for r in unseen],
        "The same figure for all": [fmean(r.share for r in unseen)] * len(unseen),
    }
    for name, forecast in forecasts.items():
        errors = [100 * abs(p - r.share) for p, r in zip(forecast, unseen, strict=True)]
        mean, error = fmean(errors), Z * stdev(errors) / sqrt(len(errors))
        row(name, f"{mean:.1f} ± {error:.1f}", f"{max(errors):.0f}")
    if weights != lean.WEIGHTS:
        print(f"\nThese games give other weights. Put them in mafia/bots/lean.py:\n{weights}")


def fairness() -> None:
    seen = suggestions() + random_line_ups()
    formula(seen, unseen_line_ups(seen))


PARTS = {"duels": duels, "tells": tells, "talk": talk, "fairness": fairness}


def main(parts: Sequence[str]) -> None:
    for name in parts or PARTS:
        PARTS[name]()


if __name__ == "__main__":
    main(sys.argv[1:])
