"""The face of a role card: few words, in the same slots, whatever the role."""

import re

import pytest
from msgspec.structs import replace

from mafia import rules
from mafia.rules import ABILITIES, EVERYONE, Role
from mafia.rules import commands as c
from mafia.rules.events import As
from mafia.rules.roles import TRAITS
from mafia.rules.setup.lineup import stock_cast
from mafia.rules.views.player import legal_moves
from mafia.web import pages, words
from mafia.web.text.language import LANGUAGES, speaking
from mafia.web.words import story
from tests.phones import text_of
from tests.scenario_reader import Scenario

MOST_WORDS = 35
SLOTS = ["svg", "p", "h2", "p", "dt", "dd", "dt", "dd"]
CIVILIAN, MAFIOSO = rules.ROLES["civilian"], rules.ROLES["mafioso"]
COMPOSED = [
    Role("new-1", "town", {"check": None, "protect": 2, "block": 1}, TRAITS, 2, "Witch"),
    Role("new-2", "mafia", {"steal": 1, "seek": None}, ("blast",), name="Fixer"),
    Role("new-3", "solo", {"kill": 1}, name="Avenger"),
]
LINEUPS = {
    "7 players": rules.Setup().lineup(7),
    "24 players": rules.Setup().lineup(24),
    "40 players": rules.Setup().lineup(40),
    "every stock role": [*stock_cast(), CIVILIAN, CIVILIAN],
    "composed roles": [MAFIOSO, *COMPOSED, *[CIVILIAN] * 4],
}

every_language = pytest.mark.parametrize("language", LANGUAGES)


def dealt(lineup, **settings):
    game = Scenario(replace(rules.TABLE, night_length=60, day_length=60, **settings))
    game.roles, game.players = lineup, [rules.Player(f"P{n}") for n in range(1, len(lineup) + 1)]
    game.deal()
    return game


def moments(lineup):
    """One game, as it stands at the deal, at night before and after the choices, and by day."""
    game = dealt(lineup, wait_for_all=True, clues="automatic")
    yield "deal", game
    for seat in game.game.seats:
        game.do(c.FinishTurn(seat.number))
    yield "night", game
    for seat in game.game.seats:
        moves = legal_moves(game.game, seat.number)
        main = moves.orders[0]
        if moves.first_choice:
            game.do(c.ChooseFirst(seat.number, moves.first_choice.targets[-3]))
        game.do(
            c.GiveOrder(seat.number, main.deed, main.targets[-1 if main.deed == "shoot" else -2])
        )
    yield "night", game
    game.play("host next")
    yield "day", game
    game.play("host next")
    yield "night", game


def face(game, seat):
    view = rules.view(game.game, rules.Viewer(seat))
    told = [event for event in game.heard(game.name(seat)) if event.to != EVERYONE]
    results = story.chapters(told, without=As.PLAIN)
    return pages.fragment("card/_front.html", view=view, hand=view.hand, results=results)


@pytest.fixture
def drawing(reused_site):
    with reused_site.app.app_context():
        yield


@every_language
@pytest.mark.parametrize("lineup", LINEUPS)
def test_every_card_has_the_same_slots_and_at_most_35_words(drawing, lineup, language):
    too_long = {}
    with speaking(language):
        for moment, game in moments(LINEUPS[lineup]):
            assert moment in (game.view().stage, game.view().phase)
            for seat in game.game.seats:
                html = face(game, seat.number)
                assert re.findall(r"<(svg|p|h2|dt|dd)\b", html) == SLOTS
                count = sum(bool(re.search(r"\w", word)) for word in text_of(html).split())
                if count > MOST_WORDS:
                    too_long[moment, game.game.role(seat).id] = count, text_of(html)
    assert not too_long


@every_language
def test_every_ability_and_trait_has_a_sentence_of_its_own(language):
    roles = [Role("new", "town", {ability: None}) for ability in ABILITIES]
    roles += [Role("new", "town", traits=(trait,)) for trait in TRAITS]
    game = dealt([*roles, CIVILIAN, MAFIOSO], clues="automatic", referee=True)
    with speaking(language):
        views = [game.view(player.name) for player in game.players]
        lines = [words.card_line(view, view.hand) for view in views]
        tasks = [words.card_slots(view, view.hand, [])[1][1] for view in views]
    assert len(set(lines)) == len(lines)
    assert len({task for (task,) in tasks[: len(ABILITIES)]}) == len(ABILITIES)
    assert all(bool(re.search("[a-z]", line)) == (language == "en") for line in lines)


def test_the_card_names_the_two_lists_in_their_order(drawing):
    game = dealt(rules.Setup().lineup(9))
    assert "Tonight 1. Guess the Commissar 2. Choose who dies" in text_of(face(game, 1))
    assert "Tonight 1. Name someone you trust 2. Name a suspect" in text_of(face(game, 9))


def test_the_card_names_no_commissar_where_the_host_has_renamed_them(drawing):
    renamed = replace(rules.ROLES["commissar"], name="Sheriff")
    game = dealt([rules.ROLES["don"], renamed, *[CIVILIAN] * 3])
    assert "Commissar" not in text_of(face(game, 1))
    game.play("P1 seek P2\nP1 shoot nobody\nhost next")
    assert "Last night P2: among those dealt checks" in text_of(face(game, 1))


@pytest.mark.parametrize("first_phase", ["night", "day"])
def test_by_day_the_card_tells_last_nights_result_and_no_earlier_one(drawing, first_phase):
    game = dealt(rules.Setup().lineup(6), first_phase=first_phase)
    if first_phase == "day":
        assert "Last night" not in text_of(face(game, 2))
        game.play("host next")
    game.play("P2 check P1\nhost next")
    assert "Last night P1: Mafia" in text_of(face(game, 2))
    assert "Last night You learned nothing new" in text_of(face(game, 6))
    game.play("host next\nhost next")
    assert "Last night You learned nothing new" in text_of(face(game, 2))


def test_the_search_calls_nobody_the_commissar_where_another_role_checks_too(drawing):
    game = dealt([rules.ROLES["don"], rules.ROLES["commissar"], COMPOSED[0], *[CIVILIAN] * 3])
    game.play("P1 seek P3\nP1 shoot nobody\nhost next")
    assert "Last night P3: among those dealt checks" in text_of(face(game, 1))


def test_the_card_gives_a_trail_in_a_few_words(drawing):
    game = dealt([MAFIOSO, *[rules.ROLES["tracker"]] * 2, CIVILIAN, CIVILIAN])
    game.play("P1 shoot P5\nP2 track P1\nP3 track P4\nhost next")
    assert "Last night P1 → P5" in text_of(face(game, 2))
    assert "Last night P4: stayed at home" in text_of(face(game, 3))


@pytest.mark.parametrize(
    "edit", [{"abilities": {"kill": 1}}, {"traits": ("blast",)}, {"team": "mafia"}]
)
def test_an_edited_role_loses_the_stock_text_but_keeps_its_own(edit):
    with speaking("en"):
        assert words.role_text(CIVILIAN).startswith("No powers")
        assert words.role_text(replace(CIVILIAN, **edit)) == ""
        assert words.role_text(replace(CIVILIAN, text="Ours", **edit)) == "Ours"
