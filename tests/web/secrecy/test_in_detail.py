"""Particular ways in which a secret could slip out."""

import gc
import re
from types import FunctionType, MethodType, ModuleType
from unittest.mock import patch

import pytest
from jinja2 import Template
from sqlalchemy import inspect

from mafia import rules
from mafia.rules import Note
from mafia.rules import commands as c
from mafia.rules.state import Seat
from mafia.store.disk.models import Base, GameRow
from mafia.web.visits import Visit
from tests.phones import Party


def reachable(start):
    """Every object that a template could get to through attributes and items."""
    found, waiting = {}, [start]
    while waiting:
        thing = waiting.pop()
        if id(thing) in found or isinstance(thing, type | ModuleType | FunctionType | MethodType):
            continue
        found[id(thing)] = thing
        if isinstance(thing, Base):
            waiting += [getattr(thing, field.key) for field in inspect(type(thing)).attrs]
        else:
            waiting += gc.get_referents(thing)
    return found.values()


def test_no_template_is_given_a_way_to_the_game(sample_rooms):
    kinds, render = set(), Template.render

    def watched(template, context):
        kinds.update(map(type, reachable(context)))
        return render(template, context)

    sample_rooms.site.app.extensions["boards"].cache_clear()
    with patch.object(Template, "render", watched):
        for address in sample_rooms.site.pages(sample_rooms.table.home):
            sample_rooms.site.probe(sample_rooms.table.host, address)
        for party in (sample_rooms.dawn, sample_rooms.lobby):
            sample_rooms.site.probe(party.host, party.home)
    assert rules.View in kinds
    assert not kinds & {rules.Game, Seat, GameRow, Visit}
    assert Seat in map(type, reachable({"game": sample_rooms.site.look(sample_rooms.table.home)}))


@pytest.mark.parametrize("name", ["g", "request", "session", "config", "current_user"])
def test_a_template_cannot_reach_around_what_it_is_given(sample_rooms, name):
    assert name not in sample_rooms.site.app.jinja_env.globals


def test_a_night_is_counted_and_ends_alike_whether_the_doctor_is_alive_or_dead(inspected_site):
    def night(slots):
        inspected_site.slots = slots
        party = Party(inspected_site, 5, night_length=60, night_unit="seconds").deal()
        inspected_site.play(party.home, c.Penalise("remove", 5))
        counts, began = [], inspected_site.now
        for player in party.players[:4]:
            inspected_site.ask(
                player,
                f"{party.home}/order",
                inspected_site.stamp(party.home) | {"target": "nobody"},
            )
            counts.append(re.search(r"\d of \d have chosen", party.host.get("screen").text)[0])
        while inspected_site.look(party.home)[1].phase == "night":
            inspected_site.wait(10)
        return party.players[4].role, counts, inspected_site.now - began

    expected = [f"{n} of 4 have chosen" for n in range(1, 5)], 60
    assert night([0, 1, 2, 3, 4]) == ("Civilian", *expected)
    assert night([0, 1, 4, 3, 2]) == ("Doctor", *expected)


def test_two_notes_look_the_same_whoever_sent_them_and_whenever(inspected_site):
    def published(*sent):
        party = Party(inspected_site, 4, first_phase="day").deal()
        for seat, text in sent:
            inspected_site.play(party.home, c.SendNote(seat, Note("commissar", text)))
            inspected_site.now += 7 * seat
        inspected_site.now = dawn + 100
        inspected_site.play(party.home, c.PublishNotes())
        inspected_site.now = dawn
        pages = party.host.get().html + party.host.get("log").html
        assert "Apples" in pages and "Pears" in pages
        return re.sub(r'"csrf_token" value="[^"]+"', "", pages.replace(party.home, ""))

    dawn = inspected_site.now
    assert published((2, "Apples"), (3, "Pears")) == published((2, "Pears"), (4, "Apples"))


def test_masks_hold_on_every_page_and_stream_until_the_end(inspected_site):
    party = Party(inspected_site, 4, masks=True, thread=True, first_phase="day")
    host, hidden, home = party.host, party.players[1], party.home
    hidden.do("/profile", "profile", nickname="Zebedee", about="Zebedee keeps bees")
    assert "Zebedee" in host.get().text
    party.deal()
    watcher = inspected_site.phone("Watcher").join(home)
    stream = inspected_site.listen(watcher, f"{home}/stream")
    hidden.do("/talk/everyone", "talk", text="Guess who")
    hidden.do("/vote", target="nobody")
    for viewer in (host, watcher):
        for address in inspected_site.pages(home, seat=[1, 2, 3, 4]):
            assert "Zebedee" not in inspected_site.ask(viewer, address).text, address
    assert b"event: board" in stream[-1][1] and "Zebedee" not in str(stream)
    inspected_site.play(home, c.Stop())
    assert all("Zebedee" in watcher.get(page).text for page in ("games/1", "games/1/log.md"))


def test_a_messengers_preview_of_a_link_joins_spends_and_shows_nothing(inspected_site):
    party = Party(inspected_site, 4, "forum").deal()
    party.host.do("/ticket", "desk/2")
    party.host.do("/ticket", "desk/3", having={"replace": 1})
    pages = [party.host.get("desk/2"), party.host.get("desk/3"), party.players[0].get("/recover")]
    links = [re.search(r'value="http://[^/]+(/[^"]+code=\w+)"', page.html)[1] for page in pages]
    before, messenger = inspected_site.look(party.home)[0].version, inspected_site.phone()
    for link in (party.home, *links):
        preview = messenger.get(link)
        assert preview.status == 200
        assert not re.search(r"\b(Hana|Ann|Bob|Cat|Mafioso|Commissar)\b", preview.text)
    assert messenger.get(party.home).find("/join")
    assert inspected_site.look(party.home)[0].version == before
    moved = inspected_site.phone()
    moved.do("/recover", links[0])
    moved.home = party.home
    assert moved.role == "Commissar"
