"""Forms that save themselves, on a slow network."""

import pytest
from playwright.sync_api import expect

from tests.browser import taps
from tests.browser.chromium import SlowNetwork
from tests.browser.taps import expect_text
from tests.phones import Party

pytestmark = pytest.mark.usefixtures("no_tap_guard")


def type_while_it_saves(page, ending, text_field):
    """Go on typing while a save is on its way, so that each answer is out of date."""
    network = SlowNetwork(page, ending)
    text_field.fill("It was")
    text_field.blur()
    for words in (" a dark", " night"):
        save = network.next_request()
        text_field.press("End")
        page.keyboard.type(words)
        text_field.blur()
        save.continue_()
    network.recover()


def test_the_dawn_draft_saves_itself_without_losing_typed_text(browsers, server):
    party = Party(server, 5, "forum", no_early_dawn=False).deal()
    party.players[0].do("/order", target=5)
    assert party.advance().phase == "dawn"
    page = browsers.of(party.host)
    story = taps.field(page, "/draft", "story")
    type_while_it_saves(page, "/draft", story)
    expect(page.locator("#preview")).to_contain_text("It was a dark night")
    expect(story).to_have_value("It was a dark night")
    assert party.host.get().form("/draft").fields["story"] == "It was a dark night"


def test_settings_save_themselves_without_losing_typed_text(browsers, server):
    party = Party(server, 4)
    page, rules = browsers.of(party.host, "setup"), browsers.of(party.players[1], "rules")
    rules.locator("#settings > summary").click()
    taps.unfold_settings(page, "vote", "talk", "house")
    house_rules = taps.field(page, "/setup/settings", "house_rules")
    type_while_it_saves(page, "/setup/settings", house_rules)
    page.get_by_label("Last will").check()
    page.get_by_label("Dead chat").check()
    page.get_by_label("Length of the day").fill("17")
    page.keyboard.press("Tab")
    expect_text("17 minutes", rules)
    expect(house_rules).to_have_value("It was a dark night")
    saved = party.host.get("setup").form("/setup/settings").fields
    assert saved["house_rules"] == "It was a dark night"
    assert saved["last_will"] == saved["dead_chat"] == ["1"]


def test_done_keeps_the_setting_that_was_typed_last(browsers, server):
    party = Party(server, 4)
    page, rules = browsers.of(party.host, "setup"), browsers.of(party.players[1], "rules")
    rules.locator("#settings > summary").click()
    taps.unfold_settings(page, "vote")
    network = SlowNetwork(page, "/setup/settings")
    page.get_by_label("Last will").check()
    page.get_by_label("Length of the day").fill("17")
    page.get_by_role("link", name="Done").click(no_wait_after=True)
    network.recover()
    page.wait_for_url(f"**{party.home}")
    expect_text("17 minutes", rules)
