"""The night's extra list, as phones are shown it."""

import re

import pytest

from tests.store import stored

ROLES = {"don": 1, "mafioso": 1, "commissar": 1, "doctor": 1}


@pytest.fixture
def party(gather):
    """Night 1 for Hana (host, don), Ann (mafioso), Bob (commissar), Cat (doctor) and three more."""
    return gather(7, "table", ROLES).deal()


def lists(page):
    """The night's lists as drawn, but for the names, the held tasks, and the tokens and keys."""
    html = re.search(r'<div class="lists">.*<fieldset class="ballot"', page.html, re.S)[0]
    html = re.sub(r'<button[^>]* value="\d+" aria-pressed="false">.*?</button>', "a name", html)
    held = r'(data-secret data-holds="only">.*?</summary>\s*<p><span[^>]*>).*?(?=</span></p>)'
    html = re.sub(held, r"\1a task", html, flags=re.S)
    return re.sub(r'"(csrf_token|key)" value="[^"]+"', "", html)


def test_every_phone_is_shown_the_same_two_lists(party):
    pages = [player.get() for player in party.players]
    assert len({lists(page) for page in pages}) == 1
    for seat, page in enumerate(pages, 1):
        others = [*(str(n) for n in range(1, 8) if n != seat), "nobody"]
        assert page.form("/first-choice").options["target"] == others
        assert page.form("/order").options["target"] == others


def test_a_line_up_without_a_second_choice_has_one_list(table):
    for player in table.players:
        assert not player.get().find("/first-choice")
        assert player.forge("first-choice", target="nobody").status == 422


def test_the_extra_list_is_marked_and_folded_once_answered_and_moves_no_count(party):
    for player in party.players[:5]:
        assert re.search(r'<details id="first-[^>]* open>', player.get().html)
        page = player.do("/first-choice", target=7)
        assert not re.search(r'<details id="first-[^>]* open>', page.html)
        assert (page.form("/first-choice").pressed, page.form("/order").pressed) == (["7"], [])
    assert "0 of 7 have chosen" in party.host.get("screen").text
    party.host.do("/order", target=6)
    assert "1 of 7 have chosen" in party.host.get("screen").text


def test_the_don_searches_on_the_first_list_and_kills_on_the_second(party):
    party.host.do("/first-choice", target=3)
    party.night({1: 7, 2: 7})
    assert [seat.number for seat in stored.game(party).seats if seat.fate] == [7]
    assert "Last night Bob: the Commissar" in party.host.get("role").text


def test_a_refusal_reads_the_same_on_every_phone(party):
    def refusal(player, target):
        answer = player.attempt("/first-choice", target=target)
        return answer.status, re.search(r'role="alert">\s*<p>\s*(.*?)\s*</p>', answer.html, re.S)[1]

    players = party.players[:5]
    assert {refusal(player, player.seat) for player in players} == {
        (422, "Nobody can aim a night action at themselves.")
    }
    assert len({refusal(player, 30) for player in players}) == 1


def test_an_answer_to_either_list_after_dawn_is_told_that_it_came_too_late(party):
    eve = party.players[5]
    page = eve.get()
    party.night()
    for ending in ("/order", "/first-choice"):
        late = eve.send(page.form(ending), target=1)
        assert late.status == 409 and "Your choice for the night came too late." in late.text


def test_a_trust_is_shown_nowhere_until_the_final_log(party):
    eve, told = party.players[5], "Eve trusts Hana."
    eve.do("/first-choice", target=1)
    assert party.night().phase == "day"
    for phone in (eve, party.host):
        for page in ("", "log", "role", "screen", "desk", "games/1", "games/1/log.md"):
            assert "trusts" not in phone.get(page).text
    party.host.do("/stop", "desk")
    assert told in eve.get("games/1").text and told in eve.get("games/1/log.md").html


def test_the_extra_list_stays_after_the_don_is_executed(party):
    party.night()
    assert party.day(1).phase == "night"
    assert [bool(player.get().find("/first-choice")) for player in party.players] == [
        False,
        *[True] * 6,
    ]


def test_the_referee_still_waits_for_a_don_between_the_two_lists(gather):
    party = gather(7, "table", ROLES, referee=True).deal()
    don = party.players[0]
    don.do("/first-choice", target=3)
    assert "Yet to answer: 7." in party.host.get().text
    don.do("/order", target=7)
    assert "Yet to answer: 5." in party.host.get().text  # the don has answered for the mafioso too


@pytest.fixture
def robbed(gather):
    """Night 2 for Hana (don), Ann (doctor), Bob (a thief with a stolen save) and three more."""
    party = gather(6, "table", {"don": 1, "doctor": 1, "thief": 1}).deal()
    party.night({2: 4, 3: 2})
    assert party.day("nobody").phase == "night"
    return party


def test_a_thiefs_save_on_the_first_list_is_not_cancelled_by_the_second(robbed):
    thief = robbed.players[2]
    assert "1. Choose whom to save or 2. Choose whom to rob" in thief.get().text
    assert "1. Choose whom to save 2. Name a suspect" in thief.do("/first-choice", target=6).text
    assert robbed.night({1: 6, 3: 2}).headlines == ["Nobody died in the night"]


def test_a_thief_who_passes_on_the_save_robs(robbed):
    thief = robbed.players[2]
    thief.do("/first-choice", target="nobody")
    robbed.night({2: 4, 3: 2})
    assert stored.game(robbed).seat(3).uses["protect"] == 2


def test_a_thiefs_lists_look_like_anyones_whichever_way_they_are_answered(robbed):
    def look(page):
        html = re.sub(
            r'<button[^>]* value="\d+" aria-pressed="true">.*?</button>', "X", lists(page)
        )
        return html.replace("a name", "").split()

    taps = [("/order", 5), ("/first-choice", 6), ("/order", 5), ("/first-choice", "nobody")]
    for form, target in taps:
        thief, *others = (look(phone.do(form, target=target)) for phone in robbed.players[2::-1])
        assert others == [thief, thief]
