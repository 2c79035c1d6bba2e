import re

import pytest
from msgspec.structs import replace

from mafia.rules import Player
from mafia.rules import commands as c
from mafia.rules.events import As, counting
from mafia.rules.morning.clues import QUESTIONS
from mafia.web.text.language import LANGUAGES, _, speaking
from mafia.web.words import story
from mafia.web.words.deeds import DEEDS
from mafia.web.words.sentences import ACTION_RESULTS, ANSWERS, SENTENCES
from mafia.web.words.story import Narrator
from tests.scenario_reader import play

YOU = {"en": r"\byou(r|rs|rself)?\b", "ru": r"\b(вы|вас|вам|вами|ваш\w*|ты|тебя|тебе|тво[йяеи])\b"}


def test_the_log_names_whoever_held_a_seat_at_the_time():
    game = play("seats Mia=mafioso Ann Bob Cat Dan\nset first day\nBob vote Ann")
    game.wait(60)
    game.do(c.Replace(3, Player("Zed")))
    game.play("Bob unvote")
    told = [Narrator(game.view()).line(event).text for event in game.heard()]
    assert told[-3:] == [
        "Bob → Ann",
        "Zed takes over the seat of Bob.",
        "Zed withdraws their vote (Ann).",
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_log_that_others_read_never_says_you(language):
    shared = [sentence for kind, sentence in SENTENCES.items() if kind not in counting(As.ECHO)]
    shared += [*ACTION_RESULTS.values(), *ANSWERS.values()]
    shared += [words for deed in DEEDS.values() for words in (deed.told, deed.rumour)]
    with speaking(language):
        told = [_(sentence) for sentence in shared if sentence]
    assert [line for line in told if re.search(YOU[language], line, re.IGNORECASE)] == []


def alike():
    """A town in which everyone gave the same answers, so that a clue fits all who are alive."""
    game = play("seats Mia=mafioso Max=mafioso Kam=kamikaze Ann Bob Cat Dan Eve", clues="automatic")
    for seat in game.game.seats:
        seat.player = replace(seat.player, answers=dict.fromkeys(QUESTIONS, 0))
    return game


def fits(game, events):
    say, clues = Narrator(game.view()), (event for event in events if event.kind == "clue")
    return [say.names(say.line(clue).fits, clue.at) for clue in clues]


def logged(game):
    return [event for chapter in story.chapters(game.heard()) for event in chapter.events]


def test_an_old_clue_fits_those_who_were_alive_that_night():
    game = alike().play("Mia shoot Ann\nhost next\nMia,Kam,Bob,Cat,Dan vote Max\nhost next")
    game.play("host remove Eve\nMia shoot Bob\nhost next")
    game.do(c.Correct("revive", game.seat("Ann"), "A mistake"))
    first, second = "Mia, Max, Kam, Bob, Cat, Dan, Eve", "Mia, Kam, Cat, Dan"
    assert fits(game, logged(game)) == [first, first, second, second]


def test_the_mornings_clue_fits_a_killer_who_died_that_night():
    game = alike().play("Mia shoot Kam by Mia\nhost next")
    assert not game.hand("Mia").alive
    assert fits(game, story.news(game.view(), game.heard()))[0].startswith("Mia, ")


@pytest.mark.parametrize("answers_on_record", [True, False])
def test_an_old_clue_fits_whoever_held_the_seat_that_night(answers_on_record):
    game = alike().play("Mia shoot Ann by Mia\nhost next")
    game.wait(60)
    game.do(c.Replace(1, Player("Zed", answers=dict.fromkeys(QUESTIONS, 1))))
    if not answers_on_record:
        del game.told("replaced")[0]["answers"]
    assert fits(game, logged(game))[0].startswith("Mia, ")


def test_a_replacement_does_not_make_an_old_clue_fit_the_former_holder():
    game = alike()
    bob = game.game.seat(game.seat("Bob"))
    bob.player = replace(bob.player, answers=dict.fromkeys(QUESTIONS, 1))
    game.play("Mia shoot Ann\nhost next").wait(60)
    game.do(c.Replace(bob.number, Player("Zed", answers=dict.fromkeys(QUESTIONS, 0))))
    assert fits(game, logged(game))[0] == "Mia, Max, Kam, Cat, Dan, Eve"
