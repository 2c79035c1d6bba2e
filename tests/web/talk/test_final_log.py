"""A game's final log: the way to it, and what was still waiting when the game ended."""

import re

import pytest

from mafia.web.routes import log as log_routes
from tests.store import stored


@pytest.mark.parametrize("phase", ["night", "dawn"])
def test_a_stopped_nights_orders_are_logged_and_not_carried_out(forum, phase):
    for player, target in zip(forum.players, (5, 1, "nobody"), strict=False):
        player.do("/order", target=target)
    if phase == "dawn":
        forum.advance()
    assert forum.host.get().phase == phase
    forum.host.do("/stop", "desk")
    log = forum.players[3].get("log").text.partition("Night 1")[2]
    assert "Cat passes." in log
    assert "Bob checks Ann. But the game ends first." in log
    assert "Ann goes to kill Eve for the team. But the game ends first." in log
    assert "Word comes back" not in log
    assert "was killed" not in log


def test_a_removal_that_ends_the_game_leaves_the_nights_answers_in_the_log(gather, reused_site):
    reused_site.slots = [4, 0, 1, 2, 3]
    party = gather(5).deal()
    party.players[2].do("/order", target=4)
    party.players[4].do("/order", target=3)
    party.host.do("/penalty", "desk/2", {"penalty": "remove"})
    log = party.host.get("log").text
    assert "Dan suspects Bob. Bob checks Cat. But the game ends first." in log


def test_notes_that_were_waiting_are_in_the_final_log_but_a_returned_one_is_not(forum_day):
    ann, bob, cat = forum_day.players[:3]
    ann.do("/note", signature="doctor", text="Too late")
    bob.do("/note", signature="doctor", text="Too rude")
    forum_day.host.do("/desk/2/return", "desk", remark="Manners")
    forum_day.host.do("/stop", "desk")
    log = cat.get("log").text
    assert "still waiting when the game ended: Signed “Doctor”: Too late Download" in log
    assert "Too rude" not in log
    assert "Manners" not in log


def test_the_next_lobby_leads_to_the_end_of_the_last_game(gather):
    party, link = gather(5), r'href="([^"]+)">How the last game ended'
    ann = party.players[1]
    assert not re.search(link, ann.get().html)
    party.deal().night()
    assert party.day(1).phase == "over"
    party.advance()
    assert "Hana Mafioso" in ann.get(re.search(link, ann.get().html)[1]).text


@pytest.mark.parametrize(("over", "way"), [(False, "prev"), (True, "next")])
def test_a_long_log_is_paged_and_each_line_is_on_one_page(forum_day, monkeypatch, over, way):
    monkeypatch.setattr(log_routes, "PAGE", 5)
    ann = forum_day.players[0]
    for n in range(12):
        ann.do("/vote", target=2 + n % 2, reason=f"Reason {n}")
    if over:
        forum_day.host.do("/stop", "desk")
    pages = [ann.get("log").html]
    while link := re.search(f'rel="{way}" href="([^"#]+)', pages[-1]):
        pages.append(ann.get(link[1]).html)
    logs = [page.partition('id="log"')[2] for page in (pages if over else reversed(pages))]
    assert re.findall(r"Reason (\d+)", "".join(logs)) == [str(n) for n in range(12)]
    assert max(log.count("<li class=") for log in logs) == 5
    assert "<li class=" in ann.get(f"{'games/1' if over else 'log'}?from=9999").html


@pytest.mark.parametrize("damage", ["games SET state = '{'", "events SET body = '[]'"])
def test_a_damaged_past_game_says_so_and_blames_nothing_else(forum_day, damage):
    forum_day.host.do("/stop", "desk")
    forum_day.advance()
    stored.query(forum_day.site.instance, f"UPDATE {damage}")
    forum_day.advance()
    for address in ("games/1", "games/1/talk/everyone", "games/1/log.md"):
        page = forum_day.host.get(address)
        assert page.status == 409 and "The record of game 1 is damaged" in page.text
        assert "delete" not in page.html.lower() and "Back to the game" in page.text
    assert forum_day.host.get().phase == "day"
