"""From a room's set-up to a line-up that can be dealt."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import pairwise, takewhile
from typing import Literal, NamedTuple

from msgspec import Struct, field
from msgspec.structs import replace

from mafia.rules import victory
from mafia.rules.refusal import require
from mafia.rules.roles import ROLES, Ability, Role, Trait, can_be_recruited, is_killer, is_mafia
from mafia.rules.settings import TABLE, Settings

FEWEST_PLAYERS, MOST_PLAYERS = 4, 40
FILLER = "civilian"  # the role of every seat that is left over
RIVALS_FROM = 24  # from this many players, the mafia are two rival teams


class Recipe(NamedTuple):
    """What is suggested, tuned so that bots win about as often on either side."""

    joins_from: dict[str, int]  # the number of players from which each role is dealt
    mafia_from: tuple[int, ...]  # the same for each member of the mafia
    two_commissars: Collection[int]


_DISCREET = Recipe(
    {"commissar": 4, "doctor": 5, "don": 9, "courtesan": 10, "maniac": 12, "kamikaze": 12}
    | {"mayor": 16, "sniper": 16, "tracker": 18, "sergeant": 18}
    | {"thief": 20, "drifter": 20, "recruiter": 20},
    mafia_from=(4, 7, 18, 22, 28, 34, 40),
    two_commissars=(7, 8, 9),
)
# A town that may claim its roles is much stronger. Those styles are also for newcomers, whose
# first night a don's second list would confuse.
_WITH_CLAIMS = Recipe(
    _DISCREET.joins_from
    | {"doctor": 7, "maniac": 11, "don": 12, "kamikaze": 15, "mayor": 17, "sniper": 17}
    | {"tracker": 21, "sergeant": 21},
    mafia_from=(4, 7, 9, 15, 17, 20, 22, 28, 32, 38),
    two_commissars=(9, 11),
)

Flaw = Literal[
    "too_late",
    "not_mafia",
    "no_clues",
    "no_teammate",
    "no_target",
    "no_checker",
    "no_lodge",
    "no_recruiter",
]


def stock_cast() -> list[Role]:
    """The roles that a new room offers: the stock ones, and a member of a rival mafia team."""
    mafia = [role for role in ROLES.values() if is_mafia(role.team)]
    others = [role for role in ROLES.values() if role not in mafia]
    return [*mafia, Role("yakuza", "yakuza"), *others]


class Setup(Struct):
    """A room's plan for its next game. Without `counts`, it deals the suggested line-up."""

    settings: Settings = TABLE
    cast: list[Role] = field(default_factory=stock_cast)  # every role on offer, dealt or not
    counts: dict[str, int] | None = None
    refereed: bool = False  # the host would referee, whichever style they chose

    def counts_for(self, players: int) -> Counter[str]:
        """How many of each role there are. Civilians take the seats that are left."""
        counts = Counter(suggested(players, self.settings) if self.counts is None else self.counts)
        counts[FILLER] = 0
        counts[FILLER] = max(0, players - counts.total())
        return counts

    def lineup(self, players: int) -> list[Role]:
        counts = self.counts_for(players)
        return [role for role in self.cast for _ in range(counts[role.id])]

    def is_outgrown(self, players: int) -> bool:
        """Whether so many have joined that a hand-made line-up has too few killers."""
        killers = sum(is_killer(role.team) for role in self.lineup(players))
        return self.counts is not None and killers < _usual_mafia(players)

    def checked_lineup(self, players: int) -> list[Role]:
        require(players >= FEWEST_PLAYERS, "too_few_players", limit=FEWEST_PLAYERS)
        require(players <= MOST_PLAYERS, "too_many_players", limit=MOST_PLAYERS)
        lineup = self.lineup(players)
        check(self.settings, lineup, players)
        return lineup


def with_stock_roles(setup: Setup) -> Setup:
    """Give a stored set-up the stock roles that were added since it was saved."""
    cast, have = list(setup.cast), {role.id for role in setup.cast}
    for before, stock in pairwise(stock_cast()):
        if stock.id not in have:
            cast.insert(next((n + 1 for n, r in enumerate(cast) if r.id == before.id), 0), stock)
    return replace(setup, cast=cast)


def suggested(players: int, settings: Settings = TABLE) -> dict[str, int]:
    """How many of each role to deal."""
    players = min(max(players, FEWEST_PLAYERS), MOST_PLAYERS)
    recipe = _WITH_CLAIMS if settings.claim_any else _DISCREET
    counts = {role: 1 for role, least in recipe.joins_from.items() if players >= least}
    counts["commissar"] += players in recipe.two_commissars
    mafia = _usual_mafia(players, recipe)
    rivals = mafia // 2 if players >= RIVALS_FROM else 0
    special = sum(is_mafia(ROLES[role].team) for role in counts)
    return {**counts, "yakuza": rivals, "mafioso": mafia - rivals - special}


def _usual_mafia(players: int, recipe: Recipe = _DISCREET) -> int:
    return sum(players >= least for least in recipe.mafia_from)


def check(settings: Settings, lineup: Sequence[Role], players: int) -> None:
    """Refuse a game that could not be played."""
    require(len(lineup) == players, "too_many_roles", roles=len(lineup), players=players)
    outcome = victory.outcome([victory.side(role.team, n) for n, role in enumerate(lineup)])
    require(outcome != "town", "no_hostile_side")
    require(outcome is None, "already_won")
    if settings.one_screen:
        require(settings.cover and not (settings.referee or settings.reasons), "not_on_one_screen")
    if not settings.referee:
        require(settings.clues != "written", "clues_need_referee", 18)
        require(not settings.review_notes, "review_needs_referee", 26)
        require(not any("manual" in role.abilities for role in lineup), "manual_needs_referee")
        require(not any(role.goal for role in lineup), "goal_needs_referee")


def flaws(settings: Settings, lineup: Sequence[Role]) -> list[tuple[Role, Ability | Trait, Flaw]]:
    """Each ability or trait that these settings and this line-up leave with no effect, and why."""
    found = {
        (role.id, power): (role, power, flaw)
        for holder, role in enumerate(lineup)
        for power in (*role.abilities, *role.traits)
        if (flaw := _flaw(settings, role, power, [*lineup[:holder], *lineup[holder + 1 :]]))
    }
    return list(found.values())


def _flaw(
    settings: Settings, role: Role, power: Ability | Trait, others: list[Role]
) -> Flaw | None:
    acting = {each for other in others for each in other.abilities}
    if any(is_mafia(each.team) for each in (role, *others)):
        acting.add("kill")
    later = acting.intersection(takewhile(lambda each: each != power, settings.night_order[::-1]))
    match power:
        case "protect" | "guard" if "kill" not in later:  # §13
            return "too_late"
        case "disguise" if "check" not in later:
            return "too_late" if "check" in acting else "no_target"
        case "block" | "steal" if not later:
            return "too_late"
        case "plant" | "recruit" if not is_mafia(role.team) and "recruitable" not in role.traits:
            return "not_mafia"
        case "plant" if not settings.allows(power):
            return "no_clues"
        case "plant" if role.actions == 1 and all(other.team != role.team for other in others):
            return "no_teammate"  # performing the kill would use up its one action (§15)
        case "recruit" if not any(can_be_recruited(other, other.team) for other in others):
            return "no_target"
        case "seek" if not any("check" in other.abilities for other in others):
            return "no_target"
        case "heir" if not any("check" in o.abilities for o in others if o.team == role.team):
            return "no_checker"
        case "lodge" if not any("lodge" in other.traits for other in others):
            return "no_lodge"
        case "recruitable" if "recruit" not in acting:
            return "no_recruiter"
    return None
