"""Table talk, tap by tap."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import NARROW
from tests.phones import Party

pytestmark = pytest.mark.usefixtures("no_tap_guard", "no_scenes")


@pytest.mark.parametrize("scripts", [True, False])
def test_an_accusation_takes_two_taps_and_a_claim_with_a_result_three(browsers, server, scripts):
    party = Party(server, 5, "live").deal()
    party.advance()
    liar, other = (
        browsers.of(party.host, java_script_enabled=scripts),
        browsers.of(party.players[1]),
    )
    liar.locator("#seat-3 > summary").click()
    liar.get_by_role("button", name="Accuse").click()
    expect(other.locator("#feed")).to_contain_text("Hana Bob is mafia.")
    liar.locator("#own-card > details > summary").click()
    liar.get_by_role("radio", name="Commissar").check()
    liar.locator("#claim [name=clean][value='4']").click()
    for page in (liar, other):
        expect(page.locator("#feed .claimed")).to_contain_text("Commissar, and Cat is clean.")
        expect(page.locator("#seat-1 .label")).to_have_text("Commissar?")
    expect(liar.locator("#claim")).to_be_hidden()


def test_a_statement_moves_no_name_of_a_ballot_that_fits_one_screen(browsers, server):
    party = Party(server, 8, "party", wait_for_all=False)
    party.host.act("/bots", count=1)
    party.deal().host.act("/skip")
    page = browsers.of(party.host, **NARROW)
    last = page.locator("#pile-0")
    before = last.bounding_box()
    party.players[1].act("/say", kind="claim", role="doctor")
    expect(page.locator(".last-said")).to_have_text("Ann I am the Doctor.")
    expect(page.locator("#pile-2 .claim")).to_have_text("Doctor?")
    assert last.bounding_box() == pytest.approx(before, abs=1)
    assert before["y"] + before["height"] <= page.locator(".dock").bounding_box()["y"]
