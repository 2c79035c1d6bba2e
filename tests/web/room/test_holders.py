"""A replacement brings a seat a new holder, and erases nothing of the former one."""

import pytest

from tests.store import stored
from tests.web.room.test_recovery import replacement_link
from tests.web.sample_rooms import clue_fields


def replace(party, seat, name="Zed"):
    party.site.now += 1
    newcomer = party.site.phone(name).join(party.home)
    newcomer.do("/seat", replacement_link(party, seat))
    party.site.now += 1
    return newcomer


def test_the_dawn_preview_names_whoever_holds_the_seat_now(forum):
    replace(forum, 4)
    forum.players[0].do("/order", target=4)
    dawn = forum.advance().text
    assert "Zed was killed" in dawn and "goes to kill Zed" in dawn and "kill Dan" not in dawn
    forum.host.do("/draft", **clue_fields(2))
    assert forum.advance().headlines == ["Zed was killed"]


def test_a_former_holders_profile_stays_readable(gather):
    party = gather(5, "forum")
    party.players[0].do("/profile", "profile", about="I keep bees")
    replace(party.deal(), 1)
    profiles = party.players[2].get("profiles").text
    assert "I keep bees" in profiles and "Zed has this seat now" in profiles


@pytest.mark.parametrize("page", ["", "games/1", "screen", "games/1/log.md"])
def test_a_former_holder_is_in_the_final_roles(forum, page):
    replace(forum, 1)
    forum.host.do("/stop", "desk")
    assert "earlier: Ann" in forum.players[2].get(page).text


def test_the_end_shows_everyone_who_wore_a_mask(gather):
    party = gather(5, "forum", masks=True).deal()
    [(seat,)] = stored.query(party.site.instance, "SELECT seat FROM members WHERE name = 'Ann'")
    replace(party, seat)
    assert party.players[2].get("profiles").html.count('class="profile"') == 5
    party.host.do("/stop", "desk")
    end = party.host.get("log").text
    assert "(Ann)" in end and "(Zed)" in end


def test_only_a_seats_last_holder_has_its_result_in_the_record(forum_day):
    replace(forum_day, 2)
    forum_day.host.do("/penalty", "desk/1", {"penalty": "remove"})
    record = forum_day.host.get("people").text.partition("Wins of games played")[2]
    assert "Zed 1/1" in record and "Bob" not in record


def test_a_waiting_note_stays_its_authors_and_the_newcomer_has_their_own(forum_day):
    forum_day.players[1].do("/note", signature="doctor", text="From the first")
    zed = replace(forum_day, 2)
    assert "From the first" not in zed.get().html and "Your note is sent" not in zed.get().text
    zed.do("/note", signature="doctor", text="From the second")
    desk = forum_day.host.get("desk")
    assert "A note from Bob" in desk.text and "A note from Zed" in desk.text
    forum_day.host.send(desk.form("/2/approve", author=0), text="From the first, edited")
    forum_day.host.do("/batch", "desk")
    published = {event.args["text"] for event in stored.events(forum_day, "note")}
    assert published == {"From the first, edited", "From the second"}


def test_a_removed_player_who_is_revived_is_back_and_the_thread_says_so(forum_day):
    bob = forum_day.players[1]
    forum_day.host.do("/penalty", "desk/2", {"penalty": "remove"})
    forum_day.host.do("/correct", "desk/2", {"correction": "revive"}, reason="My mistake")
    assert bob.role == "Commissar"
    assert "Bob is alive" in bob.get("talk/everyone").text
