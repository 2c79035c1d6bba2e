"""What a page is given for its scenes: the front page, the news that was missed, and the city."""

import re

from mafia.rules.kinds import KINDS, As
from mafia.rules.lineup import MOST_PLAYERS
from mafia.web import scenery
from mafia.web.words import fronts
from tests.phones import text_of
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
