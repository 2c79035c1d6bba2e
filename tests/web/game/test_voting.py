"""The vote board, and the vote count for a forum."""

import re
from html import unescape

import pytest


@pytest.fixture
def day(gather):
    return gather(5, first_phase="day").deal()


def test_the_board_shows_piles_reasons_the_majority_and_who_has_yet_to_vote(day):
    _host, ann, bob, cat, dan = day.players
    ann.do("/vote", target=1, reason="Shifty")
    bob.do("/vote", target=1)
    cat.do("/vote", target="nobody")
    page = dan.get()
    assert "3 votes execute" in page.text
    assert page.piles == {"Hana": "2/3 Ann, Bob", "No execution": "1/3 Cat"}
    assert "Yet to vote: Hana, Dan Ann → Hana Shifty" in page.text


def test_a_changed_vote_moves_and_stays_in_the_history(day):
    ann = day.players[1]
    ann.do("/vote", target=1, reason="First thought")
    page = ann.do("/vote", target=3)
    assert page.piles == {"Bob": "1/3 Ann"}
    assert "Ann → Hana First thought Ann withdraws their vote (Hana). Ann → Bob" in page.text


def test_a_double_tap_casts_one_vote(day):
    ann = day.players[1]
    form = ann.get().form("/vote")
    ann.send(form, target=1)
    page = ann.send(form, target=1)
    assert (page.status, page.piles) == (200, {"Hana": "1/3 Ann"})
    assert "You have already voted" in ann.send(form, target=3).text


def test_a_plurality_executes_nobody_and_the_evening_tells_the_count(day):
    for player, target in zip(day.players, (2, 1, 1, 5, "nobody"), strict=True):
        player.do("/vote", target=target)
    text = day.advance().text
    assert "Hana gets 2 votes, from Ann, Bob." in text
    assert "There was no majority" in text


def test_voters_for_a_removed_player_are_told_and_can_vote_again_at_no_cost(forum_day, reused_site):
    voters = forum_day.players[:3]
    for voter in voters:
        voter.do("/vote", target=5, reason="Absent")
    forum_day.host.do("/penalty", "desk/5", {"penalty": "remove"})
    for voter in voters:
        assert "The player you voted for is out of the game." in voter.get().text
    assert voters[0].do("/vote", target=4, reason="Next").piles == {"Dan": "1/3 Ann"}
    reused_site.wait(48 * 3600)
    assert "missed a vote" not in voters[1].get().text
    assert "missed a vote" in forum_day.players[3].get().text


def test_one_missed_vote_brings_a_warning_and_the_next_is_a_self_vote(gather, reused_site):
    party = gather(4, first_phase="day", day_length=1, night_length=1, self_votes=True).deal()
    reused_site.wait(60)
    assert "The next miss counts as a vote against yourself." in party.players[1].get().text
    reused_site.wait(60)
    reused_site.wait(60)
    assert "Ann gets 1 vote, from Ann." in party.host.get().text


def test_a_forum_vote_needs_a_reason_and_the_refusal_links_to_its_rule(forum_day):
    ann = forum_day.players[0]
    page = ann.attempt("/vote", target=2)
    assert "Write a reason for your vote. §29" in page.text
    assert page.form("/vote").fields["target"] == ["2"]
    assert f'href="{forum_day.home}/rules#s29"' in page.html
    assert ann.do("/vote", target="nobody").piles == {"No execution": "1/3 Ann"}


def test_the_vote_count_copies_as_markdown_and_bbcode(day):
    day.players[1].do("/vote", target=1)
    html = day.players[2].get("log").html
    count = {k: unescape(v) for k, v in re.findall(r'id="count-(\w+)"[^>]*>(.*?)<', html, re.S)}
    assert count["md"].startswith("## Day 1: 3 votes execute")
    assert "- Hana: 1 (Ann" in count["md"]
    assert count["bbcode"].splitlines() == [
        *("[b]Day 1: 3 votes execute[/b]", "• Hana: 1 (Ann)", "• Yet to vote: Hana, Bob, Cat, Dan")
    ]
