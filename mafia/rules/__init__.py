"""The game as pure functions: no web, database, clock, global randomness or wording.

A `Game` (`state`) is a list of seats, each with a role, and the orders or ballots of the present
phase. Four functions are the whole interface:

    deal(settings, roles, players, now, rng)  -> the first game, and its events
    apply(game, command, now, rng)            -> the next game and its events, or a Refusal
    settle(game, now, rng)                    -> the same, for whatever the timers have made due
    view(game, viewer)                        -> what that viewer may know, and may do

An event (`events`) names its audience: everyone, a team, one seat, the dead or the referee.

To read the core game, take these in order:

1. `phases` is the loop. The deal leads to a night, each night to a morning and a day, and each day
   to the next night. After every death and every phase, `victory` says whether a side has won.
2. At night `night.orders` stores what each player chooses. When the night closes,
   `night.resolution` turns the orders that count into actions, and carries them out one by one in
   the night order. What each ability does is a short function in `night.abilities`.
3. `morning.report` announces who was killed, and `deaths` reveals what the settings allow.
4. By day `day.stages` runs the speeches, the vote, and any defences, run-off and last word.
   `day.voting` counts: a majority executes, or in a Party game the most votes do.
5. `views.public` builds a view by adding facts, never by taking secrets away.

The rest can wait. `setup` plans a game, `hosting` has a host's penalties, corrections and
replacements, and `phones` passes one phone round several seats. `engine` has the table that leads
from each command to its rule. A § cites docs/rules.md, and docs/glossary.md explains the words.
"""

from mafia.rules import commands
from mafia.rules.clock import next_due
from mafia.rules.day.chats import Viewer, audiences
from mafia.rules.engine import apply, settle
from mafia.rules.events import EVERYONE, NUDGE, REFEREE, THE_DEAD, Event
from mafia.rules.phases import deal
from mafia.rules.refusal import Refusal, require
from mafia.rules.roles import ABILITIES, ROLES, Role
from mafia.rules.settings import FORUM, LIVE, PARTY, TABLE, Settings
from mafia.rules.setup.lineup import Setup
from mafia.rules.state import NOBODY, TEAM, Game, Note, Player, dumps, loads
from mafia.rules.views.public import View, view

__all__ = [
    "ABILITIES",
    "EVERYONE",
    "FORUM",
    "LIVE",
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
    "loads",
    "next_due",
    "require",
    "settle",
    "view",
]
