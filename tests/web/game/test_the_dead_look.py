"""The dead may look (§38): what their card shows, and what they give up."""

import re

import pytest

from mafia.store import codes
from mafia.web.gate import AFTER_LOOKING, DOORS
from mafia.web.visits import Who
from tests.phones import Party
from tests.web.room.test_recovery import follow, issued
from tests.web.shared_phones import member_id, take_phone

HOST_IS_TOWN = [6, 0, 1, 2, 3, 4, 5]  # Ann is the mafioso, Bob the commissar and Cat the doctor
GAVE_UP = "You have seen every role"


@pytest.fixture
def party(inspected_site):
    """Day 1, after the mafia have killed Hana, who hosts. Nothing is shown on death."""
    inspected_site.slots = HOST_IS_TOWN
    party = Party(inspected_site, 7, dead_may_look=True, thread=True).deal()
    party.night({2: 1, 3: 2})
    return party


def seen(phone):
    """The part of the card that has every role."""
    found = re.search(r'id="all-seen".*?Each dawn adds', phone.get("role").html, re.S)
    return found[0] if found else ""


def test_the_card_shows_every_role_and_each_night_only_after_its_dawn(party):
    hana, ann = party.players[:2]
    assert not seen(hana)
    hana.do("/look")
    first = seen(hana)
    assert all(word in first for word in ("Mafioso", "Commissar", "Doctor", "Night 1"))
    party.day()
    ann.do("/order", target=5)
    assert seen(hana) == first
    party.night({2: 5})
    assert "Night 2" in seen(hana)


def test_looking_changes_nothing_on_the_page_but_the_card(party):
    def main(page):
        return page.text.partition("My role Town")[0], [form.action for form in page.forms]

    before = party.host.get()
    after = party.host.do("/look")
    text, forms = main(before)
    assert "Dead townsfolk can see every role" in text and f"{party.home}/suspect" in forms
    assert main(after) == (text, [form for form in forms if not form.endswith("/look")])


def test_a_host_who_has_looked_is_refused_all_but_the_button_the_clock_and_the_end(party):
    site, hana = party.site, party.host
    hana.do("/look")
    for method, rule in site.routes():
        who, _largest = DOORS.get(site.app.view_functions[rule.endpoint], (None, 0))
        if who in (Who.HOST, Who.LEADER) or (rule.endpoint == "talk.post"):
            fields = site.stamp(party.home) | {"text": "It is Ann"} if method == "POST" else None
            answer = site.probe(hana, site.addresses(rule, party.home)[0], fields)
            assert (GAVE_UP in answer.text) != (rule.endpoint in AFTER_LOOKING), rule.endpoint
    pages = ("", "desk", "people", "talk/everyone")
    drawn = {form.action.rpartition("/")[2] for page in pages for form in hana.get(page).forms}
    assert drawn <= {"advance", "stop", "suspect", "search"}
    hana.do("/stop", "desk")
    hana.do("/title", "people", title="Friday")


def test_a_borrower_who_has_looked_keeps_the_button_and_moves_no_seat(party):
    dan = party.players[4]
    party.day(5)
    dan.do("/lend")
    party.host.do("/approve")
    dan.do("/look")
    assert not dan.get("people").find("/ticket") and GAVE_UP in dan.forge("ticket", seat=2).text
    dan.do("/advance")


def test_a_hosts_seat_moves_without_the_roles_and_the_host_stays_silent(party):
    hana, ann, bob = party.players[:3]
    ann.do("/lend")
    hana.do("/approve")
    hana.do("/look")
    ann.do("/ticket", "people", {"seat": 1})
    bob.do("/approve")
    taker = follow(party.site, issued(ann.get("people")))
    assert taker.role == "Civilian" and not seen(taker) and not taker.get().find("/look")
    hana.token = hana.get("desk").forms[0].fields["csrf_token"]
    for address in ("announce", "talk/everyone"):
        fields = party.site.stamp(party.home) | {"text": "It is Ann"}
        assert GAVE_UP in party.site.ask(hana, f"{party.home}/{address}", fields).text


def test_a_link_from_the_servers_owner_does_not_carry_the_roles(party):
    party.host.do("/look")
    with party.site.app.app_context():
        ((_name, link),) = codes.links(party.site.look(party.home)[0].id, "", everyone=False)
    assert not seen(follow(party.site, link))


def test_a_host_looks_only_after_their_request_for_a_move_is_settled(party):
    hana, cat = party.host, party.players[3]
    hana.do("/ticket", "desk/3", {"seat": 3})
    assert "Your request about a seat is still open" in hana.attempt("/look").text
    cat.do("/approve")
    assert issued(hana.get("desk/3"))
    hana.do("/look")
    assert seen(hana)


def test_a_living_guest_on_a_lookers_phone_can_post_and_is_not_told_of_the_look(inspected_site):
    inspected_site.slots = HOST_IS_TOWN
    party = Party(inspected_site, 7, dead_may_look=True, thread=True).deal()
    party.night({2: 5})
    hana, _ann, _bob, cat, dan = party.players[:5]
    dan.do("/look")
    hana.forge("share", seat=3, owner=member_id(party, "Dan"))
    cat.do("/approve")
    take_phone(dan, 3)
    assert GAVE_UP not in dan.do("/talk/everyone", "talk/everyone", text="Bob here").text
    assert "Bob here" in cat.get("talk/everyone").text
