"""A bot's words agree with its votes, and with what has been said before them."""

import pytest

from mafia.bots import day, reasons, talk
from mafia.rules import NOBODY
from mafia.rules.commands import Say
from mafia.rules.state import Statement
from tests.bots.test_reasoning import think
from tests.bots.test_talk import SEATS, claim, morning, say, speaks
from tests.scenario_reader import table


def reason(game, name, target):
    return think(game, name, lambda mind: reasons.against(mind, game.seat(target))).reason


@pytest.mark.parametrize(("name", "named"), [("Com", "Mia"), ("Max", "Doc")])
def test_a_claimant_true_or_false_votes_by_its_own_result_against_the_crowd(name, named):
    game = claim(morning("Com check Mia"), name, named, "mafia")
    for accuser in ("Ann", "Bob", "Cat"):
        say(game, accuser, "accuse", "Dan")
    assert {think(game, name, day.vote, seed)[0].target for seed in range(20)} == {game.seat(named)}


@pytest.mark.parametrize(("role", "is_named"), [("civilian", False), ("mafioso", True)])
def test_on_an_opening_day_a_modest_claim_does_not_turn_the_bots_on_a_person(role, is_named):
    game = claim(table(f"{SEATS}\nset first day", claim_any=True), "Ann", role=role)
    among = [game.seat("Ann"), game.seat("Bot")]
    chosen = {think(game, "Bob", lambda mind: day.suspect(mind, among), n) for n in range(20)}
    assert (game.seat("Ann") in chosen) == is_named


def test_a_bot_that_has_only_questioned_a_player_gives_a_reason_for_its_vote():
    game = say(claim(morning(), "Ann", role="mafioso"), "Bot", "question", "Ann")
    (vote,) = think(game, "Bot", day.vote)
    assert vote.why.reason == "confessed"


def test_a_bot_does_not_point_back_at_one_whom_it_accused_first():
    game = say(say(morning(), "Bot", "accuse", "Ann"), "Ann", "accuse", "Bot")
    assert reason(game, "Bot", "Ann") == "as_said"


def test_a_bot_that_suspects_its_accuser_says_so_to_their_face():
    game = claim(morning(), "Bot", "Ann", "mafia")
    answers = [speaks(say(game, "Ann", "question", "Bot"), "Bot")[0].reason for _ in range(4)]
    assert answers == ["my_result"] * 3 + ["retort"]


def test_a_reason_that_three_votes_have_given_is_not_given_again():
    game = claim(morning(), "Ann", role="mafioso")
    for name in ("Bob", "Cat", "Dan"):
        assert reason(game, "Bot", "Ann") == "confessed"
        game.do(*think(game, name, day.vote))
    assert reason(game, "Bot", "Ann") == "agree"


def test_a_commissar_cites_its_own_result_before_another_that_agrees():
    game = claim(claim(morning(), "Ann", "Mia", "mafia"), "Com", "Mia", "mafia")
    assert reason(game, "Com", "Mia") == "my_result"


@pytest.mark.parametrize("name", ["Mia", "Bot"])
def test_a_bot_whom_a_result_calls_mafia_votes_against_its_claimant(name):
    game = claim(morning(), "Ann", name, "mafia")
    for accuser in ("Bob", "Cat", "Doc"):
        say(game, accuser, "accuse", "Dan")
    assert {think(game, name, day.vote, seed)[0].target for seed in range(20)} == {game.seat("Ann")}


def test_a_bot_does_not_ask_who_a_player_is_once_they_have_claimed_a_role():
    game = claim(morning(), "Mia", role="civilian").play("host next\nhost next")
    said = [think(game, "Bot", talk.speak, seed)[0].statement for seed in range(20)]
    assert {game.name(each.target) for each in said if each.kind == "question"} == {"Max"}


def test_a_bot_does_not_answer_a_retort():
    game = say(morning(), "Bot", "accuse", "Ann")
    ann, bot = game.seat("Ann"), game.seat("Bot")
    game.do(Say(ann, Statement(ann, bot, "retort", lead=Statement(ann, NOBODY, "accused", bot))))
    assert speaks(game, "Bot") == []
