"""The Party style, and the mishaps of the host's button, over HTTP."""

import re

import pytest

from tests.store import stored


@pytest.fixture
def speaking(gather):
    """Day 1's first speech, by Hana (host, mafioso), before Ann, Bob, Cat and Dan."""
    party = gather(5, "party").deal()
    party.advance()
    return party


def button(page):
    return re.search(r'id="advance-.*?<(?:button|summary)[^>]*>(.*?)<', page.html, re.S)[1]


def tie(party):
    party.host.do("/skip")
    for player, target in zip(party.players, (2, 3, 2, 3, "nobody"), strict=True):
        player.do("/vote", target=target)
    return party.advance()


def test_the_button_names_each_stage_that_comes_next(gather):
    party = gather(5, "party").deal()
    page, seen = party.host.get(), []
    while page.phase == "day":
        seen.append((page.stage, button(page)))
        for player in party.players if page.stage in ("vote", "runoff") else ():
            split = (2, 3, 2, 3, "nobody")[player.seat - 1]
            player.do("/vote", target=split if page.stage == "vote" else 2)
        page = party.advance()
    assert seen == [
        ("deal", "Start the game"),
        *[("speech", "Next speaker")] * 4,
        ("speech", "Open the vote"),
        ("vote", "Close the vote"),
        ("defence", "Next speaker"),
        ("defence", "Open the run-off"),
        ("runoff", "Close the run-off"),
        ("lastword", "Carry out the sentence"),
    ]
    assert (page.stage, button(page)) == (None, "End the night")
    assert "Ann gets 5 votes" in page.text and "Bob gets 2 votes" not in page.text
    assert "Ann's card is turned over. It says: Commissar" in page.text


def test_a_table_day_is_still_one_vote(table):
    page = table.night()
    assert (page.stage, page.find("/done"), page.find("/skip")) == ("vote", [], [])


def test_the_game_starts_when_the_last_player_knows_their_role(gather):
    party = gather(4, "party").deal()
    for player in party.players[:3]:
        page = player.do("/done")
    assert "Waiting for: Cat" in page.text and not page.find("/done")
    assert party.players[3].do("/done").stage == "speech"


def test_the_speaker_is_told_the_next_is_warned_and_everyone_sees_the_floor(speaking):
    hana, ann, bob = speaking.players[:3]
    hana.do("/done")
    assert "It is your turn to speak" in ann.get().text and ann.get().find("/done")
    assert "You speak next" in bob.get().text and not bob.get().find("/done")
    for page in (hana.get(), hana.get("screen"), hana.get("desk"), bob.get("rules")):
        assert "Ann has the floor" in page.text and 'data-style="countdown"' in page.html
    assert hana.get("screen").stage == "speech"
    assert "not your turn" in bob.forge("done").text


def test_a_new_speaker_refuses_a_late_button_but_not_a_half_typed_note(speaking, reused_site):
    advance, note = speaking.host.get().form("/advance"), speaking.players[3].get().form("/note")
    reused_site.wait(45)
    assert speaking.host.send(advance).status == 409
    assert speaking.players[3].send(note, signature="commissar", text="Psst").status == 200
    assert stored.game(speaking).speaker == 2


def test_a_vote_meant_for_the_first_round_is_not_counted_in_the_run_off(gather):
    party = gather(5, won_by="most", first_phase="day", referee=True).deal()
    late = party.players[4].get().form("/vote")
    for player in party.players[:4]:
        player.do("/vote", target=player.seat % 2 + 2)
    assert party.advance().stage == "runoff"
    assert party.players[4].send(late, target=2).status == 409
    assert party.players[4].get().form("/vote").options["target"] == ["2", "3"]


def test_a_restart_resumes_the_speech_with_its_time(site):
    host = site.phone("Hana").create()
    host.do("/setup/style", "setup", style="party")
    host.do("/bots", having={"count": 6})
    host.do("/advance")
    before = re.findall(r"<time[^>]*>", host.do("/done").html)
    site.now += 20
    site.restart()
    assert (host.get().stage, re.findall(r"<time[^>]*>", host.get().html)) == ("speech", before)


def test_no_page_or_export_speaks_of_a_majority_or_forbids_a_claim(speaking):
    tie(speaking)
    pages = [speaking.players[1].get(address) for address in ("", "log", "role", "screen")]
    assert "Day 1: Whoever gets the most votes is executed" in pages[1].text
    assert re.search(r"Ann Hana, Bob 2\b", pages[0].text)
    assert "You may say that you have any role" in pages[2].text
    speaking.host.do("/stop", "desk")
    pages += [speaking.host.get(address) for address in ("rules", "games/1/log.md")]
    for page in pages:
        assert not re.search(r"majority|Votes needed|\d votes execute|Do not tell", page.text)
    for told in ("the most votes is executed", "Hana has the floor", "It is a tie: Ann, Bob"):
        assert told in pages[-1].text
    assert "speaks in turn, for 30 seconds" in pages[-2].text


def test_every_stage_reads_in_russian(speaking):
    tie(speaking)
    text = speaking.players[1].get(f"{speaking.home}?lang=ru").text
    assert "Голосов поровну: Ann, Bob. Ann говорит в свою защиту" in text and "У меня всё" in text


def test_a_party_suggests_nobody_for_immunity(table, reused_site):
    table.host.do("/stop", "desk")
    assert "immune on night 1" in table.advance().text
    table.host.do("/setup/style", "setup", style="party")
    reused_site.phone("Zed").join(table.home)
    assert "immune on night 1" not in table.host.get().text
    table.deal().host.do("/stop", "desk")
    assert "immune on night 1" not in table.advance().text


def test_a_last_call_shows_who_is_awaited_and_is_taken_back(table, reused_site):
    for player in table.players[:3]:
        player.do("/order", target=5)
    table.advance()
    for page in (table.players[1].get(), table.host.get("screen")):
        assert "Waiting for: Cat, Dan" in page.text
    assert table.players[1].forge("wait").status == 403
    table.host.do("/wait")
    reused_site.wait(20)
    assert button(table.host.get()) == "End the night"


def test_a_referee_is_asked_first_only_while_answers_are_missing(gather):
    party = gather(4, referee=True).deal()
    assert "Yet to answer: 4. End it without waiting?" in party.host.get().text
    for player in party.players:
        player.do("/order", target="nobody")
    assert "Yes, end it now" not in party.host.get().text
    party.advance()
    party.players[0].do("/vote", target=2)
    assert "Yet to vote: Bob, Cat, Dan End it without waiting?" in party.host.get().text


@pytest.mark.parametrize("place", ["", "desk"])
@pytest.mark.parametrize("ending", ["/pause", "/extend"])
def test_a_late_pause_or_extra_time_does_not_go_to_the_next_speaker(
    speaking, reused_site, place, ending
):
    form = speaking.host.get(place).form(ending)
    reused_site.wait(45)
    assert speaking.host.send(form).status == 409
