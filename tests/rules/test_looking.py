"""The dead may look (§38)."""

from random import Random

import pytest

from mafia import rules
from mafia.rules import EVERYONE, Viewer, view
from mafia.rules import commands as c
from mafia.rules.state import Player
from tests.scenario_reader import play

SEATS = "seats Rex=recruiter Mia=mafioso Man=maniac Jes=jester Dri=drifter Ann Bob Cat Dan Eve Fay"
ANN = 6


def after_the_death_of(name, before="", **settings):
    game = play(f"{SEATS} Gus Ivy{before}", **{"dead_may_look": True, "clues": "off"} | settings)
    game.do(c.Correct("kill", game.seat(name), "A mishap"))
    return game


@pytest.mark.parametrize("name", ["Ann", "Dri"])
def test_a_dead_townsperson_or_drifter_sees_every_role_only_after_looking(name):
    game = after_the_death_of(name)
    assert game.hand(name).moves.look and not game.hand(name).cast
    assert game.do(c.Look(game.seat(name))) == []
    roles = [role.id for _seat, role, _team in game.hand(name).cast]
    assert roles == [role.id for role in game.roles]
    assert not game.hand(name).moves.look


@pytest.mark.parametrize("name", ["Mia", "Man", "Jes", "Dri"])
def test_a_killer_a_jester_or_a_recruit_is_told_of_the_look_and_refused_it(name):
    game = after_the_death_of(name, before="\nRex recruit Dri\nhost next")
    assert game.view(name).offers_a_look and not game.hand(name).moves.look
    assert game.refusal(c.Look(game.seat(name))) == "cannot_look"


def test_the_living_the_removed_and_the_dead_of_another_style_cannot_look():
    game = after_the_death_of("Ann").play("host remove Bob")
    assert {game.refusal(c.Look(game.seat(name))) for name in ("Bob", "Cat")} == {"cannot_look"}
    assert after_the_death_of("Ann", dead_may_look=False).refusal(c.Look(ANN)) == "cannot_look"


def test_a_guess_counts_if_it_was_made_before_looking_and_not_after():
    game = after_the_death_of("Ann")
    game.do(c.Suspect(ANN, 7))
    game.do(c.Look(ANN))
    game.play("host next").do(c.Suspect(ANN, 2))
    assert game.hand("Ann").suspect == 2
    game.play("host next")
    assert [event.args["target"] for event in game.log if event.kind == "suspected"] == [7]


@pytest.mark.parametrize("has_looked", [True, False])
@pytest.mark.parametrize("move", [c.MoveSeat(ANN), c.SharePhones({7: [ANN, 7]})])
def test_a_dead_seat_that_moves_shows_the_same_nothing_whether_or_not_it_looked(move, has_looked):
    game = after_the_death_of("Ann")
    if has_looked:
        game.do(c.Look(ANN))
    game.do(move)
    assert not game.hand("Ann").cast and game.refusal(c.Look(ANN)) == "cannot_look"


def test_a_guest_on_the_phone_of_one_who_has_looked_cannot_open_the_roles():
    game = after_the_death_of("Ann")
    game.do(c.Look(ANN))
    game.do(c.SharePhones({ANN: [ANN, 7]}))
    assert not game.hand("Ann").cast


def test_the_dead_can_be_brought_back_only_until_they_look():
    game = after_the_death_of("Ann")
    returns, revived = c.Replace(7, Player("Ann"), returning=ANN), c.Correct("revive", ANN, "Slip")
    for command in (returns, revived):
        assert rules.apply(game.game, command, game.now, Random(0))
    game.do(c.Look(ANN))
    assert (game.refusal(returns), game.refusal(revived)) == ("cannot_return", "knows_every_role")


def test_a_host_who_has_looked_posts_in_public_only_after_the_end():
    game, post = after_the_death_of("Ann", "\nhost next"), c.AskToPost(ANN, EVERYONE, host=True)
    game.do(post)
    game.do(c.Look(ANN))
    assert game.refusal(post) == "only_the_living"
    game.do(c.Stop())
    assert view(game.game, Viewer(ANN, host=True)).mute is None


def test_a_seat_that_moved_while_alive_is_not_offered_the_look():
    game = play(f"{SEATS} Gus Ivy", dead_may_look=True, clues="off")
    game.do(c.MoveSeat(ANN))
    game.do(c.Correct("kill", ANN, "A mishap"))
    assert game.refusal(c.Look(ANN)) == "cannot_look"
