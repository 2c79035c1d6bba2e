"""The game's keys, put into the reader's words. Templates know this package as `words`."""

from mafia.web.words.clues import ELEMENTS, QUIZ, answer
from mafia.web.words.labels import (
    FATES,
    ability_options,
    element_options,
    options,
    role_options,
    spaced,
    standing,
    team_options,
    use_options,
)
from mafia.web.words.refusals import refusal
from mafia.web.words.roles import (
    DEEDS,
    STATUSES,
    TRAITS,
    flaw_text,
    goal,
    powers,
    role_name,
    role_text,
    team_name,
)
from mafia.web.words.settings import SETTINGS, setting_value
from mafia.web.words.stages import next_step
from mafia.web.words.story import TOLD_IN_PRIVATE, TURNING_POINTS, duties, outcome
from mafia.web.words.times import duration, iso, phase_name, time_left, utc

__all__ = [
    "DEEDS",
    "ELEMENTS",
    "FATES",
    "QUIZ",
    "SETTINGS",
    "STATUSES",
    "TOLD_IN_PRIVATE",
    "TRAITS",
    "TURNING_POINTS",
    "ability_options",
    "answer",
    "duration",
    "duties",
    "element_options",
    "flaw_text",
    "goal",
    "iso",
    "next_step",
    "options",
    "outcome",
    "phase_name",
    "powers",
    "refusal",
    "role_name",
    "role_options",
    "role_text",
    "setting_value",
    "spaced",
    "standing",
    "team_name",
    "team_options",
    "time_left",
    "use_options",
    "utc",
]
