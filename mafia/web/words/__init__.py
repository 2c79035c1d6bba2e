"""Turns the game's keys into text in the reader's language. Templates know it as `words`."""

from mafia.web.words.aliases import masks
from mafia.web.words.awards import award, turning_point
from mafia.web.words.cards import card_line, card_slots, night_tasks, victim_so_far
from mafia.web.words.clues import ELEMENTS, QUIZ, answer
from mafia.web.words.deeds import DEEDS, TRAITS
from mafia.web.words.hints import practice_hint
from mafia.web.words.labels import (
    FATES,
    ability_options,
    lean,
    options,
    role_options,
    seat_label,
    spaced,
    team_options,
    use_options,
)
from mafia.web.words.refusals import refusal
from mafia.web.words.roles import (
    STATUSES,
    flaw_text,
    powers,
    role_name,
    role_text,
    team_name,
    way_of_winning,
)
from mafia.web.words.settings import SETTING_GROUPS, SETTINGS, setting_value
from mafia.web.words.stages import next_step, state_of_the_vote, way_to_win
from mafia.web.words.story import booking, duties, outcome
from mafia.web.words.times import (
    city,
    duration,
    hour_of_day,
    in_zone,
    iso,
    on_the_wall,
    phase_name,
    time_left,
    zone_options,
)

__all__ = [
    "DEEDS",
    "ELEMENTS",
    "FATES",
    "QUIZ",
    "SETTINGS",
    "SETTING_GROUPS",
    "STATUSES",
    "TRAITS",
    "ability_options",
    "answer",
    "award",
    "booking",
    "card_line",
    "card_slots",
    "city",
    "duration",
    "duties",
    "flaw_text",
    "hour_of_day",
    "in_zone",
    "iso",
    "lean",
    "masks",
    "next_step",
    "night_tasks",
    "on_the_wall",
    "options",
    "outcome",
    "phase_name",
    "powers",
    "practice_hint",
    "refusal",
    "role_name",
    "role_options",
    "role_text",
    "seat_label",
    "setting_value",
    "spaced",
    "state_of_the_vote",
    "team_name",
    "team_options",
    "time_left",
    "turning_point",
    "use_options",
    "victim_so_far",
    "way_of_winning",
    "way_to_win",
    "zone_options",
]
