"""How bots listen to statements, what they say, and what they do about claims at night."""

from collections import Counter
from random import Random

import pytest

from benchmarks import games
from benchmarks.people import Table
from mafia.bots import day, night, notes, reasons, talk
from mafia.bots.mind import LONGEST_PAUSE, MANNERS
from mafia.bots.pace import BotRun
from mafia.rules import EVERYONE, LIVE, PARTY
from mafia.rules import commands as c
from mafia.rules.state import Statement
from tests.bots.test_reasoning import NINE, played, prime_suspect, suspicion, think
from tests.scenario_reader import table

SEATS = "seats Mia=mafioso Max=mafioso Com=commissar Doc=doctor Ann Bob Cat Dan Bot=civilian,bot"


def first_night(**settings):
    open_game = {"claim_any": True, "shown_on_death": "role", "referee": True}
    return table(SEATS, **open_game | settings)


def morning(*orders, **settings):
    return first_night(**settings).play([*orders, "host next"])


def say(game, name, kind, about="nobody", role="", verdict=""):
    seat = game.seat(name)
    game.do(c.Say(seat, Statement(seat, game.seat(about), role=role, kind=kind, verdict=verdict)))
    return game


def claim(game, name, about="nobody", verdict="", role="commissar"):
    return say(game, name, "claim", about, role, verdict)


def speaks(game, name, seed=0):
    """Let this seat speak as a bot would, and return what it said."""
    commands = think(game, name, talk.speak, seed)
    for command in commands:
        game.do(command)
    return [command.statement for command in commands]


def test_an_uncontested_result_is_believed_whoever_gives_it():
    chances = [suspicion(claim(morning(), n, "Mia", "mafia"), "Bob") for n in ("Com", "Max", "Bot")]
    assert chances[0]["Mia"] > 0.7
    assert [each["Mia"] for each in chances] == pytest.approx([chances[0]["Mia"]] * 3)


def test_more_claims_to_a_role_than_the_line_up_holds_count_against_the_claimants():
    game = claim(morning(), "Ann")
    assert suspicion(game, "Bob")["Ann"] < suspicion(game, "Bob")["Dan"]
    claim(game, "Cat")
    assert suspicion(game, "Bob")["Ann"] > 2 * suspicion(game, "Bob")["Dan"]


def test_a_result_before_any_night_counts_against_the_claimant():
    game = claim(first_night(first_phase="day"), "Ann", "Mia", "mafia")
    assert prime_suspect(game, "Bob") == "Ann"


def test_clearing_more_players_than_there_were_nights_clears_none_of_them():
    game = claim(claim(morning(), "Ann", "Mia", "clean"), "Ann", "Max", "clean")
    assert prime_suspect(game, "Bob") == "Ann"
    assert suspicion(game, "Bob")["Mia"] == pytest.approx(suspicion(game, "Bob")["Dan"])


def test_a_changed_story_counts_against_the_claimant():
    assert prime_suspect(claim(claim(morning(), "Ann", role="doctor"), "Ann"), "Bob") == "Ann"


def test_a_result_that_a_death_disproves_counts_against_the_claimant():
    game = claim(morning(), "Mia", "Ann", "mafia").play("host remove Ann")
    assert suspicion(game, "Bob")["Mia"] > 0.8


def test_naming_a_killer_earns_trust_only_before_death_has_shown_them():
    before = claim(morning(), "Ann", "Mia", "mafia").play("host remove Mia")
    after = claim(morning().play("host remove Mia"), "Ann", "Mia", "mafia")
    bare = claim(morning().play("host remove Mia"), "Ann")
    trusted, late, plain = (suspicion(game, "Bob")["Ann"] for game in (before, after, bare))
    assert trusted < late == plain


def test_a_voice_counts_for_more_once_it_has_voted_against_a_killer():
    game = morning().play("Ann,Bob,Cat,Com,Doc vote Mia\nhost next")
    credit = think(game, "Bot", lambda mind: mind.credit)
    assert credit[game.seat("Ann")] > 1.3 * credit[game.seat("Dan")]


def test_ten_accusations_weigh_no_more_than_one():
    def belief(times):
        game = morning()
        for _ in range(times):
            say(game, "Ann", "accuse", "Dan")
        return suspicion(game.play("host next\nhost next"), "Bob")["Dan"]

    assert belief(0) < belief(1) == belief(10)


def test_where_all_may_claim_bots_of_every_role_send_the_same_kind_of_note():
    game = morning("Com check Mia")
    for name in ("Com", "Mia", "Ann"):
        sent = [each.note for seed in range(100) for each in think(game, name, notes.note, seed)]
        assert 2 <= len(sent) <= 16 and {note.signature for note in sent} == {"civilian"}


def test_a_commissar_who_has_found_mafia_says_so_once():
    game = morning("Com check Mia")
    [said] = speaks(game, "Com")
    assert (said.kind, said.role, said.target, said.verdict) == ("claim", "commissar", 1, "mafia")
    assert speaks(game, "Com") == []


def test_where_claims_are_forbidden_a_bot_keeps_to_notes():
    game = morning("Com check Mia", claim_any=False)
    assert [said.kind for said in speaks(game, "Com")] == ["accuse"]
    assert think(game, "Com", notes.note)


def test_a_clean_result_is_kept_until_its_holder_is_about_to_be_executed():
    game = morning("Com check Ann")
    assert "claim" not in [said.kind for said in speaks(game, "Com")]
    [said] = speaks(game.play("Mia,Max,Bob,Cat vote Com"), "Com")
    assert (said.lead.reason, said.target, said.verdict) == ("pressed", game.seat("Ann"), "clean")


@pytest.mark.parametrize("seed", range(10))
def test_a_bot_does_not_join_a_vote_against_an_uncontested_commissar(seed):
    game = claim(morning().play("Mia,Max,Ann vote Com"), "Com", "Dan", "clean")
    assert [vote.target for vote in think(game, "Bob", day.vote, seed)] != [game.seat("Com")]


def test_a_cornered_civilian_says_so_without_a_fanfare():
    [said] = speaks(morning().play("Mia,Max,Bob,Cat vote Ann"), "Ann")
    assert (said.lead.reason, said.role) == ("humble", "civilian")


def test_a_bot_speaks_of_one_who_has_framed_it_and_not_to_them():
    game = claim(morning(), "Mia", "Ann", "mafia")
    speaks(game, "Ann")  # its own claim
    [said] = speaks(game, "Ann")
    assert (said.lead.reason, said.reason) == ("plea", "framed")


@pytest.mark.parametrize(("others", "credited"), [("Mia", False), ("Mia,Max", True)])
def test_a_vote_against_a_killer_is_a_credit_only_if_some_others_voted_elsewhere(others, credited):
    game = morning().play(f"Com,Doc,Ann,Bob,Cat vote Mia\n{others} vote Dan\nhost next\nhost next")
    defences = think(game, "Bob", lambda mind: [*reasons.in_favour(mind, game.seat("Ann"))])
    assert bool(defences) == credited


def test_a_bot_contests_a_claim_to_its_own_role():
    game = claim(morning(), "Mia", role="doctor")
    [said] = speaks(game, "Doc")
    assert (said.lead.reason, said.role) == ("contest", "doctor")
    assert prime_suspect(game, "Doc") == "Mia"


def test_questions_cannot_use_up_the_statements_that_a_bot_needs_for_its_claim():
    game, answers = morning(), 0
    for _ in range(10):
        answers += len(speaks(say(game, "Mia", "question", "Doc"), "Doc"))
    assert answers == 6
    assert [said.role for said in speaks(claim(game, "Max", role="doctor"), "Doc")] == ["doctor"]


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(("kind", "lead"), [("question", "asked"), ("accuse", "accused")])
def test_a_bot_answers_a_person_once_and_within_seconds(kind, lead, seed):
    live = Table(games.Match(LIVE, 9, NINE), seed, "civilian")
    next(live.stages())
    bot = live.strangers()[0]

    def answers():
        said = (each for each in live.game.statements if each.speaker == bot and each.lead)
        return [each.lead.reason for each in said if each.lead.about == live.me]

    live.do(c.Say(live.me, Statement(live.me, bot, kind=kind)))
    live.wait(LONGEST_PAUSE + 1)
    assert answers() == [lead]
    live.wait(60)
    assert answers() == [lead]


def test_every_bot_has_spoken_before_a_persons_quick_vote_ends_the_day():
    live = Table(games.Match(LIVE, 9, NINE), 0, "civilian")
    stage = next(live.stages()).step
    live.vote(live.strangers()[0])
    live.wait(LIVE.day_length / 2)
    assert live.game.step != stage or live.game.phase == "night"
    spoke = {event.args["seat"] for event in live.log if event.kind == "remark"}
    assert spoke == {*live.view.faces} - {live.me}


@pytest.mark.parametrize("style", [LIVE, PARTY], ids=["live", "party"])
def test_a_commissar_bot_tells_of_a_living_mafioso_on_the_day_after_finding_them(style):
    finds = 0
    for seed in range(4):
        game = Table(games.Match(style, 9, NINE), seed, "civilian")
        for _view in game.stages():
            game.follow_the_crowd()
            for found in (e for e in game.log if e.args.get("answer") == "mafia"):
                finder = game.game.seat(int(found.to.removeprefix("seat-")))
                if finder.alive and game.game.seat(found.args["target"]).alive:
                    assert found.args["target"] in [said.target for said in finder.claims]
                    finds += 1
    assert finds


def test_a_condemned_commissar_tells_its_result_in_its_last_word():
    game = morning("Com check Mia", speeches=30)
    game.do(c.SkipSpeeches())
    game.play("Mia,Max,Ann,Bob,Cat vote Com\nhost next")
    assert game.view().stage == "lastword"
    assert [(said.target, said.verdict) for said in speaks(game, "Com")] == [(1, "mafia")]


def test_mafia_bots_claim_falsely_and_keep_their_story_straight():
    lies = 0
    for game, log in played(LIVE, 25):
        run = BotRun(game, log, 0, 0, 0, Random(0))
        for seat, story in run.mind(1).minutes.stories.items():
            assert not (story.changed or story.is_ahead or seat in story.results)
            lies += game.seat(seat).team == "mafia" and bool(story.results)
    assert lies >= 3


def test_no_wording_comes_again_in_a_day_until_its_others_are_used():
    for _game, log in played(LIVE, 5):
        heard = Counter()
        for event in log:
            if why := event.args.get("why"):
                heard[event.turn, why.get("kind"), why.get("count", 0)] += "kind" in why
                times = [heard[event.turn, why.get("kind"), n] for n in range(MANNERS)]
                assert max(times) - min(times) <= 1


@pytest.mark.parametrize("seed", range(5))
def test_the_doctor_guards_a_claimant_and_the_mafia_hunt_them(seed):
    seats = SEATS.replace("mafioso", "mafioso,bot")
    game = claim(table(seats, claim_any=True, first_phase="day", referee=True), "Com")
    game.play("host next")
    for name in ("Doc", "Mia"):
        assert [order.target for order in think(game, name, night.orders, seed)] == [3]


def test_a_remark_that_was_stored_with_no_move_is_heard_as_an_accusation():
    game = say(morning(), "Ann", "accuse", "Dan")
    [remark] = [event for event in game.log if (event.kind, event.to) == ("remark", EVERYONE)]
    remark.args["why"] = {"speaker": 5, "target": 8, "kind": "spared", "about": 1, "count": 2}
    assert speaks(game, "Bot")
    chances = suspicion(game.play("host next\nhost next"), "Bob")
    assert chances["Dan"] > chances["Cat"]
