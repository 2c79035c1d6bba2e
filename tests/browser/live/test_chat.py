"""The field and the feed of a Live game."""

import pytest
from playwright.sync_api import expect

from tests.browser import taps
from tests.browser.chromium import NARROW, SlowNetwork
from tests.phones import Party

pytestmark = pytest.mark.usefixtures("no_tap_guard", "outages")


@pytest.fixture
def party(server):
    """On the first day. The first two seats are the mafia."""
    party = Party(server, 8, "live").deal()
    party.advance()
    return party


def field(page, chat="everyone"):
    return taps.field(page, f"/talk/{chat}", "text")


def say(page, *lines):
    for line in lines:
        page.keyboard.insert_text(line)
        page.keyboard.press("Enter")


def words(page):
    return page.locator("#feed .words")


def fall_asleep(party, page):
    for voter in party.players:
        voter.act("/vote", target="nobody")
    party.site.wait(15)
    taps.expect_phase("night", page)


def test_lines_leave_the_field_at_once_and_arrive_in_order(browsers, party):
    page = browsers.of(party.host, **NARROW)
    network = SlowNetwork(page, "/talk/everyone")
    field(page).click()
    say(page, "no", "no", " ", "wait")
    expect(page.locator("#pending > p")).to_have_text(["no", "no", "wait"])
    field(page).fill("and")
    network.next_request().abort()
    network.recover()
    expect(words(page)).to_have_text(["no", "no", "wait"])
    expect(page.locator("#pending > *")).to_have_count(0)
    expect(field(page)).to_have_value("and")
    expect(field(page)).to_be_focused()


def test_a_refused_line_comes_back_with_its_reason(browsers, party):
    page, long = browsers.of(party.host, **NARROW), "a" * 501
    field(page).click()
    say(page, long)
    expect(page.locator("#pending .notice")).to_contain_text("500")
    expect(field(page)).to_have_value(long)

    network = SlowNetwork(page, "/talk/everyone")
    page.keyboard.press("Enter")
    page.keyboard.insert_text("the next one")
    network.recover()
    expect(page.get_by_label("What you typed")).to_have_value(long)
    expect(field(page)).to_have_value("the next one")


def test_a_sentence_stays_with_its_audience_through_nightfall_and_dawn(browsers, party):
    page = browsers.of(party.host, **NARROW)
    field(page).click()
    page.keyboard.type("I am ")
    fall_asleep(party, page)
    say(page, "innocent")
    expect(field(page)).to_have_value("I am innocent")

    page.locator(".switch").click()
    page.keyboard.type("take ")
    party.site.wait(45)
    party.host.get()
    party.site.wait(15)
    taps.expect_phase("day", page)
    say(page, "Bob")
    expect(page.locator("#feed .team .words")).to_have_text(["take Bob"])
    expect(words(page)).to_have_count(1)
    page.locator(".switch").click()
    expect(field(page)).to_have_value("I am innocent")


def test_a_half_typed_line_is_saved_only_on_leaving_and_is_forgotten_once_sent(browsers, party):
    page, saves = browsers.of(party.host, **NARROW), []
    page.on("request", lambda request: request.url.endswith("/unsent") and saves.append(request))
    field(page).fill("I think that")
    page.wait_for_timeout(2100)  # other forms are saved every two seconds
    assert not saves
    with taps.answer(page, "/unsent"):
        taps.lock(page)
    page.reload()
    expect(field(page)).to_have_value("I think that")
    with taps.answer(page, "/talk/everyone"):
        field(page).press("Enter")
    assert party.host.get().html.count("I think that") == 1


def test_the_feed_holds_its_readers_place_and_points_to_a_mention(browsers, party):
    writer = party.players[2]
    form = writer.get().form("/talk/everyone")
    for number in range(25):
        writer.submit(form, text=f"line {number}", key=None)
    page = browsers.of(party.host, **NARROW)
    expect(words(page).last).to_be_in_viewport()
    words(page).first.scroll_into_view_if_needed()
    place = words(page).first.bounding_box()["y"]
    writer.submit(form, text="@Hana well?", key=None)
    expect(page.locator("#latest")).to_contain_text(
        "mentioned", use_inner_text=True, ignore_case=True
    )
    assert words(page).first.bounding_box()["y"] == pytest.approx(place, abs=1)
    page.locator("#latest").click()
    expect(words(page).last).to_be_in_viewport()


def test_a_hidden_tab_names_the_new_phase_in_its_title(browsers, party):
    page = browsers.of(party.players[3], **NARROW)
    taps.lock(page)
    fall_asleep(party, page)
    expect(page).to_have_title("● Night 1 · Mafia")
    taps.lock(page, False)
    expect(page).to_have_title("Night 1 · Mafia")


def test_without_scripts_enter_sends_and_a_face_takes_a_vote(browsers, party):
    page = browsers.of(party.host, java_script_enabled=False, **NARROW)
    field(page).fill("hello")
    field(page).press("Enter")
    expect(words(page)).to_have_text(["hello"])
    page.locator("#seat-3 > summary").click()
    page.locator("#seat-3 .cast").click()
    page.get_by_role("button", name="Withdraw my vote: Bob").click()
    expect(page.locator("#feed")).to_contain_text("withdraws")
    expect(page.get_by_role("link", name="Refresh")).to_be_in_viewport()
