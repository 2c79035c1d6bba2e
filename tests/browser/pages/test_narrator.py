"""After one tap in the lobby, the TV or the host's phone tells the story aloud."""

import pytest

from tests.browser.chromium import TV
from tests.browser.pages.test_screen import LISTEN, heard_until
from tests.browser.taps import expect_phase
from tests.phones import Party

NIGHT_SOUND = """window.loops = 0;
window.AudioBufferSourceNode = class extends AudioBufferSourceNode {
  start() { loops++; super.start(); }
  stop() { loops--; super.stop(); }
}"""


def listening(browsers, party, address, language="en"):
    page = browsers.open(language=language, **TV if address else {})
    page.add_init_script(LISTEN + NIGHT_SOUND)
    browsers.sign_in(page, party.host)
    page.goto(party.home + address)
    page.locator("#sound").click()
    page.wait_for_function("() => spoken.length")
    return page


@pytest.mark.parametrize(
    ("style", "address", "language"),
    [("table", "/screen", "ru"), ("table", "", "en"), ("live", "", "en")],
)
def test_each_line_is_said_once_with_a_pause_before_the_name(
    browsers, server, style, address, language
):
    party = Party(server, 5, style, first_phase="night", wait_for_all=False, ends_early=False)
    page = listening(browsers, party, address, language)
    party.deal()
    expect_phase("night", page)
    nightfall = page.locator("[data-narration]").all_text_contents()
    party.night({1: 5})
    expect_phase("day", page)
    said = heard_until("Dan", page)
    assert any(words.startswith("Dan") for words in said)
    lines = {*nightfall, *page.locator("[data-narration]").all_text_contents()}
    assert [" ".join(said).count(line) for line in lines] == [1, 1, 1]
    assert {line["lang"] for line in page.evaluate("spoken")} == {language}


def test_the_night_sounds_until_dawn_also_on_a_page_opened_in_the_middle_of_it(browsers, server):
    party = Party(server, 5)
    early = listening(browsers, party, "")
    assert early.evaluate("loops") == 0
    party.deal()
    late = listening(browsers, party, "/screen")
    party.players[1].act("/order", target=1)
    for page in (early, late):
        page.wait_for_function("() => loops === 1")
    party.night()
    expect_phase("day", early, late)
    assert [early.evaluate("loops"), late.evaluate("loops")] == [0, 0]
