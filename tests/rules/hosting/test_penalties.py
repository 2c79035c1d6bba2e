from msgspec.structs import replace

from mafia.rules import EVERYONE
from mafia.rules import commands as c
from tests.scenario_reader import play, table

NIGHT = "seats Mia=mafioso Com=commissar Kam=kamikaze Ann Bob Cat Dan"
DAY = f"{NIGHT}\nset first day"


def test_a_warning_is_public_and_changes_nothing():
    game = play(DAY)
    before = game.game
    game.do(c.Penalise("warn", 4, "Manners"))
    assert game.told("warned") == [{"seat": 4, "text": "Manners"}]
    assert replace(game.game, counted={}) == replace(before, told=before.told + 1)


def test_a_silence_and_an_excuse_are_for_the_day_and_a_grounding_for_the_night():
    assert play(NIGHT).refusal("host silence Ann") == "only_by_day"
    assert play(NIGHT).refusal("host excuse Ann") == "only_by_day"
    assert play(DAY).refusal("host ground Ann") == "only_by_night"


def test_a_repeated_penalty_changes_nothing():
    for start, penalty in [(DAY, "silence"), (DAY, "excuse"), (NIGHT, "ground")]:
        game = play(f"{start}\nhost {penalty} Ann")
        before = game.game
        assert game.do(c.Penalise(penalty, 4)) == []
        assert game.game == before


def test_a_silence_lasts_one_day_and_is_no_miss():
    game = play(f"{DAY}\nhost silence Ann")
    assert game.refusal(c.AskToPost(4, EVERYONE)) == game.refusal("Ann vote Mia") == "silenced"
    game.play("host next\nhost next\nAnn vote Mia")
    assert not game.hand("Ann").next_miss_costs


def test_voters_for_a_removed_player_are_told_and_lose_nothing():
    game = play(f"{DAY}\nAnn,Bob,Cat vote Kam\nhost remove Kam\nexpect dead Kam")
    assert [args["seat"] for args in game.told("vote_released")] == [4, 5, 6]
    assert game.hand("Bob").released
    game.play("Ann vote Mia\nhost next")
    assert not game.hand("Bob").next_miss_costs
    assert game.hand("Dan").next_miss_costs


def test_the_first_miss_is_told_to_that_player_alone():
    game = play(f"{DAY}\nMia,Com,Kam,Bob,Cat,Dan vote nobody\nhost next")
    assert game.told("free_miss", "Ann") == [{"seat": 4}]
    assert game.told("free_miss", "Bob") == []


def test_a_referee_casts_and_strikes_votes_in_public():
    game = play(f"{DAY}\nBob vote nobody")
    game.do(c.Vote(4, 1, "She asked me to", by_host=True))
    assert game.view().board[1][0].by_host
    game.do(c.StrikeVote(4))
    assert game.told("vote_struck") == [{"seat": 4, "target": 1}]
    assert game.refusal(c.StrikeVote(5)) == "needs_no_reason"
    game.play("expect board nobody=1")
    assert table(f"{DAY}\nAnn vote Mia").refusal(c.StrikeVote(4)) == "referee_only"


def test_a_refused_change_of_vote_leaves_the_old_vote_standing():
    game = play(f"{DAY}\nAnn vote Mia")
    assert game.refusal(c.Vote(4, 2, "", change=True)) == "reason_needed"
    game.play("expect board Mia=1").do(c.Vote(4, 2, "On reflection", change=True))
    assert [event.kind for event in game.heard()][-3:] == ["voted", "unvoted", "voted"]


def test_a_stopped_game_has_no_winner_and_takes_no_more_moves():
    game = play(DAY)
    game.do(c.Stop())
    assert not any(face.won for face in game.view().faces.values())
    assert game.refusal("Ann vote Mia") == "game_is_over"
