"""One short game, from the first page to the reveal. It is the browser test of `make test`."""

import re
from collections import Counter
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser import taps
from tests.browser.taps import expect_phase, expect_text, go_on


def on_a_new_phone(browsers, page):
    """Someone closes their browser, and opens their recovery link in another."""
    taps.go_to(page, "Room")
    page.get_by_role("link", name="My recovery code").click()
    page.get_by_text("Show the code").click()
    link = urlsplit(page.get_by_label("Recovery link").input_value())
    page.close()
    page = browsers.open(f"{link.path}?{link.query}")
    taps.send(page, "/recover")
    return page


def test_phones_play_from_the_invite_link_to_the_reveal(browsers, server, no_tap_guard):
    hana = browsers.open("/")
    taps.make_room(hana, "Hana")
    home = urlsplit(hana.get_by_label("Invite link", exact=True).input_value()).path
    phones = [hana]
    for name, language in (("Ann", "en"), ("Борис", "ru")):
        phones.append(browsers.open(home, language))
        taps.send(phones[-1], "/join", name=name)
        expect(phones[-1].locator("#roster")).to_be_visible()
    _, ann, boris = phones
    loads = Counter()
    for phone in phones:
        phone.wait_for_load_state()
        phone.on("load", lambda page: loads.update([page]))
    others = [server.phone(name).join(home) for name in ("Cat", "Фёдор")]
    expect_text("Фёдор", *phones)

    taps.send(hana, "/advance")
    expect_phase("night", *phones)
    go_on("deal", *phones)
    for phone, role in ((hana, "Mafioso"), (ann, "Commissar"), (boris, "Доктор")):
        expect(taps.role_name(phone)).to_be_hidden()
        expect(taps.open_card(phone).get_by_role("heading", name=role)).to_be_visible()
        phone.keyboard.press("Escape")
    taps.unfold(ann, "/note")
    taps.choice(ann, "/note", "commissar", "signature").check()
    taps.send(ann, "/note", text="Hana smells of gunpowder")
    ann.locator("#my-note > summary").click()
    for phone, target in ((hana, 3), (ann, 1), (boris, 2)):
        taps.order(phone, target)
    for other in others:
        other.act("/order", target=1)
    expect_text("5 of 5", hana)
    taps.send(hana, "/advance")

    expect_phase("day", *phones)
    go_on("fate", boris)
    expect_text("Hana smells of gunpowder", *phones)
    expect_text("Борис", hana)
    go_on("news", *phones)
    expect(taps.form(boris, "/vote")).to_have_count(0)
    taps.vote(ann, 4, reason="Just a feeling")
    expect_text("Just a feeling", *phones)
    taps.vote(ann, 1, reason="The note convinced me")
    expect_text("The note convinced me", *phones)
    expect(boris.locator("#pile-4 :is(.voters, .tally)")).to_have_count(0)
    ann.reload()
    expect_text("Your vote: Hana", ann)
    assert loads == {ann: 1}

    ann = phones[1] = on_a_new_phone(browsers, ann)
    go_on("news", ann)
    expect(taps.open_details(ann)).to_contain_text(re.compile("learned.*Hana.*mafia", re.S))
    expect(taps.role_name(ann)).to_have_text("Commissar")
    ann.keyboard.press("Escape")
    taps.vote(hana, 2)
    for other in others:
        other.act("/vote", target=1)
    taps.expect_tally(1, 3, 3, *phones)
    taps.send(hana, "/advance")

    expect_phase("over", *phones)
    go_on("news", *phones)
    expect(ann.get_by_role("heading", level=1)).to_contain_text(re.compile("town", re.I))
    expect_text(re.compile(r"Hana\s+Mafioso"), hana, ann)
    expect_text(re.compile(r"Hana\s+Мафиози"), boris)
    expect_text("You won!", ann)
    taps.send(hana, "/advance")
    expect_phase("lobby", *phones)
    assert len(loads) == 1
    boris.goto(f"{boris.url}/games/1")
    expect_text(re.compile(r"Борис\s+Доктор"), boris)
