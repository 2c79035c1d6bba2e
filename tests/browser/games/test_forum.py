"""A referee's dawn and a long thread, on a phone."""

from playwright.sync_api import expect

from tests.browser import taps
from tests.browser.chromium import NARROW
from tests.phones import Party
from tests.store import stored


def test_a_ruling_changes_the_morning_on_both_devices_and_keeps_what_was_written(server, browsers):
    party = Party(server, 6, "forum").deal()
    party.night({1: 6})
    phone, desktop = browsers.of(party.host, **NARROW), browsers.of(party.host)
    taps.field(phone, "/draft", "clue0-text").fill("Wet boots")
    expect(taps.field(desktop, "/draft", "clue0-text")).to_have_value("Wet boots")
    phone.get_by_text("Rule on the night").click()
    phone.get_by_text("The victim is Fay").click()
    phone.fill("#order-1-shoot-reason", "A mirror")
    phone.select_option("#order-1-shoot-target", "5")
    taps.twice(phone.get_by_role("button", name="Redirect it"))
    for page in (phone, desktop):
        expect(page.locator("#preview")).to_contain_text("Eve was killed")
        expect(taps.field(page, "/draft", "clue0-text")).to_have_value("Wet boots")
    assert len(stored.game(party).draft.rulings) == 1


def test_a_deadline_at_a_fixed_hour_is_shown_in_the_readers_own_time(server, browsers, no_scenes):
    party = Party(server, 4, "forum")
    party.host.do("/setup/online", "setup", zone="Europe/Moscow", hour="21:00")
    party.deal()
    for zone, hour in (("Asia/Tokyo", "3:00"), ("Europe/Moscow", "21:00")):
        page = browsers.of(party.players[0], language="ru", timezone_id=zone)
        expect(page.locator("#headline time")).to_contain_text(f" {hour}")


def test_a_preview_outlasts_a_vote_and_a_lost_link_and_a_spoiler_opens_on_a_tap(server, browsers):
    party = Party(server, 5, "forum", first_phase="day").deal()
    page = browsers.of(party.players[1], "talk/everyone", **NARROW)
    text, preview = page.locator("#post-text"), page.locator("#post-preview")
    text.fill("It is **||Ann||**")
    browsers.allow("ERR_FAILED")
    page.route("**/preview*", lambda route: route.abort(), times=1)
    page.get_by_role("button", name="Preview").click()
    expect(preview).to_contain_text("did not get through")
    page.get_by_role("button", name="Preview").click()
    expect(preview.locator("strong .veiled")).to_have_text("Ann")

    party.players[2].do("/vote", target=1, reason="Cast meanwhile")
    expect(page.locator(".between")).to_contain_text("Cast meanwhile")
    expect(text).to_have_value("It is **||Ann||**")
    expect(page.locator("article")).to_have_count(0)
    taps.send(page, "/talk/everyone")
    expect(preview).to_be_empty()
    spoiler = page.locator("article .veiled")
    expect(spoiler).to_have_css("color", "rgba(0, 0, 0, 0)")
    spoiler.tap()
    expect(spoiler).not_to_have_css("color", "rgba(0, 0, 0, 0)")

    page.get_by_role("searchbox").fill("IT IS")
    page.keyboard.press("Enter")
    taps.expect_text("Posts with all of these words", page)
    expect(page.get_by_role("searchbox")).to_be_in_viewport()
    expect(page.locator("article")).to_have_count(1)
