"""Each place that has to know an ability or a trait. A new one fails here until it is handled."""

import pytest

from mafia.bots import lean, night, powers
from mafia.rules import ABILITIES, EVERYONE
from mafia.rules.night.abilities import POWERS
from mafia.rules.roles import TRAITS
from mafia.web.words import deeds as words
from tests.bots.test_reasoning import think
from tests.scenario_reader import play

every_ability = pytest.mark.parametrize("ability", ABILITIES)


def dealt(ability, team="town"):
    holder = f"Zed=civilian,team={team},also={ability}"
    return play(f"seats {holder} Mia=mafioso Ann Bob Cat Dan", clues="automatic")


@every_ability
def test_an_ability_has_all_its_words(ability):
    said = words.DEEDS[ability]
    assert all([said.name, said.power, said.brief, said.task, said.ask, said.told])
    assert said.rumour or ability == "plant"  # a morning report never mentions a plant
    assert bool(said.results) == POWERS[ability].reports


@pytest.mark.parametrize("ability", [each for each in POWERS if POWERS[each].reports])
def test_a_result_has_words_for_the_card_and_bots_weigh_it(ability):
    evidence = {}
    for target in ("Mia", "Ann"):  # the killer, and the victim
        game = dealt(ability).play(f"Zed {ability} {target}\nMia shoot Ann\nhost next")
        told = {event.kind for event in game.heard("Zed") if event.to != EVERYONE}
        assert told and told <= set(words.DEEDS[ability].results)
        evidence |= think(game, "Zed", lambda mind: mind.results)
    assert bool(evidence) == (ability not in ("seek", "steal"))  # these tell nobody's side


@every_ability
@pytest.mark.parametrize("team", ["town", "mafia"])
def test_a_bot_knows_how_to_aim_an_ability(ability, team):
    assert ability in [order.deed for order in think(dealt(ability, team), "Zed", night.orders)]


@pytest.mark.parametrize("power", [*ABILITIES, *TRAITS])
def test_bots_know_what_a_power_is_worth(power):
    assert power in powers.WORTH
    fitted = {power, f"killer's {power}"} & set(lean.WEIGHTS)
    assert fitted or power == "manual"  # only a referee knows what that does
