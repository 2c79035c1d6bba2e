"""The game's keys, put into the reader's words. Templates know this package as `words`."""

from mafia.web.words.clues import ELEMENTS, QUIZ, answer
from mafia.web.words.refusals import refusal
from mafia.web.words.roles import (
    DEEDS,
    STATUSES,
    TRAITS,
    goal,
    powers,
    role_name,
    role_text,
    team_name,
)
from mafia.web.words.settings import SETTINGS, setting_value
from mafia.web.words.times import duration, iso, phase_name, utc

__all__ = [
    "DEEDS",
    "ELEMENTS",
    "QUIZ",
    "SETTINGS",
    "STATUSES",
    "TRAITS",
    "answer",
    "duration",
    "goal",
    "iso",
    "phase_name",
    "powers",
    "refusal",
    "role_name",
    "role_text",
    "setting_value",
    "team_name",
    "utc",
]
