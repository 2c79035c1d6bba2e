"""Games with fewer phones than players."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser import taps
from tests.browser.chromium import NARROW
from tests.browser.taps import expect_phase, expect_text, go_on
from tests.phones import Party

FIVE = ["Hana", "Ann", "Bob", "Cat", "Dan"]

pytestmark = pytest.mark.usefixtures("no_tap_guard")


def night_turn(page, name, target):
    taps.take_phone(page, name)
    taps.order(page, target)
    expect(taps.marked(page, "/order")).to_have_attribute("value", str(target))
    taps.put_down(page)


def morning_turn(page, name):
    """Returns what the player's card says."""
    taps.take_phone(page, name)
    sheet = taps.open_card(page).locator(".sheet")
    expect(sheet).to_be_visible()
    said = sheet.inner_text()
    taps.put_down(page)
    return said


def test_five_finish_a_party_game_on_one_phone(browsers):
    phone = browsers.open("/", **NARROW)
    taps.make_room(phone, "Hana")
    taps.add_guests(phone, *FIVE[1:])
    taps.go_to(phone, "Set-up")
    with taps.answer(phone, "/setup/style"):
        phone.get_by_role("button", name="Party").click()
    phone.get_by_role("link", name="Done").click()
    taps.send(phone, "/advance")

    roles = []
    for name in FIVE:
        taps.take_phone(phone, name)
        roles.append(taps.read_dealt_card(phone))
        taps.put_down(phone)
    assert roles == ["Mafioso", "Commissar", "Civilian", "Civilian", "Civilian"]
    taps.expect_floor("Hana", phone)
    taps.send(phone, "/advance")
    taps.expect_floor("Ann", phone)
    taps.send(phone, "/skip")
    taps.enter_votes(phone, {1: 5, 2: 5, 3: 5, 4: "nobody", 5: 1})
    taps.expect_tally(5, 3, 5, phone)
    taps.send(phone, "/advance")
    expect(phone.locator("main")).to_have_attribute("data-stage", "lastword")
    taps.send(phone, "/advance")

    expect_phase("night", phone)
    go_on("news", phone)
    for name, target in (("Hana", 4), ("Ann", 1), ("Bob", 2)):
        night_turn(phone, name, target)
    taps.take_phone(phone, "Cat")
    taps.unfold(phone, "/note")
    taps.choice(phone, "/note", "commissar", "signature").check()
    taps.send(phone, "/note", text="Hana smells of gunpowder")
    phone.locator("#my-note > summary").click()
    taps.order(phone, 1)
    taps.put_down(phone)
    expect_text("This phone has gone round", phone)
    taps.send(phone, "/advance")

    expect_phase("day", phone)
    expect_text("Cat was killed", phone)
    go_on("news", phone)
    cards = {name: morning_turn(phone, name) for name in FIVE[:3]}
    assert re.search("Hana.*mafia", cards["Ann"], re.S | re.I), cards["Ann"]
    expect_text("Hana smells of gunpowder", phone)  # notes wait until the phone has gone round
    taps.send(phone, "/skip")
    taps.enter_votes(phone, {1: 2, 2: 1, 3: 1})
    taps.send(phone, "/advance")
    expect(phone.locator("main")).to_have_attribute("data-stage", "lastword")
    taps.send(phone, "/advance")

    expect_phase("over", phone)
    go_on("news", phone)
    expect(phone.get_by_role("heading", level=1)).to_contain_text(re.compile("town", re.I))
    phone.get_by_role("link", name="Every role").click()
    expect_text(re.compile(r"Hana\s+Mafioso.*Ann\s+Commissar", re.S), phone)
    phone.get_by_role("link", name="Back to the game").click()
    taps.send(phone, "/advance")
    expect_phase("lobby", phone)
    expect(phone.locator("#roster .name > bdi")).to_have_text(FIVE)


def open_seat(host, name):
    taps.go_to(host, "Desk")
    host.get_by_role("link", name=name).first.click()
    expect(host.get_by_role("heading", level=1)).to_have_text(name)


def test_of_nine_on_six_phones_one_moves_onto_a_neighbours_and_one_onto_their_own(browsers, server):
    party = Party(server, 6, roles={"mafioso": 2, "commissar": 1, "doctor": 1})
    languages = ["en", "en", "ru", "en", "ru", "en"]
    hana, ann, bob, cat, dan, eve = (
        browsers.of(player, language=language, **NARROW)
        for player, language in zip(party.players, languages, strict=True)
    )
    taps.add_guests(bob, "Бабушка Александра", "Миша")
    taps.add_guests(eve, "Kim")
    expect_text("Kim", hana)
    taps.send(hana, "/advance")

    expect_phase("night", hana, ann, bob, cat, dan, eve)
    go_on("deal", hana, ann, cat, dan)
    expect(taps.role_name(cat)).to_have_text("Doctor")
    for phone, target in ((hana, 9), (ann, 9), (dan, 1)):
        taps.order(phone, target)
    for phone, name in (
        (bob, "Bob"),
        (bob, "Бабушка Александра"),
        (bob, "Миша"),
        (eve, "Eve"),
        (eve, "Kim"),
    ):
        taps.take_phone(phone, name)
        expect(hana.locator(".holders")).to_contain_text(name)
        taps.read_dealt_card(phone)
        go_on("deal", phone)
        taps.order(phone, 1)
        taps.put_down(phone)

    cat.close()  # a flat battery
    open_seat(hana, "Cat")
    taps.unfold(hana, "/share")
    taps.submit(taps.form(hana, "/share").get_by_role("button", name="Dan"), "/share")
    expect_text("It lapses unless somebody approves", hana)
    expect_text("move Cat onto Dan's phone", ann)
    taps.submit(ann.get_by_role("button", name="Approve"), "/approve")
    taps.take_phone(dan, "Cat")
    assert taps.read_dealt_card(dan) == "Доктор"
    go_on("deal", dan)
    taps.order(dan, 3)
    taps.put_down(dan)
    hana.get_by_role("link", name="Back to the game").click()
    expect_text("9 of 9", hana)
    taps.send(hana, "/advance")

    phones = [hana, ann, bob, dan, eve]
    expect_phase("day", *phones)
    expect_text("Kim was killed", hana, eve)
    go_on("news", *phones)
    assert "Hana" in morning_turn(bob, "Bob")
    for phone, name in (
        (bob, "Бабушка Александра"),
        (bob, "Миша"),
        (dan, "Cat"),
        (dan, "Dan"),
        (eve, "Eve"),
    ):
        morning_turn(phone, name)
    taps.enter_votes(bob, {3: 2, 7: 2, 8: 2})
    taps.enter_votes(dan, {4: 2, 5: 2})
    taps.enter_votes(eve, {6: 1})
    taps.vote(hana, 3)
    taps.vote(ann, 3)
    taps.expect_tally(2, 5, 5, *phones)

    open_seat(hana, "Миша")
    hana.get_by_text("Move to a phone of their own").click()
    taps.send(hana, "/ticket")
    taps.submit(ann.get_by_role("button", name="Approve"), "/approve")
    expect(hana.get_by_role("img", name="QR code of this link")).to_be_visible()
    link = urlsplit(hana.get_by_label("Give this link").input_value())
    misha = browsers.open(f"{link.path}?{link.query}", "ru", **NARROW)
    taps.send(misha, "/recover")
    go_on("news", misha)
    expect(misha.locator("form.ballot")).to_have_attribute("data-mine", "2")
    expect(taps.field(bob, "/vote", "voter")).not_to_contain_text("Миша")


def test_a_referee_runs_a_game_in_which_no_player_has_a_phone(browsers):
    page, visited = browsers.open("/", **NARROW), []
    page.on("request", lambda request: request.method == "GET" and visited.append(request.url))
    taps.make_room(page, "Rita")
    taps.send(page, "/setup/referee")
    taps.add_guests(page, *FIVE)
    taps.send(page, "/advance")

    page.get_by_role("link", name="Show each player their role").click()
    roles = []
    for name in FIVE:
        page.get_by_role("link", name=f"Next: {name}").click()
        if not roles:
            page.go_back()
            expect(page.get_by_text("I am the referee")).to_be_visible()
            page.go_forward()
        expect(page.get_by_role("heading", level=1)).to_have_text(f"Only for {name}")
        roles.append(taps.read_dealt_card(page))
        page.get_by_role("link", name="Done, hide it").click()
    assert roles == ["Mafioso", "Commissar", "Doctor", "Civilian", "Civilian"]
    page.get_by_text("I am the referee").click()
    page.get_by_role("link", name="Back to the game").click()

    def night(**targets):
        """The page opens one call at a time. Returns the order in which it woke the players."""
        woken, call = [], page.locator(".calls details[open]")
        while targets:
            expect(call).to_have_count(1)
            name = call.locator("summary .detail").inner_text().strip("\u2068\u2069")
            taps.submit(call.locator(f'[name=target][value="{targets.pop(name)}"]'), "/order")
            expect(call.locator("summary", has_text=name)).to_have_count(0)
            woken.append(name)
        expect(call).to_have_count(0)
        taps.send(page, "/advance")
        expect_phase("day", page)
        go_on("news", page)
        return woken

    order = night(Hana=5, Ann=1, Bob=2)
    page.get_by_text("What they learned in the night").click()
    expect(page.locator("[id^=tidings] .facts")).to_contain_text(re.compile("Ann.*Hana is Mafia"))
    taps.enter_votes(page, dict.fromkeys(range(1, 5), "nobody"))
    taps.close_undecided(page)
    expect_phase("night", page)
    go_on("news", page)
    assert night(Hana=4, Ann=3, Bob=1) == order
    taps.enter_votes(page, {1: 2, 2: 1, 3: 1})
    taps.send(page, "/advance")

    expect_phase("over", page)
    go_on("news", page)
    page.get_by_role("link", name="Every role").click()
    expect_text(re.compile(r"Hana\s+Mafioso.*Ann\s+Commissar", re.S), page)
    assert not [url for url in visited if "/desk/" in url]
