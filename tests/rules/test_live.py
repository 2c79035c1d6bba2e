"""The Live style: a timed deal, phases that end early, and notes each minute."""

from random import Random

import pytest
from msgspec.structs import replace

from mafia import rules
from mafia.bots.pace import BotRun
from mafia.rules import EVERYONE, FORUM, LIVE, PARTY, TABLE, THE_DEAD, Note
from mafia.rules import commands as c
from mafia.rules.clock import LAST_CALL
from mafia.rules.setup.editing import restyle, style_of
from tests.scenario_reader import Scenario, StackedDeck, play, table

SEATS = "seats Don=don Com=commissar Ann Bob Cat Dan"
OTHERS = "Don,Com,Ann,Bob,Cat"  # all but Dan
ALL_VOTE = f"{OTHERS},Dan vote Ann"
TIE = "Don,Com,Ann vote Bob\nBob,Cat,Dan vote Ann"


def dealt(seats=SEATS, **settings):
    return Scenario(replace(LIVE, **settings)).play(seats)


def day(script="expect stage vote", **settings):
    return dealt(**settings).play(f"{OTHERS},Dan done").play(script)


def night(*answering):
    game = dealt(first_phase="night").play(f"{OTHERS},Dan done")
    for name in answering:
        game.do(c.GiveOrder(game.seat(name), None))
    return game


def called_in(game):
    return game.game.last_call and game.game.last_call - game.now


def send_note(game, name="Ann"):
    game.do(c.SendNote(game.seat(name), Note("commissar", "psst")))


def test_the_deal_waits_thirty_seconds_at_most():
    game = dealt().play(f"{OTHERS} done")
    game.wait(29)
    assert game.game.is_dealing
    game.wait(1)
    assert (game.view().stage, game.game.deadline) == ("vote", game.now + 180)


def test_a_paused_deal_waits_and_does_not_delay_the_days_notes():
    game = dealt()
    send_note(game)
    game.do(c.Pause())
    game.wait(100)
    assert game.game.is_dealing
    game.play(f"{OTHERS},Dan done")
    assert (len(game.told("note")), game.game.batches) == (1, [game.now + 60])


def test_the_deals_clock_is_not_a_night_that_must_run_in_full():
    game = play("seats Mia=mafioso Max=maniac Ann Bob", wait_for_all=True, deal_length=30)
    game.do(c.Advance())
    assert not game.game.is_dealing
    assert game.refusal(c.Advance()) == "no_early_dawn"


def test_the_last_vote_starts_the_last_call():
    game = day(f"{OTHERS} vote Ann")
    assert not called_in(game)
    game.play("Dan vote Ann").wait(LAST_CALL)
    game.play("expect dead Ann\nexpect phase night 1")


def test_a_changed_vote_leaves_the_last_call_and_a_withdrawn_one_cancels_it():
    game = day(ALL_VOTE)
    game.wait(5)
    game.do(c.Vote(1, 4, change=True))
    assert called_in(game) == LAST_CALL - 5
    assert not called_in(game.play("Don unvote"))
    assert called_in(game.play("Don vote Ann")) == LAST_CALL


def test_a_withdrawn_vote_does_not_cancel_a_call_for_those_yet_to_vote():
    assert called_in(day("Don vote Ann\nhost next early\nDon unvote")) == LAST_CALL


def test_a_tie_goes_straight_to_a_run_off_which_ends_early_too():
    game = day(TIE)
    game.wait(LAST_CALL)
    game.play("expect stage runoff Ann Bob")
    assert (game.game.deadline, called_in(game)) == (game.now + 45, None)
    game.play(ALL_VOTE).wait(LAST_CALL)
    game.play("expect dead Ann")


def test_a_pause_holds_the_last_call_until_the_game_resumes():
    game = day(ALL_VOTE)
    game.do(c.Pause())
    game.play("Dan unvote\nDan vote Bob").wait(600)
    assert game.game.is_voting and not called_in(game)
    game.do(c.Resume())
    assert called_in(game) == LAST_CALL


@pytest.mark.parametrize("command", [c.CancelLastCall(), c.Extend(60)])
def test_the_host_can_keep_the_day_going_after_all_have_voted(command):
    game = day(ALL_VOTE)
    game.do(command)
    game.do(c.Vote(1, 4, change=True))
    game.wait(179)
    assert game.game.is_voting and not called_in(game)


@pytest.mark.parametrize("penalty", ["silence", "remove"])
def test_nobody_waits_for_a_player_who_cannot_vote(penalty):
    assert called_in(day(f"{OTHERS} vote Ann\nhost {penalty} Dan")) == LAST_CALL


def test_a_removal_that_frees_votes_cancels_the_last_call():
    assert not called_in(day(f"{ALL_VOTE}\nhost remove Ann"))


def test_the_night_waits_for_everyone_whatever_their_role():
    game = night(*OTHERS.split(","))
    game.do(c.ChooseFirst(game.seat("Dan"), 1))
    assert not called_in(game)
    assert called_in(game.play("Dan pass")) == LAST_CALL


@pytest.mark.parametrize("taken_back", [False, True])
def test_a_changed_night_order_does_not_touch_the_clock(taken_back):
    game = night(*OTHERS.split(","), "Dan")
    game.wait(5)
    if taken_back:
        game.do(c.CancelLastCall())
    before = game.view()
    for command in (c.ChooseFirst(1, 2), c.GiveOrder(1, "shoot", 3), c.GiveOrder(2, "check", 1)):
        assert EVERYONE not in {event.to for event in game.do(command)}
        assert game.view() == before


def test_after_a_removal_the_night_runs_in_full_whoever_had_named_the_player():
    for target in ("Dan", "Ann"):
        game = night("Com", "Ann", "Bob", "Cat", "Dan").play(f"Don shoot {target}")
        assert not called_in(game.play("host remove Dan\nDon shoot Bob"))


def test_a_night_whose_answers_are_not_counted_in_public_does_not_end_early():
    roles = [rules.ROLES[role] for role in ("mafioso", "commissar", "civilian", "civilian")]
    players = [rules.Player(name) for name in "ABCD"]
    for cover, shared in [(False, {}), (True, {rules.NOBODY: [1, 2]})]:
        settings = replace(TABLE, referee=True, ends_early=True, cover=cover)
        game, _ = rules.deal(settings, roles, players, 1.0, StackedDeck(0), shared)
        for seat in range(1, 5):
            game, _ = rules.apply(game, c.GiveOrder(seat, None), 1.0, Random(0))
        assert not game.last_call


def test_a_phase_with_no_clock_can_end_early():
    game = table(f"{SEATS}\n{ALL_VOTE}", first_phase="day", ends_early=True)
    game.wait(LAST_CALL)
    game.play("expect dead Ann")


def test_a_note_goes_out_on_the_next_whole_minute_and_nothing_shows_it_sooner():
    game = day()
    game.wait(61)
    before = game.view()
    send_note(game)
    game.wait(58)
    assert game.view() == before
    assert not game.told("batch") and not game.told("empty_batch")
    game.wait(1)
    assert len(game.told("note")) == 1


def test_the_minutes_go_on_through_extra_time_and_a_run_off():
    game = day()
    game.do(c.Extend(60))
    game.wait(215)
    game.play(TIE).wait(LAST_CALL)
    send_note(game)
    game.play("expect stage runoff Ann Bob").wait(10)
    assert len(game.told("note")) == 1


def test_a_batch_by_hand_is_refused_since_it_would_time_a_note_to_its_author():
    assert day().refusal(c.PublishNotes()) == "not_in_this_game"


def test_a_note_sent_at_night_goes_out_at_dawn():
    game = night()
    send_note(game)
    game.wait(44)
    assert not game.told("note")
    game.wait(1)
    assert len(game.told("note")) == 1


def test_a_day_with_no_clock_keeps_its_usual_batches():
    game = day(day_length=0)
    assert game.game.batches == [game.now + 120, game.now + 240]


def test_an_outage_ends_one_phase():
    game = day()
    game.wait(86400)
    assert (game.game.phase, game.game.deadline) == ("night", game.now + 45)


def test_dead_townsfolk_are_in_their_chat_unasked_and_the_dead_mafia_are_not():
    seats = "seats Don=don Com=mafioso Ann Bob Cat Dan"
    for name, is_in in [("Ann", True), ("Com", False)]:
        game = dealt(seats).play(f"{OTHERS},Dan done\n{OTHERS} vote {name}\nhost next")
        assert (THE_DEAD in game.view(name).channels) == is_in


def test_a_player_who_talks_on_a_call_owes_no_post():
    game = day(f"{OTHERS} vote nobody\nhost next", idle_removal=True)
    assert [event.args for event in game.log if event.kind == "lapse"] == [
        {"seat": 6, "duty": "vote"}
    ]


@pytest.mark.parametrize("referee", [False, True])
@pytest.mark.parametrize("way", [(LIVE,), (LIVE, FORUM), (FORUM, LIVE)])
def test_the_hosts_wish_to_referee_outlasts_the_styles_that_decide_it(referee, way):
    setup = rules.Setup(replace(TABLE, referee=referee))
    for style in way:
        setup = restyle(setup, style)
        assert setup.settings == style and style_of(setup)
    assert restyle(setup, PARTY).settings.referee == referee


def among_bots(person="Dan"):
    return dealt(f"seats Mia=mafioso,bot Com=commissar,bot A=civilian,bot B=civilian,bot {person}")


def run_bots(game, seconds, hurried=False):
    """Let the clock and the bots go on, a second at a time."""
    for _ in range(seconds):
        run = BotRun(game.game, game.log, 0, game.now - 1, game.now, game.rng, hurried)
        run.go()
        game.game = run.game
        game.wait(1)


def test_bots_leave_a_person_the_whole_day_and_vote_before_it_ends():
    game = among_bots().play("Dan done")
    run_bots(game, 179)
    assert (game.game.turn, game.view().yet_to_vote, called_in(game)) == (1, [5], None)


def test_bots_follow_a_persons_vote_and_the_day_ends_early():
    game = among_bots().play("Dan done")
    run_bots(game, 1)
    game.play("Dan vote A")
    run_bots(game, 40)
    assert game.told("last_call") and game.told("tally")


def test_hurried_bots_wait_for_no_last_call():
    game = among_bots("C=civilian,bot")
    run_bots(game, 1, hurried=True)
    assert game.told("tally") and not game.told("last_call")
    assert game.game.phase != "day" or game.game.days > 1
