"""Random line-ups, and fitting the formula of `mafia.bots.lean` to how they end."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from math import exp
from random import Random

from msgspec.structs import replace

from benchmarks.games import Match
from mafia.bots import lean
from mafia.rules import PARTY, ROLES, TABLE, Refusal
from mafia.rules.setup import lineup

_SHRINK = 0.3  # pulls the weight of a rare power towards 0


def any_match(seed: int, sizes: range) -> Match:
    """Something that a host might set up: about a quarter are mafia, and any roles may join."""
    dice = Random(f"line-up {seed}")
    players, style = dice.choice(sizes), dice.choice([TABLE, PARTY])
    settings = replace(
        style,
        clues="automatic" if dice.random() < 0.2 else "off",
        claim_any=dice.choice([style.claim_any] * 3 + [False, True]),
        shown_on_death=dice.choice([style.shown_on_death] * 3 + ["nothing", "role"]),
    )
    mafia = ["mafioso"] * 8 + ["don", "don", "framer", "recruiter", "lawyer", "yakuza"]
    others = [r.id for r in ROLES.values() if r.id not in (*mafia, "commissar", "doctor")]
    while True:
        counts = Counter(dice.choices(mafia, k=max(1, round(players * dice.uniform(0.1, 0.32)))))
        counts.update(role for role in ("commissar", "doctor") if dice.random() < 0.8)
        counts.update(
            dice.choices([*others, "commissar", "doctor"], k=dice.randint(0, players // 2))
        )
        match = Match(settings, players, tuple(sorted(counts.items())))
        with suppress(Refusal):
            lineup.check(settings, match.lineup, players)
            return match


def fit(results: Sequence[tuple[Match, int, int]]) -> dict[str, float]:
    """Logistic regression by Newton's method, on each match with its town wins and its games."""
    rows = [(lean.features(m.settings, m.lineup), wins, games) for m, wins, games in results]
    names = list(dict.fromkeys(name for found, _wins, _games in rows for name in found))
    weights = dict.fromkeys(names, 0.0)
    for _step in range(8):
        slope = {name: -_SHRINK * weights[name] for name in names}
        curve = {name: dict.fromkeys(names, 0.0) | {name: _SHRINK} for name in names}
        for found, wins, games in rows:
            chance = 1 / (1 + exp(-sum(weights[name] * value for name, value in found.items())))
            for name, value in found.items():
                slope[name] += (wins - games * chance) * value
                for other, its_value in found.items():
                    curve[name][other] += games * chance * (1 - chance) * value * its_value
        for name, change in _solve(curve, slope).items():
            weights[name] += change
    return {name: round(weight, 2) for name, weight in weights.items()}


def _solve(rows: dict[str, dict[str, float]], sums: dict[str, float]) -> dict[str, float]:
    """Gauss–Jordan elimination. The matrix is positive definite, so no pivot is 0."""
    for name, pivot in rows.items():
        for other, row in rows.items():
            if other != name:
                factor = row[name] / pivot[name]
                row.update({column: row[column] - factor * pivot[column] for column in row})
                sums[other] -= factor * sums[name]
    return {name: sums[name] / row[name] for name, row in rows.items()}
