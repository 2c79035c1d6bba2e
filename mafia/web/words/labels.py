"""Short labels: for a player's state, a code, and the options of a list."""

from collections.abc import Iterable, Mapping
from textwrap import wrap

from mafia.bots.lean import FAIR
from mafia.rules import Role, Settings, View
from mafia.rules.views.public import Face
from mafia.web.text.language import N_, _, ngettext
from mafia.web.words.deeds import DEEDS
from mafia.web.words.roles import STATUSES, role_name, team_name

Options = list[tuple[object, str]]

FATES = {"killed": N_("killed"), "executed": N_("executed"), "removed": N_("removed")}
MARKS = {"silenced": N_("silenced"), "grounded": N_("grounded"), "excused": N_("excused")}


def seat_label(view: View, face: Face) -> str:
    """What everyone knows of a seat, to show beside its name."""
    first_night = (view.phase, view.number) == ("night", 1)
    known = [
        face.player.bot and _("bot"),
        face.player.immune and first_night and _("immune on night 1"),
        face.fate and _(FATES[face.fate]),
        face.role and role_name(face.role),
        face.status and _(STATUSES[face.status]),
        *(_(MARKS[mark]) for mark in face.marks),
    ]
    return " · ".join(str(fact) for fact in known if fact)


def lean(town_wins: float) -> str:
    if town_wins < FAIR[0]:
        return _("This line-up favours the killers")
    return _("This line-up favours the town") if town_wins > FAIR[1] else _("This line-up is fair")


def spaced(code: str) -> str:
    return " ".join(wrap(code, 4))


def options(labels: Mapping[str, str]) -> Options:
    return [(key, _(label)) for key, label in labels.items()]


def ability_options(abilities: Iterable[str]) -> Options:
    return [(ability, _(DEEDS[ability].name)) for ability in abilities]


def role_options(roles: Iterable[Role]) -> Options:
    return [(role.id, role_name(role)) for role in {role.id: role for role in roles}.values()]


def team_options(teams: Iterable[str], settings: Settings) -> Options:
    return [(team, team_name(team, settings)) for team in teams]


def use_options(most: int) -> Options:
    return [
        (n, ngettext("%(num)d time a game", "%(num)d times a game", n) % {"num": n})
        for n in range(1, most + 1)
    ]
