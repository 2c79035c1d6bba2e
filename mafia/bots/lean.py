"""A line-up's lean: an estimate of how often the town wins it when bots play.

It is a logistic regression, and `make balance` fits its weights.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import exp, log, sqrt

from mafia.rules import Role, Settings
from mafia.rules.roles import is_killer

FAIR = (0.35, 0.65)  # a line-up is fair if the town's chance is within these bounds

WEIGHTS = {
    "base": -2.4,
    "players": 1.11,
    "killers": -0.76,
    "their share": -3.75,
    "rivals": 0.09,
    "largest team": -1.0,
    "deaths shown": -0.07,
    "team shown": 0.79,
    "claims": 0.97,
    "claimed checks": -0.35,
    "clues": 0.82,
    "clues a killer": 0.14,
    "check": 2.19,
    "protect": 1.34,
    "heir": 1.43,
    "lodge": -0.32,
    "first day": -0.39,
    "odd vote": 0.54,
    "killer's seek": -0.04,
    "block": 0.98,
    "killer's kill": -0.25,
    "blast": 1.94,
    "kill": -0.34,
    "second_vote": 0.07,
    "track": 0.6,
    "killer's recruit": -0.13,
    "steal": 0.59,
    "recruitable": 0.15,
    "killer's disguise": -0.92,
    "guard": 0.27,
    "killer's plant": -0.7,
    "jest": -0.19,
}


def features(settings: Settings, lineup: Sequence[Role]) -> Mapping[str, float]:
    """The regression's inputs. They count powers, not roles, so a host's own roles work too."""
    players, killers = len(lineup), [role for role in lineup if is_killer(role.team)]
    loners = sum(role.team == "solo" for role in killers)
    teams = Counter(role.team for role in killers if role.team != "solo")
    sides, team = loners + len(teams), log(max(teams.values(), default=1))
    by_day, clues = settings.first_phase == "day", settings.clues != "off"
    shown = settings.shown_on_death != "nothing"
    powers = Counter(
        f"killer's {power}" if is_killer(role.team) else power
        for role in lineup
        for power in (*role.abilities, *role.traits)
    )
    powers["heir"] *= powers["check"] > 0
    powers["lodge"] *= powers["lodge"] > 1
    powers["first day"] = by_day
    # With an even number alive at the first vote, the town gets one vote fewer before it loses.
    powers["odd vote"] = sides == 1 and (players % 2 == 1) == by_day
    return {
        "base": 1,
        "players": log(players),
        "killers": log(len(killers)),
        "their share": len(killers) / players,
        "rivals": log(sides),
        "largest team": team,
        "deaths shown": shown,
        "team shown": shown * team,  # a shown killer gives away those who spared them
        "claims": settings.claim_any,
        "claimed checks": settings.claim_any * powers["check"] / sqrt(players),
        "clues": clues,
        "clues a killer": clues / len(killers),
        **{power: count / sqrt(players) for power, count in powers.items()},
    }


def town_wins(
    settings: Settings, lineup: Sequence[Role], weights: Mapping[str, float] = WEIGHTS
) -> float:
    """The town's chance, from 0 to 1. The line-up must be one that can be dealt."""
    score = sum(weights.get(name, 0) * value for name, value in features(settings, lineup).items())
    return 1 / (1 + exp(-score))
