"""Games stored by this and every earlier release still open, and can be played on."""

import json
import time
from pathlib import Path

import msgspec
import pytest

from mafia.rules import PARTY, ROLES, Setup
from tests.phones import Party, Site
from tests.saved import make
from tests.store import stored
from tests.web.room.test_recovery import follow, issued

ROOMS = {"table": 1, "forum": 2}


@pytest.fixture(
    scope="module", params=sorted(Path(__file__).parent.glob("schema-*.sql")), ids=lambda p: p.stem
)
def dump(request):
    return request.param


@pytest.fixture(scope="module")
def site(dump, tmp_path_factory):
    """Several tests share it, so none may play on."""
    return opened(dump, tmp_path_factory.mktemp("saved"))


def opened(dump, instance):
    with stored.connect(instance) as connection:
        connection.executescript(dump.read_text("utf-8"))
    return Site(instance)


class SavedParty(Party):
    """A stored room's people, who come back with their recovery codes."""

    def __init__(self, site, style):
        sql = """SELECT name, seat, host, recovery_code FROM members
                 JOIN people ON people.id = person_id WHERE room_id = ? AND present ORDER BY seat"""
        self.site, self.players = site, []
        for name, seat, host, code in stored.query(site.instance, sql, ROOMS[style]):
            phone = site.phone(name)
            phone.seat = seat
            phone.home = self.home = phone.act("/recover", "/recover", code=code)
            if host:
                self.host = phone
            if seat:
                self.players.append(phone)


def test_there_is_a_dump_of_todays_format():
    assert make.TODAYS.exists(), "run `python -m tests.saved.make`"


@pytest.mark.parametrize("style", ROOMS)
def test_a_finished_game_still_tells_its_story(site, style):
    reader = SavedParty(site, style).players[4]
    log = reader.get("games/1/log.md")
    assert log.status == 200
    for told in ("Mafioso", "Commissar", "I have my doubts"):
        assert told in log.html
    assert ("It rhymes" in log.html) == (style == "forum")


def test_a_finished_games_chats_are_still_open_to_those_who_could_read_them(site):
    party = SavedParty(site, "forum")
    readers = (party.host, party.players[0], party.players[1])
    answers = {
        chat: [phone.get(f"games/1/talk/{chat}").status for phone in readers]
        for chat in ("everyone", "team-mafia", "seat-2")
    }
    assert answers == {
        "everyone": [200, 200, 200],
        "team-mafia": [200, 200, 403],
        "seat-2": [200, 403, 200],
    }


@pytest.mark.parametrize("style", ROOMS)
def test_players_stored_without_a_face_are_shown_one_each(site, style):
    party = SavedParty(site, style)
    shown = [party.players[4].get(page).faces for page in ("", "screen", "games/1")]
    for faces in shown:
        assert faces.keys() == {player.name for player in party.players}
        assert len(set(faces.values())) == len(faces)
    assert shown[0] == shown[1]


@pytest.mark.parametrize("style", ROOMS)
@pytest.mark.long
def test_a_game_in_mid_play_goes_on_to_its_end(dump, tmp_path, style):
    site = opened(dump, tmp_path)
    party = SavedParty(site, style)
    assert [player.role for player in party.players[:3]] == ["Mafioso", "Commissar", "Doctor"]
    page = party.players[4].get()
    assert (page.phase, "I checked" in page.text) == ("day", True)
    assert [seat.number for seat in stored.game(party).living] == [1, 2, 3, 4, 5, 6]
    assert stored.game(party).seat(4).note.text == "Watch the first seat"
    if style == "forum":
        assert "Who smells of tar?" in party.players[4].get("talk").text

    party.players[1].do("/unvote")
    assert party.day().phase == "night"
    if party.night({1: 6}).phase == "dawn":
        make.write_morning(party.host)
    assert party.day(1).phase == "over"
    assert (stored.game(party).outcome, len(stored.game(party).living)) == ("town", 4)
    stored.assert_whole(site.instance)

    party.advance()  # the next game can have every stock role and ability
    offered = {form.fields["role"] for form in party.host.get("setup").find("/setup/lineup")}
    assert offered >= ROLES.keys() - {"civilian"}
    party.host.do("/setup/lineup", "setup", {"role": "bodyguard"}, step="more")
    assert "Protection → Guard →" in party.host.get("rules").text


def test_a_lent_button_a_waiting_approval_and_an_unused_code_are_carried_over(tmp_path):
    """Ann has the button, a code for Eve, and a request for one for Dan. Zed has replaced Fay."""
    site = opened(Path(__file__).with_name("lent-0005-format-1.sql"), tmp_path)
    site.now = time.time()  # the wait of a request begins at the upgrade
    party = SavedParty(site, "table")
    host, ann, bob = party.players[:3]
    eves_code = issued(ann.get("people"))
    assert not issued(host.get("desk/6"))
    party.players.append(follow(site, eves_code))
    assert "Ann asks: move Dan to another device" in bob.get().text
    bob.do("/approve")
    party.players[4] = follow(site, issued(ann.get("people")))
    party.host = ann
    assert party.night().phase == "day"
    assert party.day(1).phase == "over"
    assert "earlier: Fay" in bob.get("log").text
    stored.assert_whole(site.instance)


def test_a_room_set_up_as_a_party_keeps_its_style_and_its_running_game_keeps_its_rules(tmp_path):
    party_then = json.loads(msgspec.json.encode(PARTY))
    del party_then["dead_may_look"]
    with stored.connect(tmp_path) as connection:
        connection.executescript(
            Path(__file__).with_name("schema-0006-format-1.sql").read_text("utf-8")
        )
        sql = "UPDATE rooms SET setup = json_set(setup, '$.settings', json(?)) WHERE id = 1"
        connection.execute(sql, [json.dumps(party_then)])
        opened_up = "'$.settings.claim_any', json('true'), '$.settings.shown_on_death', 'role'"
        connection.execute(f"UPDATE games SET state = json_set(state, {opened_up})")
    party = SavedParty(Site(tmp_path), "table")
    setups = stored.query(tmp_path, "SELECT setup FROM rooms ORDER BY id")
    settings = [msgspec.json.decode(setup, type=Setup).settings for (setup,) in setups]
    assert settings[0] == PARTY and not settings[1].dead_may_look
    assert stored.game(party).settings.claim_any and not stored.game(party).settings.dead_may_look
