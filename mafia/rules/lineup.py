"""From a room's set-up to a line-up that can be dealt."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct, field

from mafia.rules import victory
from mafia.rules.refusal import require
from mafia.rules.roles import ROLES, Ability, Role, is_mafia
from mafia.rules.settings import TABLE, Settings

FEWEST_PLAYERS, MOST_PLAYERS = 4, 40
FILLER = "civilian"
JOINS_FROM = {
    "commissar": 4,
    "doctor": 5,
    "don": 9,
    "courtesan": 12,
    "maniac": 13,
    "kamikaze": 13,
    "mayor": 16,
    "sniper": 16,
    "thief": 20,
    "drifter": 20,
    "recruiter": 20,
}
RIVALS_FROM = 24


def stock_cast() -> list[Role]:
    """The stock roles, and after the mafia a plain member of a rival family."""
    family = [role for role in ROLES.values() if is_mafia(role.team)]
    others = [role for role in ROLES.values() if role not in family]
    return [*family, Role("yakuza", "yakuza"), *others]


class Setup(Struct):
    """A room's plan for its next game. Without `counts`, the suggestion follows the crowd."""

    settings: Settings = TABLE
    cast: list[Role] = field(default_factory=stock_cast)
    counts: dict[str, int] | None = None

    def counts_for(self, players: int) -> Counter[str]:
        """How many of each role there are. Civilians take the seats that are left."""
        counts = Counter(suggested(players) if self.counts is None else self.counts)
        counts[FILLER] = 0
        counts[FILLER] = max(0, players - counts.total())
        return counts

    def lineup(self, players: int) -> list[Role]:
        counts = self.counts_for(players)
        return [role for role in self.cast for _ in range(counts[role.id])]

    def checked_lineup(self, players: int) -> list[Role]:
        require(players >= FEWEST_PLAYERS, "too_few_players", limit=FEWEST_PLAYERS)
        require(players <= MOST_PLAYERS, "too_many_players", limit=MOST_PLAYERS)
        lineup = self.lineup(players)
        check(self.settings, lineup, players)
        return lineup


def suggested(players: int) -> dict[str, int]:
    """A quarter are mafia, and the other roles join as the table grows."""
    players = min(max(players, FEWEST_PLAYERS), MOST_PLAYERS)
    counts = {role: 1 for role, least in JOINS_FROM.items() if players >= least}
    rivals = players // 8 if players >= RIVALS_FROM else 0
    special = sum(is_mafia(ROLES[role].team) for role in counts)
    return {**counts, "yakuza": rivals, "mafioso": players // 4 - rivals - special}


def check(settings: Settings, lineup: Sequence[Role], players: int) -> None:
    """Refuse a game that could not be played."""
    require(len(lineup) == players, "too_many_roles", roles=len(lineup), players=players)
    outcome = victory.outcome([victory.side(role.team, n) for n, role in enumerate(lineup)])
    require(outcome != "town", "no_hostile_side")
    require(outcome is None, "already_won")
    if not settings.referee:
        require(settings.clues != "written", "clues_need_referee", 18)
        require(not settings.review_notes, "review_needs_referee", 26)
        require(not any("manual" in role.abilities for role in lineup), "manual_needs_referee")


def useless(settings: Settings, lineup: Sequence[Role]) -> list[tuple[Role, Ability]]:
    """The abilities that this night order (§13), or a game without clues, leaves with no effect."""
    place = settings.night_order.index
    acting = [(n, ability) for n, role in enumerate(lineup) for ability in role.abilities]
    if any(is_mafia(role.team) for role in lineup):
        acting.append((-1, "kill"))

    def wasted(holder: int, ability: Ability) -> bool:
        later = {a for n, a in acting if n != holder and place(a) > place(ability)}
        match ability:
            case "protect":
                return "kill" not in later
            case "block" | "steal":
                return not later
        return ability == "plant" and settings.clues == "off"

    found = {(lineup[n].id, a): (lineup[n], a) for n, a in acting if wasted(n, a)}
    return list(found.values())
