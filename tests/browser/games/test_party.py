"""Seven people and a TV play a Party game. Four have a browser, and the rest play over HTTP."""

import pytest
from playwright.sync_api import expect

from tests.browser import taps
from tests.browser.chromium import NARROW, TV
from tests.browser.pages.test_screen import LISTEN
from tests.browser.taps import expect_floor, expect_phase, expect_text, go_on
from tests.phones import Party

pytestmark = pytest.mark.usefixtures("no_tap_guard")


def expect_stage(stage, *pages):
    for page in pages:
        expect(page.locator("main")).to_have_attribute("data-stage", stage)


def test_seven_finish_a_party_game_with_a_tie_in_it(browsers, server):
    party = Party(server, 7)
    phones = [
        browsers.of(player, language=language, **NARROW)
        for player, language in zip(party.players, ("en", "en", "ru", "en"), strict=False)
    ]
    hana, ann, bob, cat = phones
    dan, eve, fay = others = party.players[4:]
    screen = browsers.open(**TV)
    screen.add_init_script(LISTEN)
    screen.goto(f"{party.home}/screen")
    screen.get_by_label("Narrator and sound").check()
    taps.go_to(hana, "Set-up")
    with taps.answer(hana, "/setup/style"):
        hana.get_by_role("button", name="Party").click()
    hana.get_by_role("link", name="Done").click()
    taps.send(hana, "/advance")
    expect_stage("deal", screen, *phones)
    for phone in phones:
        taps.send(phone, "/done")
    for other in others:
        other.act("/done")

    expect_floor("Hana", screen, hana, ann)
    expect_text("You speak next", ann)
    expect(taps.button(hana, "/done")).to_be_in_viewport()
    expect(screen.locator("#headline time")).to_be_visible()
    taps.unfold(cat, "/note")
    taps.field(cat, "/note", "text").fill("Typed through two speeches")
    taps.send(hana, "/done")
    expect_text("It is your turn to speak", ann)
    server.wait(30)
    expect_text("Вам слово", bob)
    taps.choice(cat, "/note", "doctor", "signature").check()
    taps.send(cat, "/note")
    cat.locator("#my-note > summary").click()
    taps.send(hana, "/skip")

    expect_stage("vote", screen, *phones)
    for phone, target in zip(phones, (4, 1, 1, 1), strict=True):
        taps.vote(phone, target)
    for other, target in zip(others, (4, 4, "nobody"), strict=True):
        other.act("/vote", target=target)
    taps.send(hana, "/advance")
    for page in (screen, ann):
        expect(page.locator("#headline .narration")).to_contain_text("Hana, Cat")
    expect(bob.locator("#headline .floor")).to_be_in_viewport()  # he had scrolled to the ballot
    for accused in (hana, cat):
        taps.send(accused, "/done")
    expect_stage("runoff", screen, *phones)
    expect(taps.field(bob, "/vote", "target")).to_have_count(2)
    for phone, target in zip(phones, (4, 1, 1, 1), strict=True):
        taps.vote(phone, target)
    for other in others:
        other.act("/vote", target=4)
    taps.send(hana, "/advance")
    expect_text("This is your last word", cat)
    taps.send(cat, "/done")

    expect_phase("night", screen, *phones)
    expect_text("Cat's card is turned over. It says: Civilian", screen)
    taps.skip_scenes(screen)
    go_on("fate", cat)
    go_on("news", *phones)
    for phone, target in ((hana, 7), (ann, 1), (bob, 2)):
        taps.order(phone, target)
    for other in (dan, eve):
        other.act("/order", target=1)
    taps.send(hana, "/advance")
    expect_text("Waiting for: Fay", screen, ann)
    taps.send(hana, "/wait")
    fay.act("/order", target=1)
    taps.send(hana, "/advance")

    go_on("news", *phones)
    expect_text("Typed through two speeches", screen)
    taps.skip_scenes(screen)
    expect_floor("Ann", screen, hana)
    hana.close()  # the host's phone dies
    expect_text("Говорит Ann", bob)
    for speaker in ("Bob", "Dan", "Eve", "Hana"):
        server.wait(45)
        expect_floor(speaker, screen)
    server.wait(30)
    expect_stage("vote", screen, ann)
    taps.unfold(ann, "/lend")
    taps.send(ann, "/lend")
    expect_text("Ann asks for the host's button", screen, cat)
    server.wait(60)
    for phone in (ann, bob):
        taps.vote(phone, 1)
    eve.act("/vote", target=1)
    taps.send(ann, "/advance")
    server.wait(15)
    expect_stage("lastword", screen, ann)
    taps.send(ann, "/advance")
    expect_phase("over", screen, *phones[1:])
    go_on("news", ann)
    expect_text("You won!", ann)

    screen.wait_for_function("() => spoken.some(({ text }) => text === 'The town wins')")
    spoken = [line["text"] for line in screen.evaluate("spoken")]
    assert sum(line.startswith("Hana, Cat") for line in spoken) == 1, "the narrator names the tied"
    for line in ("Eve has the floor.", "Cat has the last word."):
        assert spoken.count(line) == 1, spoken
