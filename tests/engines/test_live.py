"""A short Live game by taps and keys."""

from selenium.webdriver.common.keys import Keys

from tests.engines.browser import button, choice
from tests.engines.test_game import expect
from tests.phones import Party

TOWN, TEAM = "#line-everyone-text", "#line-team-mafia-text"
IS_IN_SIGHT = """
const { top, bottom } = document.querySelector(arguments[0]).getBoundingClientRect();
const talk = document.getElementById("talk").getBoundingClientRect();
return top >= talk.top - 1 && bottom <= talk.bottom + 1"""
PAGE_SCROLLS = "return document.documentElement.scrollHeight > innerHeight"


def expect_in_sight(selector, *phones):
    for phone in phones:
        phone.expect(selector)
        phone.until(lambda phone=phone: phone.run(IS_IN_SIGHT, selector), f"{selector} in sight")


def vote(phone, seat):
    phone.tap(f"#pile-{seat} summary")
    phone.tap(f"#pile-{seat} .cast")
    phone.expect_no(f"#pile-{seat} .sheet")


def test_two_phones_talk_and_vote_through_a_live_game(launch, server, album):
    """Hana is the mafioso, and Ann the commissar. Bob, Cat and Dan play over HTTP."""
    party = Party(server, 5, "live").deal()
    phones = hana, ann = [launch().sign_in(player) for player in party.players[:2]]
    bob, cat, dan = others = party.players[2:]
    hana.expect_text("Mafioso", "#faces")
    hana.photograph(album / "01-deal.png")
    for phone in phones:
        phone.run("window.neverReloaded = true")
        phone.tap(button("/done"))
    for player in others:
        player.act("/done")

    expect("main[data-stage=vote]", *phones)
    ann.type(TOWN, f"Good morning, @Hana{Keys.ENTER}")
    expect_in_sight("#line-everyone-1", *phones)
    assert ann.value(TOWN) == ""
    form = bob.get().form("/talk/everyone")
    for n in range(2, 21):
        bob.submit(form, text=f"Line {n}", key=None)
    expect_in_sight("#line-everyone-20", *phones)
    hana.photograph(album / "02-talk.png")

    hana.run("document.getElementById('line-everyone-3').scrollIntoView({ block: 'center' })")
    bob.submit(form, text="While Hana reads", key=None)
    hana.expect("#latest")
    expect_in_sight("#line-everyone-3", hana)
    hana.photograph(album / "03-scrolled-up.png")
    hana.tap("#latest")
    expect_in_sight("#line-everyone-21", hana)

    server.wait(1)  # at the same moment, a page puts votes before lines
    ann.tap("#pile-5 summary")
    bob.act("/vote", target=5)
    ann.expect_text("1 vote: Bob", "#pile-5 .sheet")
    ann.photograph(album / "04-sheet.png")
    ann.tap("#pile-5 .cast")
    vote(hana, 5)
    for player in (cat, dan):
        player.act("/vote", target=5)
    expect(".bar.urgent", *phones)
    ann.photograph(album / "05-last-call.png")
    server.wait(15)

    expect("main[data-phase=night]", *phones)
    hana.type(TEAM, f"Cat is next{Keys.ENTER}")
    expect_in_sight("#line-team-mafia-1", hana)
    for phone, seat in ((hana, 4), (ann, 1)):
        phone.tap(choice("/order", seat))
        phone.expect(choice("/order", seat) + "[aria-pressed=true]")
    hana.photograph(album / "06-night.png")
    for player in (bob, cat):
        player.act("/order", target="nobody")
    server.wait(15)

    expect("main[data-phase=day]", *phones)
    ann.expect_text("Hana", ".learned")
    ann.photograph(album / "07-morning.png")
    vote(ann, 1)
    ann.expect_text("^1$", "#pile-1 .tally")
    bob.act("/vote", target=1)
    vote(hana, 2)
    expect(".bar.urgent", *phones)
    server.wait(15)

    expect("main[data-phase=over]", *phones)
    ann.expect_text("You won!")
    ann.photograph(album / "08-end.png")
    assert "Cat is next" not in ann.text()
    assert all(phone.run("return window.neverReloaded") for phone in phones)
    assert not any(phone.run(PAGE_SCROLLS) for phone in phones)
