"""The TV and the host's phone make sounds when asked to, and only for what is public."""

import pytest
from playwright.sync_api import expect

from tests.browser import taps
from tests.browser.chromium import TV
from tests.browser.taps import expect_phase, expect_text
from tests.phones import Party

SPY = """window.notes = [];
window.OscillatorNode = class extends OscillatorNode {
  constructor(...how) {
    super(...how);
    const set = this.frequency.setValueAtTime.bind(this.frequency);
    this.frequency.setValueAtTime = (pitch, at) => ((this.pitch = pitch), set(pitch, at));
  }
  start(at) {
    notes.push(this.pitch);
    super.start(at);
  }
}"""
# As on an iPhone. Under test, Chromium would let a page make sound with no tap.
SILENT_UNTIL_TAPPED = """navigator.audioSession = { type: "auto" };
addEventListener("click", () => (window.tapped = true), true);
window.AudioContext = class extends AudioContext {
  get state() { return window.tapped ? super.state : "suspended"; }
  resume() { return window.tapped ? super.resume() : super.suspend(); }
}"""
NIGHTFALL, DAWN, GAVEL = [440, 349, 294, 220], [392, 494, 587, 784], [330] * 3
VOTE, TICK = [520], [1300]

pytestmark = pytest.mark.usefixtures("no_scenes", "no_tap_guard")


@pytest.fixture
def party(server):
    return Party(server, 7, day_length=1, roles={"don": 1, "commissar": 1})


@pytest.fixture(params=["the TV", "the host's phone"])
def page(request, browsers, party):
    on_tv = request.param == "the TV"
    page = browsers.open(**TV if on_tv else {})
    page.add_init_script(SPY)
    if not on_tv:
        browsers.sign_in(page, party.host)
    page.goto(party.home + "/screen" * on_tv)
    return page


def tap_the_switch(page):
    if page.locator("#menu #sound").count():
        page.locator("#menu > summary").click()
    page.get_by_label("Narrator and sound").click()
    page.keyboard.press("Escape")


def expect_heard(notes, page):
    """These notes and no others, since it was last asked."""
    page.wait_for_function("count => notes.length >= count", arg=len(notes))
    assert page.evaluate("notes.splice(0)") == notes


def test_each_public_event_has_its_sound_and_a_night_answer_has_none(page, party, server):
    tap_the_switch(page)
    expect_heard(VOTE, page)  # so that the volume can be set
    party.deal()
    expect_heard(NIGHTFALL, page)
    for count, player in enumerate(party.players, 1):
        player.act("/first-choice", target="nobody")
        player.act("/order", target=7 if count < 3 else "nobody")
        expect_text(f"{count} of 7 have chosen", page)
    expect_heard([], page)
    party.advance()
    expect_heard(DAWN, page)
    for voter in party.players[:6]:
        voter.act("/vote", target=6)
        expect_heard(VOTE, page)

    server.wait(58)
    party.host.do("/announce", "desk", text="Time is short")  # the page sets its clock by this
    page.wait_for_function("() => document.querySelector('.clock time').textContent === '0:00'")
    ticks = page.evaluate("notes.splice(0)")
    assert ticks and set(ticks) == set(TICK)
    server.wait(2)
    expect_phase("night", page)
    assert [n for n in page.evaluate("notes") if n not in TICK] == GAVEL + NIGHTFALL


def test_nothing_is_heard_before_the_switch_is_tapped_or_once_it_is_off(page, party):
    def a_night_and_a_day():
        party.night()
        expect_phase("day", page)
        party.host.do("/vote", target=2)
        page.locator("[data-votes='1']").wait_for(state="attached")
        party.day()
        expect_phase("night", page)
        expect_heard([], page)

    page.mouse.click(5, 5)  # the browser would now allow it
    party.deal()
    expect_phase("night", page)
    a_night_and_a_day()
    tap_the_switch(page)
    expect_heard(VOTE, page)
    tap_the_switch(page)
    a_night_and_a_day()


def test_the_hosts_own_night_answers_make_no_sound(browsers, party):
    page = browsers.of(party.deal().host)
    page.evaluate(f"() => {{ {SPY} }}")
    tap_the_switch(page)
    expect_heard(VOTE, page)
    taps.submit(taps.choice(page, "/first-choice", 2), "/first-choice")
    taps.order(page, 7)
    expect_text("Your answer is in", page)
    expect_heard([], page)


def test_after_a_reload_the_switch_is_ticked_only_once_there_is_sound(browsers, party):
    page = browsers.open(**TV)
    page.add_init_script(SPY)
    page.add_init_script(SILENT_UNTIL_TAPPED)
    page.goto(f"{party.home}/screen")
    tap_the_switch(page)
    assert page.evaluate("navigator.audioSession.type") == "playback"
    page.reload()
    expect(page.locator("#sound")).not_to_be_checked()
    page.mouse.click(5, 5)
    expect(page.locator("#sound")).to_be_checked()
    party.deal()
    expect_heard(NIGHTFALL, page)
    tap_the_switch(page)
    assert page.evaluate("navigator.audioSession.type") == "auto"
