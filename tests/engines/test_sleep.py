"""A phone sleeps and wakes. Its browser is really stopped, so no timer runs and nothing is read."""

import time

import pytest

from tests.engines.browser import choice
from tests.engines.firefox import Firefox
from tests.phones import Party

NAP = 3  # seconds
MEASURE_PAUSES = """let last = Date.now();
window.longestPause = 0;
setInterval(() => {
  window.longestPause = Math.max(window.longestPause, Date.now() - last);
  last = Date.now();
}, 100);"""
WATCH_LOCKING = """document.addEventListener("visibilitychange", () => {
  if (document.hidden) window.cardWhenLocked = document.querySelector(".card").open || "closed";
});"""


@pytest.fixture
def party(server):
    return Party(server, 5, night_length=10, day_length=20).deal()


@pytest.fixture
def ann(launch, party):
    browser = launch().sign_in(party.players[1])
    browser.tap("#after-deal")
    browser.run(MEASURE_PAUSES)
    return browser


def play_into_the_day(server, party):
    """The night's clock runs out, and five minutes of the day's twenty pass."""
    party.host.do("/order", target=5)
    server.wait(600)
    party.host.do("/vote", target=2, reason="She is asleep")
    server.wait(300)
    time.sleep(NAP)


def expect_to_catch_up(ann, party):
    ann.expect_text("Dan was killed")
    ann.tap("#after-news")
    ann.expect_text("She is asleep", "#board")
    ann.expect_text(r"^1[345]:\d\d$", "#headline time")
    party.players[2].do("/vote", target=1, reason="Good morning")
    ann.expect_text("Good morning", "#board")
    ann.tap(choice("/vote", 1))
    ann.until(lambda: party.host.get().piles["Hana"] == "2/3 Bob, Ann", "her vote")
    assert ann.run("return window.longestPause") >= NAP * 1000  # it stood still, and did not reload


@pytest.mark.parametrize("engine", [Firefox])
def test_a_locked_phone_wakes_with_its_card_put_away_and_catches_up(ann, server, party):
    ann.tap(".card > summary")
    ann.expect(".role-card")
    ann.run(WATCH_LOCKING)
    with ann.hidden(), ann.frozen():
        play_into_the_day(server, party)
    assert ann.run("return window.cardWhenLocked") == "closed"
    expect_to_catch_up(ann, party)


def test_a_phone_that_stops_without_warning_and_loses_its_connection_catches_up(ann, server, party):
    with ann.frozen():
        server.stop()
        server.start()
        play_into_the_day(server, party)
    expect_to_catch_up(ann, party)
    ann.forgive_lost_requests()
