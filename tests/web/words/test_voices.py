import inspect
import re
from collections import Counter, defaultdict

import pytest
from msgspec import convert

from benchmarks import games
from mafia import rules
from mafia.bots import beliefs, claims, reasons, talk
from mafia.bots.mind import MANNERS
from mafia.rules.settings import LIVE, PARTY
from mafia.rules.state import Statement
from mafia.web.text.language import LANGUAGES, _, speaking
from mafia.web.words.story import Narrator
from mafia.web.words.voices import SENTENCES

NINE = (("mafioso", 2), ("commissar", 1), ("doctor", 1))
ONLY_STORED = {"spared"}  # no bot says it now, but stored games hold it
# The other lower-case strings in the code that chooses a bot's sentences.
NOT_KEYS = {"accuse", "defend", "defence", "lastword", "jest", "bluff", "town", "check", "lodge"}


@pytest.fixture(scope="module")
def played():
    matches = [games.Match(style, 9, NINE) for style in (LIVE, PARTY)]
    return [games.play(match, seed) for match in matches for seed in range(3)]


def statements(log):
    for event in log:
        if "why" in event.args:
            yield event, convert(event.args["why"], Statement)


def sentences(log):
    """Each sentence of a bot's, with how often its day had already heard each of its wordings."""
    heard = defaultdict(Counter)
    for event, said in statements(log):
        for each in (said.lead, said):
            if each and each.reason:
                yield each, heard[event.turn, each.reason].copy()
                heard[event.turn, each.reason][each.wording] += 1


@pytest.mark.parametrize(("language", "letter"), [("en", "[a-z]"), ("ru", "[а-я]")])
def test_every_statement_of_a_bot_has_words(played, language, letter):
    with speaking(language):
        told = [
            Narrator(rules.view(game, rules.Viewer(1))).statement(said)
            for game, log in played
            for _event, said in statements(log)
        ]
    assert len(told) > 100
    assert [line for line in told if "%(" in line or not re.search(letter, line)] == []


def test_the_keys_in_the_source_of_the_bots_are_those_that_have_sentences():
    source = "".join(map(inspect.getsource, (reasons, talk, claims, beliefs.flaw)))
    assert set(re.findall(r'"([a-z_]+)"', source)) - NOT_KEYS == set(SENTENCES) - ONLY_STORED


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_sentence_has_a_wording_of_its_own_in_every_manner(language):
    with speaking(language):
        wordings = [_(wording) for row in SENTENCES.values() for wording in row]
    assert {len(SENTENCES[key]) for key in SENTENCES.keys() - ONLY_STORED} == {MANNERS}
    assert len(set(wordings)) == len(wordings)


def test_no_wording_comes_again_in_a_day_until_the_others_are_used(played):
    crowd = games.play(games.Match(LIVE, 16, (("mafioso", 4),)), 0)
    spoken = [each for _game, log in (*played, crowd) for each in sentences(log)]
    assert any(heard[said.wording] for said, heard in spoken)
    for said, heard in spoken:
        assert heard[said.wording] == min(heard[n] for n in range(MANNERS)), said


def test_a_seat_keeps_its_manner_whatever_its_role():
    manners, roles = defaultdict(set), defaultdict(set)
    for killers in (1, 2, 3):
        game, log = games.play(games.Match(LIVE, 9, (("mafioso", killers), ("commissar", 1))), 0)
        for said, heard in sentences(log):
            if not heard:  # so the speaker had every wording to choose from
                manners[said.speaker].add(said.wording)
                roles[said.speaker].add(game.seat(said.speaker).side)
    assert any(len(sides) > 1 for sides in roles.values())
    assert {len(used) for used in manners.values()} == {1}
