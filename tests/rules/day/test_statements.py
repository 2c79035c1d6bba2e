"""Who may make a statement, when, and what it leaves behind."""

import pytest

from mafia.rules import EVERYONE, NOBODY
from mafia.rules import commands as c
from mafia.rules.day.statements import EACH_DAY
from mafia.rules.state import Statement
from tests.scenario_reader import table

SEATS = "seats Mia=mafioso Com=commissar Ann Bob Cat Bot=civilian,bot"
MIA, COM, ANN, BOB = 1, 2, 3, 4


def day(**settings):
    return table(f"{SEATS}\nset first day", **{"claim_any": True, "referee": True} | settings)


def say(seat, kind, target=NOBODY, role="", verdict=""):
    return c.Say(seat, Statement(seat, target, role=role, kind=kind, verdict=verdict))


def test_a_table_of_people_alone_has_no_statements():
    game = table("seats Mia=mafioso Ann Bob Cat Dan\nset first day")
    assert game.refusal(say(ANN, "accuse", MIA)) == "not_in_this_game"


def test_a_statement_is_public():
    game = day()
    assert ("remark", EVERYONE) in [(e.kind, e.to) for e in game.do(say(ANN, "question", MIA))]
    assert game.view().statements == [Statement(ANN, MIA, kind="question")]


def test_nobody_speaks_at_night_or_when_dead_or_in_anothers_speech():
    assert table(SEATS).refusal(say(ANN, "accuse", MIA)) == "only_by_day"
    assert day().play("host remove Ann").refusal(say(ANN, "accuse", MIA)) == "player_is_dead"
    game = day(speeches=30)
    speaker = game.game.speaker
    other = speaker % 6 + 1
    assert game.refusal(say(other, "accuse", speaker)) == "not_your_turn"
    assert game.do(say(speaker, "accuse", other))


def test_the_silenced_make_no_statement():
    game = day()
    game.game.seat(ANN).marks.add("silenced")
    assert game.refusal(say(ANN, "accuse", MIA)) == "silenced"


def test_each_player_has_ten_statements_a_day():
    game = day()
    for _ in range(EACH_DAY):
        game.do(say(ANN, "accuse", MIA))
    assert game.refusal(say(ANN, "accuse", MIA)) == "no_statements_left"
    assert game.do(say(BOB, "accuse", MIA))
    assert game.play("host next\nhost next").do(say(ANN, "accuse", MIA))


@pytest.mark.parametrize(
    ("command", "code"),
    [
        (say(ANN, "accuse"), "choose_a_name"),
        (say(ANN, "defend", ANN), "about_oneself"),
        (say(ANN, "claim", role="doctor"), "not_claimable"),
        (say(ANN, "claim", MIA, "commissar"), "half_a_result"),
        (say(ANN, "claim", NOBODY, "commissar", "mafia"), "half_a_result"),
    ],
)
def test_a_statement_that_makes_no_sense_is_refused(command, code):
    assert day().refusal(command) == code


def test_only_the_roles_that_the_game_allows_are_claimed():
    game = day(claim_any=False, claimable=("civilian",))
    assert game.refusal(say(COM, "claim", role="commissar")) == "not_claimable"
    assert game.do(say(COM, "claim", role="civilian"))


def test_a_later_stance_replaces_the_earlier():
    game = day()
    for kind in ("accuse", "defend", "question"):
        game.do(say(ANN, kind, MIA))
    assert [said.kind for said in game.view().stances] == ["defend"]


def test_a_changed_claim_keeps_the_earlier_in_view_on_later_days():
    game = day()
    for role in ("civilian", "commissar"):
        game.do(say(ANN, "claim", role=role))
    claims = game.play("host next\nhost next").view().faces[ANN].claims
    assert [claim.role for claim in claims] == ["civilian", "commissar"]


def test_a_false_claim_and_a_true_one_look_the_same():
    def seen(seats):
        game = table(f"seats {seats} Ann Bob Bot=civilian,bot\nset first day", claim_any=True)
        return game.do(say(1, "claim", ANN, "commissar", "clean")), game.view().faces

    assert seen("Joe=mafioso Sue=commissar") == seen("Joe=commissar Sue=mafioso")
