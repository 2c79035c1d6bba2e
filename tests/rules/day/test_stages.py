"""What the scenario lines cannot say of the stages: clocks, the deal, and what is announced."""

import pytest
from msgspec.structs import replace

from mafia import rules
from mafia.rules import commands as c
from tests.scenario_reader import Scenario, play, table

SEATS = "seats Mia=mafioso Ann Bob Cat Dan"
TIE = "Mia,Bob vote Ann\nAnn,Cat vote Dan\nhost next"


def party(script=SEATS, **settings):
    return Scenario(replace(rules.PARTY, **{"wait_for_all": False} | settings)).play(script)


def left(game):
    return game.view().deadline - game.now


def test_the_deal_waits_for_everyone_with_no_clock_and_no_moves():
    game = party(wait_for_all=True, first_phase="night", night_length=60)
    assert (game.view().stage, game.view().deadline, game.view().answered) == ("deal", None, None)
    assert game.refusal("Mia shoot Ann") == "not_begun"
    game.play("Mia,Ann,Bob,Cat done")
    assert game.view().unready == [5]
    game.play("Dan done")
    assert (game.view().stage, left(game), game.view().answered) == (None, 60, 0)


@pytest.mark.parametrize("line", ["host next early", "host remove Dan"])
def test_the_deal_ends_on_the_button_or_when_the_last_one_awaited_is_removed(line):
    party(wait_for_all=True).play(f"Mia,Ann,Bob,Cat done\n{line}\nexpect stage speech Mia")


def test_only_the_first_speech_of_a_day_is_longer_and_the_days_clock_starts_at_the_vote():
    game = party(day_length=300)
    assert left(game) == 45
    assert left(game.play("host next")) == 30
    game.wait(10)
    assert left(game.play("host skip")) == 300


@pytest.mark.parametrize(("day", "run_off"), [(600, 150), (60, 30)])
def test_a_run_off_lasts_a_quarter_of_the_day_and_half_a_minute_at_least(day, run_off):
    game = party(day_length=day, speeches=0).play(TIE)
    assert (game.view().stage, left(game)) == ("runoff", run_off)


def test_a_speech_can_be_paused_and_extended_and_the_notes_wait_with_it():
    game = party()
    batch = game.view().batches[0]
    game.do(c.Pause())
    game.wait(500)
    game.do(c.Extend(30))
    game.do(c.Resume())
    assert (game.view().speaker, left(game)) == (1, 75)
    game.do(c.Pause())
    game.wait(100)
    game.play("Mia done")
    assert (game.view().paused_at, left(game), game.view().batches[0]) == (None, 30, batch + 600)
    assert len(game.told("resumed")) == 2


def test_an_outage_costs_one_speech():
    game = party()
    game.wait(3600)
    assert (game.view().speaker, left(game)) == (2, 30)


def test_the_count_stays_on_the_board_through_the_defences_and_cannot_be_changed():
    game = party(day_length=60).play(f"host skip\n{TIE}\nexpect board Ann=2 Dan=2")
    assert game.refusal("Bob unvote") == game.refusal("Dan vote Ann") == "vote_is_closed"
    game.play("host silence Bob\nexpect board Ann=2 Dan=2\nAnn,Dan done\nexpect board -")


def test_a_missed_vote_can_make_a_tie_and_is_never_charged_in_the_run_off():
    game = play(f"{SEATS}\nset first day\nset vote most")
    game.game.seat(5).misses = 1
    game.play("Mia vote Ann\nhost next\nexpect stage runoff Ann Dan\nhost next\nexpect dead -")
    assert [seat.misses for seat in game.game.seats] == [0, 1, 1, 1, 2]
    assert game.told("no_votes") == [{}]


@pytest.mark.parametrize(
    ("votes", "hidden"),
    [
        ("May vote Ann\nBob vote Cat", True),  # it breaks a tie
        ("May vote Ann\nBob,Mia vote Cat", True),  # it makes one
        ("May vote Ann\nBob vote nobody", True),
        ("May vote Ann\nBob,Cat vote nobody", True),  # it shares the lead
        ("May,Bob vote Ann\nMia vote Cat", False),
        ("May vote May\nBob vote Cat", False),
    ],
)
def test_the_result_admits_a_hidden_vote_only_if_it_changed_who_leads(votes, hidden):
    game = play(f"seats Mia=mafioso May=mayor Ann Bob Cat\nset first day\nset vote most\n{votes}")
    assert bool(game.play("host next").told("hidden_vote")) == hidden


def test_the_board_marks_the_leaders_by_the_votes_that_it_shows():
    game = play("seats Mia=mafioso May=mayor Ann Bob Cat\nset first day\nset vote most")
    assert game.play("May vote Ann\nBob vote Cat").view().leading == [3, 5]


def test_a_role_is_shown_only_after_the_last_word():
    game = party(day_length=60).play("host skip\nMia vote Ann\nhost next")
    assert (game.view().stage, game.told("role_shown")) == ("lastword", [])
    assert game.play("Ann done").told("role_shown") == [{"seat": 2, "role": "civilian"}]


def test_the_silenced_are_executed_without_a_last_word_and_the_removed_are_not_executed():
    script = "host skip\nMia vote Ann\nhost next"
    party(day_length=60).play(f"host silence Ann\n{script}\nexpect dead Ann\nexpect phase night 1")
    game = party(day_length=60).play(f"{script}\nhost remove Ann\nexpect phase night 1")
    assert (game.game.seat(2).fate, game.told("executed")) == ("removed", [])
    assert game.told("condemned_gone") == [{}]


def test_two_who_reach_a_majority_speak_in_seat_order_and_die_together():
    game = play(
        """seats Mia=mafioso May=mayor Max=mayor Ann Bob Cat Dan
        set first day
        set speeches on
        host skip
        May,Ann,Bob vote Dan
        Max,Mia,Dan vote Cat
        host next
        expect stage lastword Cat
        Cat done
        expect dead -
        Dan done
        expect dead Cat Dan"""
    )
    assert game.told("condemned") == [{"seats": [6, 7]}]


def test_a_last_call_names_who_is_holding_the_night_up_and_can_be_taken_back():
    game = table(f"{SEATS}\nMia shoot Dan")
    game.do(c.GiveOrder(2, "suspect", 5))
    assert (game.view().silent, game.refusal(c.CancelLastCall())) == ([], "no_last_call")
    game.play("host remove Dan\nhost next early")
    assert game.view().silent == [3, 4]  # not Mia and Ann, who are asked again
    game.do(c.CancelLastCall())
    game.wait(60)
    assert (game.view().phase, game.view().silent) == ("night", [])


def test_without_cover_a_last_call_names_nobody():
    assert table(f"{SEATS}\nhost next early", cover=False).view().silent == []


def test_a_removal_during_a_defence_leaves_the_closed_count_alone():
    party(day_length=60).play(f"host skip\n{TIE}\nhost remove Cat\nexpect board Ann=2 Dan=2")


def test_a_newcomer_at_the_deal_is_awaited_afresh():
    game = party(wait_for_all=True).play("Ann done")
    game.do(c.Replace(2, rules.Player("Zed")))
    assert 2 in game.view().unready


def test_a_revived_player_speaks_unless_their_turn_has_passed():
    game = party(f"{SEATS} Eve Fay\nMia,Ann done", referee=True, dead_may_look=False)
    for correction in ("kill", "revive"):
        for seat in (2, 5):
            game.do(c.Correct(correction, seat, "My slip"))
    assert game.view().speakers == [3, 4, 5, 6, 7]


def test_a_last_call_made_during_a_pause_does_not_outlast_the_resumed_clock():
    game = party(first_phase="night", night_length=60)
    game.wait(55)
    for command in (c.Pause(), c.Advance(), c.Resume()):
        game.do(command)
    assert game.view().last_call == game.view().deadline == game.now + 5
