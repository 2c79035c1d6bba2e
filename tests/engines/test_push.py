"""Reminders from end to end: Firefox subscribes, the server encrypts, and the worker shows them."""

import pytest

from tests.engines.firefox import Firefox
from tests.engines.push_service import PushService
from tests.phones import Party

ALLOW_NOTIFICATIONS = {
    "permissions.default.desktop-notification": 1,
    "alerts.useSystemBackend": False,
}
WORKER = 'return navigator.serviceWorker.getRegistration("/static/")'
SHOWN = f"""{WORKER}.then((worker) => worker.getNotifications())
  .then((all) => all.map(({{ title, body, data }}) => [title, body, data]))"""
DROP_ADDRESS = f"""{WORKER}.then((worker) => worker.pushManager.getSubscription())
  .then((subscription) => subscription.unsubscribe())"""


@pytest.fixture
def engine():
    """WebKitGTK has no push."""
    return Firefox


@pytest.fixture
def service():
    with PushService() as running:
        yield running


@pytest.fixture
def party(server):
    return Party(server, 4)


@pytest.fixture
def subscribed(service, launch, server, party):
    """Ann's browser, with reminders on."""
    browser = launch(preferences=service.firefox_preferences | ALLOW_NOTIFICATIONS)
    browser.sign_in(party.players[1]).open(f"{server.url}{party.home}/reminders")
    browser.tap("[data-push-key]")
    browser.expect_text("Reminders are on")
    return browser


def expect_reminder(browser, phase, party):
    expected = [[f"Mafia · {phase}", "Open the game to see what is new.", party.home]]
    browser.until(lambda: browser.run(SHOWN) == expected, expected)


def test_each_phase_replaces_the_notification_of_a_player_who_has_left_the_room(
    subscribed, server, party
):
    subscribed.open(f"{server.url}/roles")
    assert subscribed.run(SHOWN) == []
    party.deal()
    expect_reminder(subscribed, "Night 1", party)
    party.night()
    expect_reminder(subscribed, "Day 1", party)


def test_a_dropped_address_is_renewed_when_the_room_is_next_opened(
    subscribed, service, server, party
):
    (old,) = service.keys
    assert subscribed.run(DROP_ADDRESS)
    subscribed.open(server.url + party.home)
    (new,) = subscribed.until(lambda: service.keys.keys() - {old}, "a new address")
    subscribed.until(lambda: new in party.players[1].get("reminders").html, "the server to hear")
    party.deal()
    expect_reminder(subscribed, "Night 1", party)
