"""Each turning point, against a game that was played for it and one that only looks like it."""

import pytest

from mafia import rules
from mafia.rules import commands as c
from mafia.rules.state import Note, Ruling, Statement
from mafia.rules.views.turning_points import RANKED, turning_points
from mafia.web.words import awards
from mafia.web.words.story import Narrator
from tests.scenario_reader import play

SEATS = "Mia=mafioso Max=mafioso Com=commissar Doc=doctor Ann Bob Cat Dan"
DAY = "host next\n"
FIVE = "Com,Doc,Bob,Cat,Dan"


def begin(script="", ninth="Eve", **settings):
    return play(f"seats {SEATS} {ninth}\n{script}", self_votes=False, **settings)


def told(game):
    if not game.game.outcome:
        game.do(c.Stop())
    points = turning_points(game.view(), game.log)
    return [awards.turning_point(Narrator(game.view()), point) for point in points]


def test_every_kind_has_a_sentence():
    assert set(RANKED) == set(awards.TURNING_POINTS)


@pytest.mark.parametrize(
    ("ninth", "script", "sentence"),
    [
        ("Eve", "Mia shoot Ann\nDoc protect Ann", "Death came for Ann, and Doc sent it away."),
        ("Eve", "Mia shoot Com by Max", "Max paid a visit, and the town woke without Com, the C"),
        ("Eve=kamikaze", "Mia shoot Eve by Max", "Max killed Eve. Then came the blast"),
        ("Eve=bodyguard", "Mia shoot Ann\nEve guard Ann", "meant for Ann. Eve stepped in front"),
        ("Eve=sniper", "Eve kill Mia", "Eve fired into the dark, and hit Mia, the Mafioso."),
        ("Eve=courtesan", "Mia shoot Ann by Max\nEve block Max", "Max set out to kill Ann, and"),
        ("Eve=jester", f"{DAY}{FIVE} vote Eve", "Eve wanted the gallows all along"),
        ("Eve=mayor", f"{DAY}Eve,Ann,Bob,Cat vote Mia", "not hang Mia. But Eve had a secret"),
        ("Eve=mayor", f"{DAY}Eve,{FIVE} vote Mia", "The town got it right: Mia was the Mafioso."),
        ("Eve", f"Com check Mia\n{DAY}{FIVE} vote Mia", "Com had checked Mia by night"),
        ("Eve=lawyer", f"Com check Mia\nEve disguise Mia\n{DAY}{FIVE} vote Mia", "got it right"),
        ("Eve=courtesan", f"Com check Mia\nEve block Com\n{DAY}{FIVE} vote Mia", "got it right"),
        ("Eve", f"{DAY}Max,{FIVE} vote Mia", "Max voted to hang Mia."),
        ("Eve=mafioso,team=yakuza", f"{DAY}Eve,{FIVE} vote Mia", "got it right"),
        ("Eve", f"{DAY}Ann,Bob,Cat,Dan,Eve vote Com", "one of its own: Com was the Commissar."),
        ("Eve", f"{DAY}{FIVE} vote Ann", "The town hanged Ann, who had been on its side"),
        ("Eve", f"{DAY}{FIVE} vote Ann\nMia,Max,Ann,Eve vote Bob", "Ann hanged, 5 votes to 4."),
        ("Eve", f"{DAY}{FIVE} vote Ann\nMia,Max,Ann,Eve vote Max", "The few were right about Max"),
    ],
)
def test_a_night_or_a_day_is_told_by_what_mattered_most_in_it(ninth, script, sentence):
    [only] = told(begin(f"{script}\nhost next", ninth))
    assert sentence in only


def test_a_mafioso_who_shoots_a_teammate_did_not_fire_into_the_dark():
    assert told(begin("Mia shoot Max by Mia\nhost next")) == []


def test_a_doctor_who_was_held_up_saved_nobody():
    game = begin(f"Mia shoot Ann\nDoc protect Ann\nEve block Doc\n{DAY}", "Eve=courtesan")
    assert told(game) == []


def test_orders_that_the_end_of_the_game_overtook_turned_nothing():
    assert told(begin("Mia shoot Com\nDoc protect Com")) == []


def test_a_redirected_kill_is_told_as_it_fell():
    game = begin("Mia shoot Bob\nDoc protect Ann\nhost next", clues="written")
    game.do(c.MakeRuling(Ruling("redirect", 2, "A mirror", "shoot", game.seat("Ann"))))
    game.do(c.Advance())
    assert told(game) == ["Death came for Ann, and Doc sent it away."]


def test_only_the_last_count_of_a_run_off_is_told():
    tie = "Max,Ann,Bob vote Mia\nCom,Doc,Cat vote Dan\nEve,Dan vote Bob\nhost next"
    game = begin(f"{DAY}{tie}\nAnn,Bob,Cat vote Mia\nhost next", won_by="most")
    assert told(game) == ["The town got it right: Mia was the Mafioso."]


def test_a_vote_cast_before_being_recruited_was_not_against_a_teammate():
    seats = "seats Mia=mafioso Rec=recruiter Dri=drifter Ann Bob Cat Dan Eve Fay"
    game = play(f"{seats}\n{DAY}Dri,Ann,Bob,Cat,Dan vote Mia\n{DAY}Rec recruit Dri\nhost next")
    assert told(game) == ["The town got it right: Mia was the Mafioso."]


def test_a_newcomer_is_not_credited_with_a_check_and_a_former_holder_keeps_a_save():
    game = begin(f"Mia shoot Ann\nDoc protect Ann\nCom check Mia\n{DAY}")
    game.wait(1)
    game.do(c.Replace(game.seat("Com"), rules.Player("Zoe")))
    game.do(c.Replace(game.seat("Doc"), rules.Player("Yan")))
    assert told(game.play(f"{FIVE} vote Mia\nhost next")) == [
        "Death came for Ann, and Doc sent it away.",
        "The town got it right: Mia was the Mafioso.",
    ]


@pytest.mark.parametrize(("speaker", "is_a_lie"), [("Mia", True), ("Com", False)])
def test_a_claim_that_hanged_its_target_is_a_bluff_only_if_it_was_false(speaker, is_a_lie):
    game = begin(DAY, "Eve=civilian,bot", claim_any=True)
    seat = game.seat(speaker)
    game.do(c.Say(seat, Statement(seat, 5, role="commissar", kind="claim", verdict="mafia")))
    [only] = told(game.play(f"{FIVE} vote Ann\nhost next"))
    assert (f"{speaker} posed as the Commissar and named Ann" in only) == is_a_lie


@pytest.mark.parametrize(("target", "was"), [("Ann", "wrong"), ("Mia", "right")])
def test_a_note_that_worked_is_told_alike_whoever_wrote_it(target, was):
    def with_a_note_by(author):
        game = begin()
        game.do(c.SendNote(game.seat(author), Note("commissar", about=game.seat(target))))
        return told(game.play(f"{DAY}{FIVE} vote {target}\nhost next"))

    sentence = f"A note signed “Commissar” named {target}. The town believed it, and was {was}."
    assert with_a_note_by("Com") == with_a_note_by("Max") == [sentence]


def test_the_best_three_of_different_kinds_are_told_in_order_of_time():
    save = f"Mia shoot Ann\nDoc protect Ann\n{DAY}"
    game = begin(f"{save}{FIVE} vote Eve\n{DAY}Mia shoot Bob\nDoc protect Bob\n{DAY}")
    game.play(f"Max,{FIVE} vote Mia\n{DAY}Com check Max\n{DAY}Com,Doc,Ann,Bob vote Max\nhost next")
    assert [sentence.split(".")[0] for sentence in told(game)] == [
        "Death came for Bob, and Doc sent it away",
        "Max voted to hang Mia",
        "Com had checked Max by night, and knew",
    ]
