"""The host's edits to a set-up. Each function returns a new set-up."""

from itertools import count
from typing import TypeVar

from msgspec.structs import replace

from mafia.rules.refusal import require
from mafia.rules.roles import Ability, Role
from mafia.rules.settings import STYLES, TABLE, Settings
from mafia.rules.setup.lineup import FEWEST_PLAYERS, MOST_PLAYERS, Setup, stock_cast

NEW = "new"  # the id of a role that is not yet saved; saved ones become "new-21" and so on
LARGEST_CAST = 40
_ONLINE = ("seats", "zone", "hour", "team_names")  # settings that only a forum game has

T = TypeVar("T")


def adjust(setup: Setup, **changes: object) -> Setup:
    """Change some settings. Those for a forum game are reset in any other."""
    settings = replace(setup.settings, **changes)
    unused = {} if settings.is_forum else {name: getattr(TABLE, name) for name in _ONLINE}
    return replace(setup, settings=replace(settings, **unused))


def restyle(setup: Setup, style: Settings) -> Setup:
    """Switch to a style, but keep what the host has written, arranged or chosen to do.

    A Forum needs a referee and Live has none, so only a game at a table shows what the host wants.
    """
    old = setup.settings
    refereed = (
        setup.refereed if old.one_screen else old.referee and (setup.refereed or not old.thread)
    )
    own = {n: getattr(old, n) for n in ("house_rules", "night_order", "claimable", *_ONLINE)}
    styled = replace(setup, settings=style, refereed=refereed)
    return adjust(styled, referee=style.referee or (refereed and not style.one_screen), **own)


def style_of(setup: Setup) -> str | None:
    """The name of the style that a set-up matches, apart from the lobby's own two switches."""
    for name, style in STYLES.items():
        plain = restyle(setup, style)
        at_a_table = not style.thread and setup.settings.clues != "written"
        beside = {n: getattr(setup.settings, n) for n in ("clues", "referee") if at_a_table}
        if adjust(plain, **beside).settings == setup.settings:
            return name
    return None


def _role(setup: Setup, role_id: str) -> Role:
    return require(next((role for role in setup.cast if role.id == role_id), None), "no_such_role")


def recount(setup: Setup, role_id: str, step: int, players: int) -> Setup:
    """Deal `step` more of a role, or fewer. The line-up then stops following the suggestion."""
    counts = setup.counts_for(max(players, FEWEST_PLAYERS))
    counts[role_id] = min(max(counts[_role(setup, role_id).id] + step, 0), MOST_PLAYERS)
    return replace(setup, counts=dict(counts))


def _move_before(items: list[T], item: T, place: int) -> list[T]:
    rest = [other for other in items if other != item]
    return [*rest[:place], item, *rest[place:]]


def promote(setup: Setup, role_id: str, players: int) -> Setup:
    """Move a role up one place among those that are dealt, which makes it more senior (§14)."""
    role, counts = _role(setup, role_id), setup.counts_for(players)
    ahead = [n for n, other in enumerate(setup.cast[: setup.cast.index(role)]) if counts[other.id]]
    return replace(setup, cast=_move_before(setup.cast, role, max(ahead, default=0)))


def act_earlier(setup: Setup, ability: Ability) -> Setup:
    order = list(setup.settings.night_order)
    place = max(order.index(ability) - 1, 0)
    return adjust(setup, night_order=tuple(_move_before(order, ability, place)))


def write_role(setup: Setup, role: Role, players: int) -> Setup:
    """Save an edited role, or add a new one after its teammates, with a count of one."""
    if role.id != NEW:
        old = _role(setup, role.id)
        return replace(setup, cast=[role if other is old else other for other in setup.cast])
    require(len(setup.cast) < LARGEST_CAST, "cast_is_full", limit=LARGEST_CAST)
    ids = (f"{NEW}-{number}" for number in count(len(setup.cast)))
    role = replace(role, id=next(i for i in ids if all(other.id != i for other in setup.cast)))
    mates = [n + 1 for n, other in enumerate(setup.cast) if other.team == role.team]
    cast = _move_before(setup.cast, role, max(mates, default=0))
    return recount(replace(setup, cast=cast), role.id, 1, players)


def stock_role(role_id: str) -> Role | None:
    """A role as it was before the host edited it, or None for one that the host composed."""
    return next((role for role in stock_cast() if role.id == role_id), None)


def reset_role(setup: Setup, role_id: str) -> Setup:
    """Undo the host's work on a role: restore a stock one, and delete a composed one."""
    old = _role(setup, role_id)
    if stock := stock_role(role_id):
        return replace(setup, cast=[stock if role is old else role for role in setup.cast])
    cast = [role for role in setup.cast if role is not old]
    counts = setup.counts and {key: n for key, n in setup.counts.items() if key != role_id}
    claimable = tuple(key for key in setup.settings.claimable if key != role_id)
    return adjust(replace(setup, cast=cast, counts=counts), claimable=claimable)
