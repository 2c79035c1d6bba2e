"""Playing a pair of twins, and comparing what their viewers were sent."""

import shutil
import sqlite3
from contextlib import closing
from typing import NamedTuple

from mafia.rules import commands as c
from mafia.store import members, rooms
from mafia.store.change import changing
from mafia.store.disk import database
from tests.phones import Party
from tests.web.inspected_site import InspectedSite, csrf_token


class Leak(NamedTuple):
    viewer: str
    question: str
    one: object  # the answer in each twin
    other: object


class TwinSites:
    """Two apps with the same keys and people, one for each twin.

    With one app, a cache could give both twins the same secret, and so hide a leak. The two are
    used for one pair after another, because a new app takes a second to warm up.
    """

    def __init__(self, folder):
        site = InspectedSite(folder / "one")
        party = Party(site, 11)
        self.home, (*self.phones, self.spectator) = party.home, party.players
        for phone in party.players:
            csrf_token(phone)
        party.host.get("reminders")  # this makes the server's push key, which is random
        with site.changing(self.home) as change:
            self.person_ids = [member.person_id for member in change.members]
        self.sites = site, InspectedSite(shutil.copytree(site.instance, folder / "other"))

    def play(self, script, settings, questions, seed=0):
        """Play both twins, and return every answer that differs between them."""
        self.open_a_room()
        one, other = (script(self, settings, questions, seed, twin).run() for twin in (0, 1))
        assert [entry[:2] for entry in one] == [entry[:2] for entry in other]
        assert all(answer for *_, answer in one)
        # The narrator is compared with the rest, unless a referee writes the story.
        is_narrated = any("data-narration" in str(answer) for *_, answer in one)
        assert is_narrated == (settings.clues != "written")
        return [Leak(*a, b[2]) for a, b in zip(one, other, strict=True) if a != b]

    def open_a_room(self):
        """Stop the last game, make a room in one app, and copy its database into the other."""
        one, other = self.sites
        with one.changing(self.home) as change:
            if change.running:
                change.apply(c.Stop())
        with one.app.app_context(), changing(None) as change:
            members.join(change, rooms.person(self.person_ids[0]), self.phones[0].name).host = True
            self.home = f"/r/{change.room.code}"
        source, copy = (sqlite3.connect(site.instance / database.FILE) for site in self.sites)
        with closing(source), closing(copy):
            source.backup(copy)
        one.now = other.now = max(one.now, other.now)
