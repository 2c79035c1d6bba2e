"""What a page is given for its scenes: the front page, the news that was missed, and the city."""

import re

import pytest

from mafia.rules.commands import SaveDraft
from mafia.rules.events import KINDS, As
from mafia.rules.setup.lineup import MOST_PLAYERS
from mafia.rules.state import Clue, Draft
from mafia.web import scenery
from mafia.web.words import fronts, story
from tests.phones import Party, text_of
from tests.scenario_reader import play

SEATS = "seats Mia=mafioso Max=mafioso Ann Bob Cat Dan Eve Fay"


def missed(page):
    found = re.findall(r'<li data-told="(\d+)">(.*?)</li>', page.html)
    return [(int(turn), text_of(line)) for turn, line in found]


def test_an_outcome_becomes_earlier_news_in_the_phase_after_the_one_that_showed_it():
    def earlier():
        headlines = [event for event in game.heard() if As.HEADLINE in KINDS[event.kind]]
        return [(turn, event.kind) for turn, event in fronts.earlier(headlines, game.game.turn)]

    game = play(f"{SEATS}\nMia shoot Ann\nhost next")
    morning = game.game.turn
    assert earlier() == []
    game.play("Bob,Cat,Dan,Eve vote Mia\nhost next\nexpect phase night 2")
    evening = game.game.turn
    assert earlier() == [(morning, "killed")]
    game.play("host next\nexpect phase day 2")
    assert earlier() == [(morning, "killed"), (evening, "executed")]


def test_whoever_was_away_is_given_each_outcome_with_the_turn_that_showed_it(gather):
    party = gather(7).deal()
    reader, turns = party.players[3], []
    for step in (lambda: party.night({1: 7}), lambda: party.day(6), party.night):
        turns.append(int(re.search(r'data-turn="(\d+)"', step().html)[1]))
    assert missed(reader.get()) == [(turns[0], "Fay was killed."), (turns[1], "Eve was executed.")]
    assert missed(reader.get("screen")) == []


def test_the_city_has_a_window_of_its_own_for_each_of_forty_players():
    windows = scenery.windows(MOST_PLAYERS)
    assert len(set(windows)) == len(windows) == MOST_PLAYERS
    assert all(0 <= x <= 400 - 6 and 0 <= y <= 100 - 9 for x, y in windows)
    assert all(scenery.windows(count) == windows[:count] for count in range(MOST_PLAYERS))


def test_the_same_window_is_lit_whoever_answers(reused_site, gather):
    def lit(seat):
        reused_site.clear()
        party = gather(5).deal()
        party.players[seat - 1].do("/order", target="nobody")
        return re.findall(r'<rect [^>]*class="lit"', party.host.get("screen").html)

    assert len(lit(1)) == 1 and lit(1) == lit(4)


@pytest.mark.parametrize("address", ["", "screen"])
def test_each_clue_stands_under_its_victim(site, address):
    party = Party(site, 7, roles={"mafioso": 1, "maniac": 1}, clues="automatic").deal()
    party.night({1: 7, 2: 6})
    paper = party.players[2].get(address).html.partition('class="report')[2].partition("</section")
    order = re.findall(r"(\w+)</bdi> was killed|is-(clue)", paper[0])
    assert ["".join(each) for each in order] == ["Eve", "clue", "clue", "Fay", "clue", "clue"]


def test_a_written_clue_is_given_the_victim_whose_death_it_follows():
    game = play(
        "seats Mia=mafioso Man=maniac Ann Bob Cat Dan Eve\nMia shoot Ann\nMan kill Bob\nhost next",
        clues="written",
    )
    written = [Clue(0, 0, text=text, element="avatar", explanation="So") for text in "aabb"]
    game.do(SaveDraft(Draft(clues=written)))
    game.play("host next")
    front = fronts.front(story.news(game.view(), game.heard()))
    assert [(e.args["victim"], e.args["text"]) for e in front.clues[::2]] == [(3, "a"), (4, "b")]


def test_a_pause_in_a_bots_speech_is_shown(site):
    party = Party(site, 1, "party", wait_for_all=False)
    party.host.do("/bots", count=6)
    party.deal().host.do("/done")
    site.wait(1)
    party.host.do("/pause")
    for page in (party.host.get(), party.host.get("screen")):
        assert 'class="said' in page.html
        assert "Paused 0:" in page.text
    assert "Paused" in party.host.get("rules").text


def test_without_scripts_the_screen_shows_the_time_left_and_each_note_in_turn(site):
    party = Party(site, 5, day_length=8).deal()
    for player in party.players[1:3]:
        player.act("/note", signature="doctor", text=f"From {player.name}")
    party.night()
    shown = set()
    for left in ("8:00", "7:45", "7:30"):
        page = party.host.get("screen")
        assert left in page.text
        shown.add(text_of(re.search(r' shown">(.*?)</ul>', page.html, re.S)[1]).split()[-1])
        site.wait(15)
    assert {"Ann", "Bob"} < shown
