"""The two long forms of the set-up. Their fields come from the tables that they edit."""

from typing import Any

from wtforms import BooleanField, Form, SelectMultipleField

from mafia.rules import ABILITIES, TABLE, Role, require
from mafia.rules.design import NEW
from mafia.rules.roles import TEAMS, TRAITS
from mafia.rules.settings import HOUR, LONGEST_PHASE, LONGEST_SPEECH, MINUTE, SHORTEST_PHASE
from mafia.web import forms
from mafia.web.language import N_
from mafia.web.words import SETTINGS

MOST_BATCHES, MOST_USES, MOST_ACTIONS, LONGEST_ROLE_NAME = 6, 9, 3, 40
UNITS = {"seconds": 1, "minutes": MINUTE, "hours": HOUR}
LENGTHS = (("night_length", "night_unit"), ("day_length", "day_unit"))


class SettingsForm(Form):
    night_length = forms.Amount(SETTINGS["night_length"].label)
    night_unit = forms.OneOf(N_("Unit"), UNITS, default="seconds")
    day_length = forms.Amount(SETTINGS["day_length"].label)
    day_unit = forms.OneOf(N_("Unit"), UNITS, default="seconds")
    note_batches = forms.Number(SETTINGS["note_batches"].label, 0, MOST_BATCHES)
    speeches = forms.Number(SETTINGS["speeches"].label, 0, LONGEST_SPEECH, default=0)
    house_rules = forms.Text(N_("The host's own rules"), forms.ESSAY)

    def changes(self) -> dict[str, Any]:
        chosen = self.data
        for number, unit in LENGTHS:
            if number in chosen:
                typed = float(chosen[number].replace(",", ".") or 0)
                length = chosen[number] = round(typed * UNITS[chosen.pop(unit)])
                in_range = SHORTEST_PHASE <= length <= LONGEST_PHASE
                require(in_range or not typed, "length_out_of_range")
        return chosen


for _name, _setting in SETTINGS.items():
    if _setting.choices:
        _default = getattr(TABLE, _name)
        setattr(
            SettingsForm, _name, forms.OneOf(_setting.label, _setting.choices, default=_default)
        )
    elif isinstance(getattr(TABLE, _name), bool):
        setattr(SettingsForm, _name, BooleanField(_setting.label))


class RoleForm(Form):
    """Each ability is a field too: blank if the role lacks it, else its number of uses."""

    name = forms.Text(N_("Name of the role"), LONGEST_ROLE_NAME)
    text = forms.Text(N_("Text on its card"), forms.PARAGRAPH)
    team = forms.OneOf(N_("Team"), TEAMS)
    traits = SelectMultipleField(N_("Traits"), choices=TRAITS)  # type: ignore[arg-type]
    actions = forms.Number(N_("Actions a night"), 1, MOST_ACTIONS, default=1)

    def role(self, role_id: str) -> Role:
        name = " ".join(self.name.data.split())
        stock = not role_id.startswith(NEW)
        require(name or stock, "field_empty", field=forms.label(self.name))
        uses = {ability: self[ability].data for ability in ABILITIES if self[ability].data}
        return Role(
            role_id,
            self.team.data,
            {ability: None if n == "unlimited" else int(n) for ability, n in uses.items()},
            tuple(trait for trait in TRAITS if trait in (self.traits.data or ())),
            self.actions.data,
            name,
            self.text.data,
        )


for _ability in ABILITIES:
    _uses = ["", "unlimited", *map(str, range(1, MOST_USES + 1))]
    setattr(RoleForm, _ability, forms.OneOf(N_("Ability"), _uses, default=""))
