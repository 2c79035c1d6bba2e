"""The set-up and a referee's draft say what is not saved, and lose nothing in an outage."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser import taps
from tests.browser.taps import expect_all_sent, expect_text, state
from tests.phones import Party
from tests.store import stored
from tests.web.sample_rooms import clue_fields

SETTINGS = "/setup/settings"
DAMAGED = {"name": "me.png", "mimeType": "image/png", "buffer": b"no picture"}

pytestmark = pytest.mark.usefixtures("no_scenes", "no_tap_guard", "outages")


@pytest.fixture
def dawn(server):
    party = Party(server, 5, "forum", no_early_dawn=False).deal()
    party.players[0].do("/order", target=5)
    party.advance()
    party.host.do("/draft", story="The older story", **clue_fields(2))
    return party


def settings_page(browsers, party):
    page = browsers.of(party.host, "setup")
    taps.unfold_settings(page, "vote", "talk")
    return page


def test_a_setting_ticked_in_an_outage_says_so_and_is_saved_later(browsers, server):
    party = Party(server, 4)
    page = settings_page(browsers, party)
    page.context.set_offline(True)
    page.get_by_label("Last will").check()
    expect(state(page, SETTINGS)).to_have_text("Sending…")
    page.context.set_offline(False)
    expect(state(page, SETTINGS)).to_have_text("Saved")
    assert "Last will Yes" in party.host.get("rules").text


def test_a_length_is_the_one_typed_in_whatever_order_it_is_typed(browsers, server):
    party = Party(server, 4)
    page = settings_page(browsers, party)

    def fill(name, value):
        field = taps.field(page, SETTINGS, name)
        field.select_option(value) if name.endswith("unit") else field.fill(value)
        field.blur()
        expect_all_sent(page)

    def rules():
        return party.host.get("rules").text

    fill("night_length", "60")
    fill("night_unit", "seconds")
    assert "Length of the night 1 minute" in rules()
    fill("day_unit", "seconds")
    fill("day_length", "180")
    assert "Length of the day 3 minutes" in rules()
    fill("day_unit", "minutes")
    fill("day_length", "60")
    page.get_by_label("Last will").check()
    expect_all_sent(page)
    assert "Length of the day 1 hour" in rules()
    expect(taps.field(page, SETTINGS, "day_length")).to_have_value("60")

    fill("night_length", "5")
    expect(state(page, SETTINGS)).to_contain_text("from 30 seconds")
    page.get_by_label("Dead chat").check()
    expect_all_sent(page)
    assert "Dead chat Yes" in rules() and "Length of the night 1 minute" in rules()
    expect(state(page, SETTINGS)).to_contain_text("from 30 seconds")

    party.host.do(SETTINGS, "setup", day_length=2, day_unit="hours")  # on a second device
    expect(taps.field(page, SETTINGS, "day_unit")).to_have_value("hours")
    expect(taps.field(page, SETTINGS, "day_length")).to_have_value("2")


def test_a_draft_that_cannot_be_saved_opens_no_day(browsers, dawn):
    page = browsers.of(dawn.host)
    story = taps.field(page, "/draft", "story")
    story.fill("x" * 5400)
    taps.button(page, "/advance").click()
    expect_all_sent(page)
    expect(state(page, "/draft")).to_contain_text("5400 characters")
    expect(page.get_by_role("alert")).to_have_count(1)
    expect(story).to_have_value("x" * 5400)
    assert stored.game(dawn).phase == "dawn"


def test_a_damaged_picture_holds_back_nothing_else_and_is_cleared(browsers, dawn):
    page = browsers.of(dawn.host)
    taps.field(page, "/draft", "title").set_input_files(DAMAGED)
    taps.field(page, "/draft", "story").fill("Typed after it")
    expect(page.locator("#preview")).to_contain_text("Typed after it")
    expect(state(page, "/draft")).to_contain_text("That file is damaged")
    expect(taps.field(page, "/draft", "title")).to_have_value("")


def test_a_draft_open_on_two_devices_loses_nothing(browsers, dawn):
    laptop, phone, picture = browsers.of(dawn.host), browsers.of(dawn.host), io.BytesIO()
    Image.new("RGB", (8, 8)).save(picture, "png")
    phone.context.set_offline(True)
    taps.field(laptop, "/draft", "story").fill("Written on the laptop")
    expect(laptop.locator("#preview")).to_contain_text("Written on the laptop")
    taps.field(phone, "/draft", "title").set_input_files(DAMAGED | {"buffer": picture.getvalue()})
    phone.context.set_offline(False)
    expect(laptop.locator("#preview img")).to_have_count(1)
    expect(taps.field(phone, "/draft", "story")).to_have_value("Written on the laptop")
    assert stored.game(dawn).draft.story == "Written on the laptop"


def test_a_device_that_was_offline_does_not_write_over_a_story_that_it_never_saw(browsers, dawn):
    page = browsers.of(dawn.host)
    page.context.set_offline(True)
    dawn.host.do("/draft", story="Written on the laptop")
    taps.field(page, "/draft", "story").fill("From the phone")
    expect(state(page, "/draft")).to_have_text("Sending…")
    page.context.set_offline(False)
    expect(page.get_by_role("alert")).to_contain_text("Written on the laptop")
    expect(page.locator("#preview")).to_contain_text("Written on the laptop")
    taps.button(page, "/draft").click()
    expect(page.locator("#preview")).to_contain_text("From the phone")


def test_a_refused_role_keeps_all_that_was_entered(browsers, server):
    party = Party(server, 4)
    page = browsers.of(party.host, "setup/roles/new")
    taps.field(page, "/roles/new", "name").fill("Sniper")
    taps.field(page, "/roles/new", "kill").select_option("2")
    with page.expect_response(lambda response: response.request.method == "GET"):
        taps.button(page, "/roles/new").click()
    expect(page.get_by_role("alert")).to_contain_text("already called")
    taps.send(page, "/roles/new", name="Hunter")
    expect_text("Hunter", page)
    assert party.host.get("setup/roles/new-21").form("/new-21").fields["kill"] == "2"
