"""Pushed pieces change an open page, which does not have to fetch itself."""

import pytest
from playwright.sync_api import expect

from tests.browser import taps
from tests.phones import Party

pytestmark = pytest.mark.usefixtures("no_scenes", "no_tap_guard")

TWO_MAFIOSI = {"mafioso": 2}


def open_and_count_fetches(browsers, phone, address=""):
    """A page whose stream is open, and a list of the times that it has fetched itself since."""
    page, fetches = browsers.open(), []
    browsers.sign_in(page, phone)
    # A busy machine may be slow to open the stream, and the page would then ask for batches too.
    page.route("**/stream?poll=*", lambda _held: None)
    with page.expect_response(lambda answer: "hx-request" in answer.request.headers):
        page.goto(f"{phone.home}/{address}".rstrip("/"))
    page.wait_for_selector("[data-hash]", state="attached")
    page.on("request", lambda sent: "hx-request" in sent.headers and fetches.append(sent.url))
    return page, fetches


def test_a_thread_gains_posts_and_votes_without_a_fetch_and_they_count_as_read(browsers, server):
    party = Party(server, 6, "forum", TWO_MAFIOSI, first_phase="day").deal()
    ann, bob, reader = party.players[:3]
    ann.act("/talk/everyone", "talk", text="Good morning")
    page, fetches = open_and_count_fetches(browsers, reader, "talk/everyone")
    page.fill("#post-text", "Half a reply")

    bob.act("/talk/everyone", "talk", text="I suspect **Ann**")
    bob.act("/vote", target=1, reason="Too cheerful")
    ann.act("/talk/everyone", "talk", text="Not so")
    entries = page.locator("[data-feed] [data-piece]")
    expect(entries).to_contain_text(["Good morning", "I suspect Ann", "Too cheerful", "Not so"])
    expect(entries).to_have_count(4)
    expect(page.locator("#post-text")).to_have_value("Half a reply")
    assert fetches == []

    assert 'class="badge"' in reader.get().html
    with page.expect_response(lambda answer: "/talk/everyone" in answer.url):
        taps.lock(page)
    assert 'class="badge"' not in reader.get().html


def test_a_teammates_card_shows_a_new_pick_without_a_fetch(browsers, server):
    party = Party(server, 6, roles=TWO_MAFIOSI).deal()
    page, fetches = open_and_count_fetches(browsers, party.players[1])
    for seat, name in ((4, "Cat"), (5, "Dan")):
        party.host.act("/order", target=seat)
        expect(taps.card(page).locator("[data-piece=task]")).to_have_text(f"Victim so far: {name}")
    expect(taps.open_details(page).locator("[data-piece=picks] li")).to_contain_text(["Dan"])
    assert fetches == []
