"""A Live game's feed after a death."""

import re

import pytest

from mafia.rules import commands as c
from tests.phones import Party, text_of
from tests.web.live.test_pieces import execute

ROLES = {"mafioso": 2, "commissar": 1}


@pytest.fixture
def site(inspected_site):
    return inspected_site


def who_fits(html):
    found = re.findall(r"Whose profile fits\?</summary>\s*<p>(.*?)</p>", html, re.S)
    return [text_of(each) for each in found]


def test_a_dead_host_is_as_silent_as_any_dead_player(site):
    party = Party(site, 7, "live", ROLES).deal()
    site.wait(30)
    assert party.host.forge("talk/everyone", text="It is not me").status == 200
    execute(site, party, 1)
    site.wait(45)
    assert party.host.get().phase == "day"
    assert party.host.forge("talk/everyone", text="It is Bob").status == 422
    assert "It is Bob" not in party.players[3].get().text


def test_a_clue_drawn_after_its_killers_death_still_lists_them(site):
    party = Party(site, 7, "live", ROLES, clues="automatic").deal()
    site.wait(30)
    site.wait(180)
    site.play(party.home, c.GiveOrder(2, "shoot", 6, performer=2))
    site.wait(45)
    execute(site, party, 2)
    site.restart()
    lists = who_fits(party.players[3].get().html.partition('id="feed"')[2])
    assert lists and all("Ann" in each for each in lists)
