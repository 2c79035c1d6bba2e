"""A whole game by taps, from the front page to the reveal."""

from urllib.parse import urlsplit

from tests.engines.browser import TV, button, choice

ADVANCE = "form.advance [type=submit]"


def expect(selector, *browsers):
    for browser in browsers:
        browser.expect(selector)


def go_on(scene, *phones):
    for phone in phones:
        phone.tap(f"#after-{scene}")
        phone.expect_no(f"#after-{scene}")


def test_three_phones_and_a_tv_play_a_party_game_in_two_languages(launch, server, album):
    """Hana is the mafioso, and Борис the commissar. Cat and Dan play over HTTP."""
    phones = hana, boris, ann = launch(), launch(), launch()

    hana.open(server.url).photograph(album / "01-front.png")
    hana.type("#create-name", "Hana")
    hana.tap("#create [value=table]")
    hana.expect("#invite-link")
    link = hana.value("#invite-link")
    boris.open(link).tap("a[hreflang=ru]")
    boris.expect("html[lang=ru]")
    boris.photograph(album / "02-invited-ru.png")
    for phone, player in ((boris, "Борис"), (ann.open(link), "Ann")):
        phone.type("#join-name", player)
        phone.tap(button("/join"))
        hana.expect_text(player, "#roster")
    cat, dan = (server.phone(player).join(urlsplit(link).path) for player in ("Cat", "Dan"))
    boris.expect_text("5 игроков")
    hana.photograph(album / "03-lobby.png")
    boris.photograph(album / "04-lobby-ru.png")
    hana.tap("#menu > summary")
    hana.tap('#menu a[href$="/setup"]')
    hana.tap("[name=style][value=party]")
    hana.expect("[name=style][value=party][aria-pressed=true]")
    hana.photograph(album / "05-set-up.png")
    hana.tap("header .back")
    hana.expect("#invite")
    tv = launch(TV).open(f"{link}/screen")
    everyone = (*phones, tv)
    for browser in everyone:
        browser.run("window.neverReloaded = true")

    hana.tap(ADVANCE)
    expect("main[data-stage=deal]", *everyone)
    hana.photograph(album / "06-deal.png")
    for phone, role in ((hana, "Mafioso"), (boris, "Комиссар")):
        with phone.holding("#sealed > summary"):
            phone.expect_text(role, "#sealed .role-card")
            phone.photograph(album / f"07-card-{role}.png")
        phone.expect_no(".role-card")
    for phone in phones:
        phone.tap(button("/done"))
    server.wait(1)  # a page sets its clock by the server's only when that has moved
    for player in (cat, dan):
        player.do("/done")

    hana.expect("#floor")
    hana.expect_text(r"^0:\d\d$", "#headline .speaker time")
    hana.photograph(album / "08-speech.png")
    server.wait(1)
    hana.tap(button("/done"))
    boris.expect_text("Вам слово")
    boris.photograph(album / "09-speech-ru.png")
    hana.tap(button("/skip"))
    expect("main[data-stage=vote]", *everyone)
    for phone in phones:
        phone.tap(choice("/vote", "nobody"))
        phone.expect(choice("/vote", "nobody") + "[aria-current]")
    for player in (cat, dan):
        player.do("/vote", target="nobody")
    hana.tap(ADVANCE)

    expect("main[data-phase=night]", *everyone)
    go_on("news", *phones)
    boris.tap("#my-note > summary")
    boris.tap('.pick:has([value="commissar"])')
    boris.type("#note-text", "Пахнет порохом")
    for player in (cat, dan):
        player.do("/order", target="nobody")
    for phone, seat in ((hana, 5), (ann, 4)):
        phone.tap(choice("/order", seat))
        phone.expect(choice("/order", seat) + "[aria-pressed=true]")
    boris.photograph(album / "10-note-ru.png")
    boris.tap(button("/note"))
    boris.expect('#note[data-state="sent"]')
    boris.tap("#my-note > summary")
    boris.tap(choice("/order", 1))
    tv.expect_text("5 of 5")
    hana.photograph(album / "11-night.png")
    tv.photograph(album / "12-night-tv.png")
    hana.tap(ADVANCE)

    expect("main[data-phase=day]", *everyone)
    for browser in everyone:
        browser.expect_text("Пахнет порохом")
    boris.photograph(album / "13-morning-ru.png")
    go_on("news", *phones)
    boris.tap(".card > summary")
    boris.expect_text("Hana", ".card .sheet")
    boris.photograph(album / "14-result-ru.png")
    boris.tap(".card > summary")
    hana.tap(button("/skip"))
    ann.tap(choice("/vote", 1))
    ann.type("[name=reason]", "The note convinced me")
    for phone, seat in ((hana, 2), (boris, 1)):
        phone.tap(choice("/vote", seat))
    ann.expect_text("^2$", "#pile-1 .tally")
    ann.tap("#reasoning [type=submit]")
    for phone in phones:
        phone.expect_text("The note convinced me", "#board")
    cat.do("/vote", target=1)
    boris.expect_text("^3$", "#pile-1 .tally")
    ann.photograph(album / "15-vote.png")
    boris.photograph(album / "16-vote-ru.png")
    tv.photograph(album / "17-vote-tv.png")
    hana.tap(ADVANCE)
    hana.expect("main[data-stage=lastword]")
    hana.tap(button("/done"))

    expect("main[data-phase=over]", *everyone)
    ann.photograph(album / "18-verdict.png")
    go_on("news", *phones)
    ann.expect_text("You won!")
    boris.expect_text("Hana Мафиози")
    ann.photograph(album / "19-end.png")
    boris.photograph(album / "20-end-ru.png")
    assert [browser.run("return window.neverReloaded") for browser in everyone] == [True] * 4
