"""Whole games without scripts, without the host's button, and without a pointer."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser import taps
from tests.browser.chromium import TV
from tests.browser.taps import expect_phase, expect_text, go_on
from tests.phones import Party

pytestmark = pytest.mark.usefixtures("no_tap_guard")


def test_a_game_is_played_without_scripts(browsers, server):
    hana, ann = (browsers.open("/", java_script_enabled=False) for _ in range(2))
    taps.make_room(hana, "Hana")
    expect_phase("lobby", hana)
    home = urlsplit(hana.url).path
    taps.unfold(ann, "/find")
    taps.send(ann, "/find", code=home.rpartition("/")[2].lower())
    taps.send(ann, "/join", name="Ann")
    others = [server.phone(name).join(home) for name in ("Bob", "Cat", "Dan")]
    taps.send(hana, "/advance")
    expect_phase("lobby", ann)
    ann.get_by_role("link", name="Refresh").click()
    expect(taps.open_card(ann).get_by_role("heading", name="Commissar")).to_be_visible()
    taps.open_card(ann)
    taps.order(ann, 1)
    taps.order(hana, 5)
    for other in others:
        other.act("/order", target="nobody")
    taps.send(hana, "/advance")

    ann.get_by_role("link", name="Refresh").click()
    taps.vote(ann, 3)
    expect_text("Your vote: Bob", ann)
    taps.vote(ann, 1, reason="On second thoughts")
    taps.vote(hana, 2)
    expect_text("On second thoughts", hana)
    for other in others[:2]:
        other.act("/vote", target=1)
    hana.get_by_role("link", name="Refresh").click()
    taps.send(hana, "/advance")
    ann.get_by_role("link", name="Refresh").click()
    expect_phase("over", hana, ann)
    expect_text("You won!", ann)


def test_a_themed_game_of_two_families_plays_out_on_clocks_alone(browsers, server):
    party = Party(server, 7)
    host = browsers.of(party.host)
    taps.go_to(host, "Set-up")
    host.get_by_text("Add a role").click()
    with taps.answer(host, "/setup/lineup"):
        host.get_by_role("button", name="More: Yakuza").click()
    host.locator('a[href$="/roles/mafioso"]').click()
    taps.send(host, "/roles/mafioso", name="Werewolf", text="The moon is full.")
    expect_text("Werewolf", host)
    for phase in ("night", "day"):
        taps.field(host, "/setup/settings", f"{phase}_unit").select_option("minutes")
        taps.field(host, "/setup/settings", f"{phase}_length").fill("2")
    with host.expect_response(lambda r: "day_length=2&" in (r.request.post_data or "")):
        taps.button(host, "/setup/settings").click()
    host.get_by_role("link", name="Done").click()
    taps.send(host, "/advance")
    go_on("deal", host)
    expect(taps.open_details(host).get_by_text("The moon is full")).to_be_visible()
    expect(taps.role_name(host)).to_have_text("Werewolf")
    host.keyboard.press("Escape")
    yakuza, screen = browsers.of(party.players[1]), browsers.open(f"{party.home}/screen", **TV)
    expect(taps.role_name(yakuza)).to_have_text("Yakuza")
    go_on("deal", yakuza)

    def the_clock_runs_out(into):
        server.wait(120)
        expect_phase(into, host, yakuza, screen)
        go_on("news", host)

    taps.order(host, 7)
    taps.order(yakuza, 6)
    the_clock_runs_out("day")
    expect_text(re.compile("Eve was killed.*Fay was killed", re.S), screen)
    expect_text("Alive: 5 of 7", host)
    expect(screen.locator("[id^=seat-]:not(.gone)")).to_have_count(5)
    expect(screen.locator("[id^=seat-].gone .name")).to_have_text(["Eve", "Fay"])
    for player in party.players[2:4]:
        player.act("/vote", target=2)
    taps.vote(host, 2)
    the_clock_runs_out("night")
    go_on("fate", yakuza)
    go_on("news", yakuza)
    expect_text("You are out of the game", yakuza)
    taps.order(host, 5)
    the_clock_runs_out("day")
    the_clock_runs_out("night")
    taps.order(host, 4)
    the_clock_runs_out("over")
    expect_text("You won!", host)
    taps.skip_scenes(screen)
    expect_text(re.compile(r"Hana\s+Werewolf.*Ann\s+Yakuza", re.S), screen)


def tab_to(page, control):
    """Press Tab until the control has the focus, which must then show."""
    expect(control).to_be_visible()
    for _ in range(80):
        if control.evaluate("control => control === document.activeElement"):
            assert control.evaluate("control => getComputedStyle(control).outlineStyle") != "none"
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {control}")


def test_a_game_is_played_by_keyboard_alone(browsers, server):
    page = browsers.open("/", **TV)
    keys = page.keyboard

    def press(ending):
        tab_to(page, taps.button(page, ending))
        with taps.answer(page, ending):
            keys.press("Enter")

    def pick(ending, seat):
        tab_to(page, taps.choice(page, ending, seat))
        with taps.answer(page, ending):
            keys.press("Enter")

    def enter(control):
        tab_to(page, control)
        keys.press("Enter")

    tab_to(page, taps.field(page, "/rooms", "name"))
    keys.type("Hana")
    enter(taps.choice(page, "/rooms", "table", "style"))
    expect_phase("lobby", page)
    others = [server.phone(name).join(urlsplit(page.url).path) for name in ("Ann", "Bob", "Cat")]
    others.append(server.phone("Dan").join(others[0].home))
    expect_text("Dan", page)
    press("/advance")
    go_on("deal", page, tap=enter)
    enter(taps.card(page).locator("> summary"))
    expect(taps.role_name(page)).to_be_visible()
    keys.press("Escape")
    expect(taps.role_name(page)).to_be_hidden()
    pick("/order", 5)
    for other in others:
        other.act("/order", target="nobody")
    press("/advance")
    expect_phase("day", page)
    go_on("news", page, tap=enter)
    pick("/vote", 4)
    expect_text("Your vote: Cat", page)
    for other in others[:3]:
        other.act("/vote", target=1)
    expect(taps.button(page, "/advance")).to_be_visible()
    press("/advance")
    expect_phase("over", page)
    go_on("news", page, tap=enter)
    expect_text(re.compile(r"Hana\s+Mafioso"), page)
