"""The game as pure functions: no web, database, clock, global randomness or wording.

`deal` starts a game, `settle` and `apply` give its next state, and `view` says what one viewer may
know of it. A § cites docs/rules.md, and docs/glossary.md explains the project's own words.
"""

from mafia.rules import commands
from mafia.rules.clock import next_due
from mafia.rules.events import EVERYONE, NUDGE, REFEREE, THE_DEAD, Event
from mafia.rules.flow import apply, settle
from mafia.rules.lineup import Setup
from mafia.rules.phases import deal
from mafia.rules.refusal import Refusal, require
from mafia.rules.roles import ABILITIES, ROLES, Role
from mafia.rules.settings import FORUM, PARTY, TABLE, Settings
from mafia.rules.state import NOBODY, TEAM, Game, Note, Player, dumps, loads
from mafia.rules.talk import Viewer, audiences
from mafia.rules.views import View, legal_moves, view

__all__ = [
    "ABILITIES",
    "EVERYONE",
    "FORUM",
    "NOBODY",
    "NUDGE",
    "PARTY",
    "REFEREE",
    "ROLES",
    "TABLE",
    "TEAM",
    "THE_DEAD",
    "Event",
    "Game",
    "Note",
    "Player",
    "Refusal",
    "Role",
    "Settings",
    "Setup",
    "View",
    "Viewer",
    "apply",
    "audiences",
    "commands",
    "deal",
    "dumps",
    "legal_moves",
    "loads",
    "next_due",
    "require",
    "settle",
    "view",
]
