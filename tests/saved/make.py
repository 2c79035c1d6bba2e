"""Writes a dump of today's stored format: `python -m tests.saved.make`.

Run it when a migration or a new game format is added, and keep the older dumps as they are: they
stand for the databases on people's servers.
"""

import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from mafia.rules.state import FORMAT
from mafia.store.disk import schema
from mafia.store.disk.database import FILE
from tests.phones import Party, Site

LINE_UP = {"mafioso": 1, "don": 0, "commissar": 1, "doctor": 1}  # in seats 1 to 3 of 7
TODAYS = Path(__file__).with_name(f"schema-{schema.revisions()[-1]}-format-{FORMAT}.sql")


def write_morning(host):
    form = host.get().form("/draft")
    clues = {name.partition("-")[0] for name in form.fields if name.startswith("clue")}
    written = {"text": "A smell of tar", "element": "nickname", "explanation": "It rhymes"}
    fields = {f"{clue}-{name}": value for clue in clues for name, value in written.items()}
    assert host.send(form, story="The fog came early", **fields).status == 200
    return host.do("/advance")


def first_night(party):
    """The mafioso kills seat 7, and the commissar checks the mafioso."""
    if party.deal().night({1: 7, 2: 1}).phase == "dawn":
        write_morning(party.host)


def fill_room(site, style):
    """A game that the town has won, and a second one in the middle of its first day."""
    party = Party(site, 7, style, LINE_UP)
    party.host.do("/title", title=f"Friday's {style}")
    first_night(party)
    assert party.day(1).phase == "over"
    party.advance()
    party.host.do("/setup/immunity", "setup", immune=None)
    first_night(party)
    party.players[3].do("/note", signature="doctor", text="Watch the first seat")
    party.players[1].do("/vote", target=1, reason="I checked")
    if style == "forum":
        party.players[2].do("/talk/everyone", "talk", text="Who smells of tar?")


def main():
    with TemporaryDirectory() as folder:
        site = Site(Path(folder))
        for style in ("table", "forum"):
            fill_room(site, style)
        with closing(sqlite3.connect(site.instance / FILE)) as connection:
            TODAYS.write_text("".join(f"{line}\n" for line in connection.iterdump()), "utf-8")


if __name__ == "__main__":
    main()
