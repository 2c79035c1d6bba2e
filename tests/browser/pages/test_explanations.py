"""A newcomer is told, on one screen, what to choose and what a tap will do."""

import pytest
from playwright.sync_api import expect

from tests.browser import taps
from tests.phones import Party

pytestmark = [pytest.mark.long, pytest.mark.usefixtures("no_scenes", "no_tap_guard")]
PHONE = {"viewport": {"width": 360, "height": 740}}


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_home_page_fits_one_screen(browsers, language):
    page = browsers.open("/", language, **PHONE)
    assert page.evaluate("document.documentElement.scrollHeight") == 740


def test_the_strip_shows_each_lists_task_while_held_in_a_box_of_one_size(browsers, server):
    party = Party(server, 9).deal()
    boxes = []
    for player, tasks in (
        (party.players[0], ("Guess the Commissar", "Choose who dies")),
        (party.players[8], ("Name someone you trust", "Name a suspect")),
    ):
        page = browsers.of(player, **PHONE)
        for task, ending in zip(tasks, ("/first-choice", "/order"), strict=True):
            page.locator(".strip > summary:visible").hover()
            page.mouse.down()
            shown = page.locator(".strip > p:visible")
            expect(shown).to_contain_text(task)
            boxes.append(shown.bounding_box())
            page.mouse.up()
            expect(shown).to_have_count(0)
            names = taps.form(page, ending).locator(".tiles").bounding_box()
            assert names["y"] + names["height"] <= page.locator(".dock").bounding_box()["y"]
            taps.submit(taps.choice(page, ending, 5), ending)
            expect(page.locator(".first[open]")).to_have_count(0)
    assert all(box == boxes[0] for box in boxes)

    mafioso = browsers.of(party.players[1], **PHONE)
    party.players[0].act("/order", target=6)
    expect(mafioso.locator(".lists > .strip > p")).to_have_text("Victim so far: Eve")


def test_closing_a_vote_asks_first_only_while_the_board_condemns_nobody(browsers, server):
    party = Party(server, 5, first_phase="day").deal()
    host = browsers.of(party.host, **PHONE)
    taps.vote(host, 2)
    taps.expect_text("3 votes execute", host)
    for player in party.players[2:4]:
        player.act("/vote", target=2)
    expect(taps.button(host, "/advance")).to_be_visible()
    expect(host.locator(".undecided")).to_be_hidden()
    for player in (party.players[1], party.players[4]):
        player.act("/vote", target=1)
    party.players[2].act("/vote", target=1)
    party.players[4].act("/vote", target=3)
    expect(taps.button(host, "/advance")).to_be_hidden()
    taps.close_undecided(host)
    taps.expect_phase("night", host)
