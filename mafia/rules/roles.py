"""Roles are data: a team, abilities with a number of uses, and traits."""

from typing import Literal, get_args

from msgspec import Struct

Ability = Literal[
    "block",
    "steal",
    "protect",
    "guard",
    "disguise",
    "plant",
    "check",
    "seek",
    "kill",
    "recruit",
    "manual",
    "track",
]
Trait = Literal["blast", "second_vote", "recruitable", "heir", "lodge", "jest"]
Status = Literal["town", "mafia", "neutral"]

ABILITIES: tuple[Ability, ...] = get_args(Ability)  # also the default night order (§13)
TRAITS: tuple[Trait, ...] = get_args(Trait)
TEAMS = ("mafia", "yakuza", "triad", "solo", "town", "neutral")
UNLIMITED = None


class Role(Struct, frozen=True, omit_defaults=True):
    """`name`, `text` and `goal` are written by the host, and are empty in a stock role."""

    id: str
    team: str
    abilities: dict[Ability, int | None] = {}  # the uses of each, or UNLIMITED
    traits: tuple[Trait, ...] = ()
    actions: int = 1  # how many abilities it can use in one night
    name: str = ""
    text: str = ""
    # Its own way to win, which replaces its team's and is judged by the referee (§1).
    goal: str = ""


# In line-up order: within a mafia team the earlier role is senior (§14).
ROLES = {
    role.id: role
    for role in (
        Role("don", "mafia", {"seek": UNLIMITED}),
        Role("mafioso", "mafia"),
        Role("framer", "mafia", {"plant": UNLIMITED}),
        Role("recruiter", "mafia", {"recruit": 1}),
        Role("lawyer", "mafia", {"disguise": UNLIMITED}),
        Role("maniac", "solo", {"kill": UNLIMITED}),
        Role("commissar", "town", {"check": UNLIMITED}),
        Role("doctor", "town", {"protect": UNLIMITED}),
        Role("courtesan", "town", {"block": UNLIMITED}),
        Role("thief", "town", {"steal": UNLIMITED}),
        Role("sniper", "town", {"kill": 1}),
        Role("kamikaze", "town", traits=("blast",)),
        Role("mayor", "town", traits=("second_vote",)),
        Role("bodyguard", "town", {"guard": UNLIMITED}),
        Role("tracker", "town", {"track": UNLIMITED}),
        Role("sergeant", "town", traits=("heir",)),
        Role("mason", "town", traits=("lodge",)),
        Role("drifter", "neutral", traits=("recruitable",)),
        Role("jester", "neutral", traits=("jest",)),
        Role("civilian", "town"),
    )
}


def is_mafia(team: str) -> bool:
    """Every team but these three is a mafia team, and a rival of the other mafia teams (§9)."""
    return team not in ("town", "solo", "neutral")


def status(team: str) -> Status:
    """The answer that a check on a member of this team gets."""
    if is_mafia(team):
        return "mafia"
    return "town" if team == "town" else "neutral"


def is_killer(team: str) -> bool:
    """Whether the town has to be rid of this team's members to win."""
    return is_mafia(team) or team == "solo"


def can_be_recruited(role: Role, team: str) -> bool:
    return "recruitable" in role.traits and not is_mafia(team)
