"""A first visit: one tap, and a game with bots."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import taps
from tests.browser.chromium import NARROW
from tests.phones import Party
from tests.store import stored


def let_time_pass(server, page, until):
    """The server's clock moves only when told, and its ticker looks at it once a second."""
    for _ in range(60):
        server.wait(4)
        if page.locator(until).first.is_visible():
            return
        page.wait_for_timeout(300)
    pytest.fail(f"{until} never came")


def test_a_double_tap_starts_one_practice_game_whose_hints_lead_through_a_day(server, browsers):
    """In Russian, whose hints are the longer."""
    before = len(stored.query(server.instance, "SELECT id FROM rooms"))
    page = browsers.open("/", "ru", **NARROW)
    taps.unfold(page, "/practice")
    taps.twice(taps.choice(page, "/practice", "doctor", "role"))
    hint = page.locator("#coach")
    expect(hint).to_be_in_viewport(ratio=1)
    expect(page.locator("#sealed > summary .kicker")).to_be_in_viewport(ratio=1)
    assert taps.read_dealt_card(page) == "Доктор"
    assert len(stored.query(server.instance, "SELECT id FROM rooms")) == before + 1

    seen = [hint.inner_text()]
    for _ in range(2):  # she knows her role, and has finished her speech
        taps.send(page, "/done")
        expect(hint).not_to_have_text(seen[-1])
        seen.append(hint.inner_text())
    expect(page.locator(".said")).to_have_text(re.compile(r"\S"))
    let_time_pass(server, page, "#votes .tally")

    row = page.locator("#pile-2").bounding_box()
    before_the_vote = hint.inner_text()
    taps.vote(page, 2)
    expect(hint).not_to_have_text(before_the_vote)
    expect(hint).to_be_visible()
    assert abs(page.locator("#pile-2").bounding_box()["y"] - row["y"]) < row["height"] / 2


def test_a_dead_player_skips_to_the_end_and_a_second_device_follows(server, browsers, no_scenes):
    party = Party(server, 1, "party", wait_for_all=False)
    party.host.do("/bots", count=6)
    party.deal().host.do("/penalty", "desk/1", {"penalty": "remove"})
    phone, tablet = (browsers.of(party.host, **NARROW) for _ in range(2))
    taps.expect_text("Only bots are left", phone, tablet)
    taps.twice(taps.button(phone, "/hurry"))
    taps.expect_phase("over", phone, tablet)
