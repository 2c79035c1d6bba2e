"""The set-up's long forms. Their fields are generated from the settings, teams and abilities."""

import re
from typing import Any

from wtforms import BooleanField, SelectMultipleField

from mafia.rules import ABILITIES, TABLE, Role, Settings, require
from mafia.rules.roles import TEAMS, TRAITS, is_mafia
from mafia.rules.settings import HOUR, LONGEST_PHASE, LONGEST_SPEECH, MINUTE, SHORTEST_PHASE
from mafia.rules.setup.editing import NEW
from mafia.rules.setup.lineup import FEWEST_PLAYERS, MOST_PLAYERS
from mafia.web import edits, forms
from mafia.web.text.language import N_, _
from mafia.web.words import SETTINGS, times

MOST_BATCHES, MOST_USES, MOST_ACTIONS, LONGEST_ROLE_NAME = 6, 9, 3, 40
MAFIA_TEAMS = [team for team in TEAMS if is_mafia(team)]
UNITS = {"seconds": 1, "minutes": MINUTE, "hours": HOUR}
LENGTHS = tuple((f"{what}_length", f"{what}_unit") for what in ("night", "day", "deal"))
USES = ["", "unlimited", *map(str, range(1, MOST_USES + 1))]

GENERAL = {
    **{length: forms.Text(SETTINGS[length].label, forms.LINE) for length, _unit in LENGTHS},
    **{unit: forms.OneOf(N_("Unit"), UNITS, default="seconds") for _length, unit in LENGTHS},
    "note_batches": forms.Number(SETTINGS["note_batches"].label, 0, MOST_BATCHES),
    "speeches": forms.Number(SETTINGS["speeches"].label, 0, LONGEST_SPEECH, default=0),
    "house_rules": forms.Text(N_("The host's own rules"), forms.ESSAY),
    **{
        name: forms.OneOf(setting.label, setting.choices, default=getattr(TABLE, name))
        for name, setting in SETTINGS.items()
        if setting.choices
    },
    **{
        name: BooleanField(setting.label)
        for name, setting in SETTINGS.items()
        if isinstance(getattr(TABLE, name), bool) and not setting.choices
    },
}
ONLINE = {
    "seats": forms.Number(N_("Seats"), 0, MOST_PLAYERS, default=0),
    "zone": forms.Text(N_("Time zone"), forms.LINE),
    "hour": forms.Text(N_("Phases end at"), forms.LINE),
    **dict.fromkeys(MAFIA_TEAMS, forms.Text(N_("Name of the team"), LONGEST_ROLE_NAME)),
}
ROLE: forms.Fields = {
    "name": forms.Text(N_("Name of the role"), LONGEST_ROLE_NAME),
    "text": forms.Text(N_("Text on its card"), forms.PARAGRAPH),
    "goal": forms.Text(N_("Its own way to win"), forms.LINE),
    "team": forms.OneOf(N_("Team"), TEAMS),
    "traits": SelectMultipleField(N_("Traits"), choices=TRAITS),  # type: ignore[arg-type]
    "actions": forms.Number(N_("Actions a night"), 1, MOST_ACTIONS, default=1),
    # An ability's field is blank if the role lacks it, and else holds its number of uses.
    **dict.fromkeys(ABILITIES, forms.OneOf(N_("Ability"), USES, default="")),
}


def read_settings() -> dict[str, Any]:
    chosen = edits.read(GENERAL, pairs=LENGTHS)
    for number, unit in LENGTHS:
        if number in chosen:
            # Such as 2, 1.5 or 1,5. Three decimals are refused, as 1,500 could mean 1500.
            is_amount = re.fullmatch(r"\d{0,9}([.,]\d{1,2})?", chosen[number])
            require(is_amount, "not_an_amount", field=_(SETTINGS[number].label))
            typed = float(chosen[number].replace(",", ".") or 0)
            length = chosen[number] = round(typed * UNITS[chosen.pop(unit)])
            require(SHORTEST_PHASE <= length <= LONGEST_PHASE or not typed, "length_out_of_range")
    return chosen


def read_online(old: Settings) -> dict[str, Any]:
    """The edited settings among those that only an online game has."""
    chosen, names = edits.read(ONLINE), dict(old.team_names)
    names |= {team: " ".join(chosen.pop(team).split()) for team in MAFIA_TEAMS if team in chosen}
    chosen["team_names"] = tuple((team, name) for team, name in names.items() if name)
    if "hour" in chosen:
        chosen["hour"] = _seconds_after_midnight(chosen["hour"]) if chosen["hour"] else None
    seats, zone = chosen.get("seats"), chosen.get("zone", old.zone)
    require(not seats or seats >= FEWEST_PLAYERS, "too_few_seats", limit=FEWEST_PLAYERS)
    require(not zone or zone in times.zones(), "field_invalid", field=_("Time zone"))
    require(zone or chosen.get("hour", old.hour) is None, "zone_needed")
    return chosen


def _seconds_after_midnight(typed: str) -> int:
    time = re.fullmatch(r"([01]?[0-9]|2[0-3])(?:[:., ]?([0-5][0-9]))?", typed)
    found = require(time, "not_an_hour", field=_("Phases end at"))
    return int(found[1]) * HOUR + int(found[2] or 0) * MINUTE


def role_from(role_id: str, name: str, traits: list[str] | None, **sent: Any) -> Role:
    require(name or not role_id.startswith(NEW), "field_empty", field=_("Name of the role"))
    uses = {ability: sent.pop(ability) for ability in ABILITIES}
    return Role(
        role_id,
        abilities={a: None if n == "unlimited" else int(n) for a, n in uses.items() if n},
        traits=tuple(trait for trait in TRAITS if trait in (traits or ())),
        name=" ".join(name.split()),
        **sent,
    )
