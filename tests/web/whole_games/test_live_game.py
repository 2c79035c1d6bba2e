"""A whole Live game with no scripts: every move is a form that the player's own page offers."""

from mafia.rules.clock import LAST_CALL


def choose(player, ending, target):
    form = player.get().form(ending)
    assert str(target) in form.options["target"]
    player.submit(form, target=target)


def test_six_people_play_a_live_game_without_scripts(gather, reused_site):
    party = gather(6, "live", {"mafioso": 1, "commissar": 1, "doctor": 1}).deal()
    hana, ann, bob, cat, dan, eve = everyone = party.players

    def vote(*ballots):
        for player, target in ballots:
            choose(player, "/vote", target)
        reused_site.wait(LAST_CALL)

    assert hana.get().stage == "deal" and "Mafioso" in hana.get().text
    for player in everyone:
        player.act("/done")

    said = ann.do("/talk/everyone", text="Who <b>is</b> it?")
    assert said.response.url.path == party.home and "Who <b>is</b> it?" in said.text
    assert said.form("/talk/everyone").fields["text"] == ""
    too_long = ann.attempt("/talk/everyone", text="a" * 501)
    assert too_long.status == 422 and too_long.form("/talk/everyone").fields["text"] == "a" * 501
    choose(ann, "/vote", "nobody")
    ann.act("/unvote")
    vote(*((player, 5 + player.seat % 2) for player in everyone))
    assert hana.get().stage == "runoff"
    half_said = bob.get().form("/talk/everyone")
    vote(*((player, 6) for player in everyone))

    assert hana.get().phase == "night"
    late = bob.send(half_said, text="One more thing")
    assert late.status == 409 and "One more thing" in late.html
    assert "Dan is next" in hana.do("/talk/team-mafia", text="Dan is next").text
    assert "I was innocent" in eve.do("/talk/dead", text="I was innocent").text
    choose(eve, "/suspect", 1)
    ann.act("/note", signature="commissar", text="Watch the host")
    for player, target in ((hana, 5), (ann, 1), (bob, 2), (cat, 1), (dan, "nobody")):
        choose(player, "/order", target)
    reused_site.wait(LAST_CALL)

    morning = cat.get()
    assert morning.phase == "day" and "Watch the host" in morning.text
    assert "I was innocent" in dan.get().text and not dan.get().find("/vote")
    vote((hana, 2), (ann, 1), (bob, 1), (cat, 1))

    end = cat.get()
    assert end.phase == "over" and "You won!" in end.text
    assert not any(said in end.text for said in ("Dan is next", "I was innocent", "One more thing"))
    assert "Good game" in hana.do("/talk/everyone", text="Good game").text
    assert hana.do("/advance").phase == "lobby"
