"""The last screen: the turning points, and who leads tonight."""

import re

from mafia.store.history import EVENING
from tests.phones import text_of


def points(page):
    found = re.findall(r"data-turning-point>(.*?)</(?:li|p)>", page.html, re.S)
    return [text_of(point) for point in found]


def leaders(page):
    found = re.search(r'<p class="leaders">(.*?)</p>', page.html, re.S)
    return found and text_of(found[1])


def catch(party, site, mafioso):
    """Deal a game for four, in which the town executes the mafioso in that seat at once."""
    if party.host.get().phase == "over":
        party.advance()
    site.slots = [1, 2, 3]
    site.slots.insert(mafioso - 1, 0)
    return party.deal().day(mafioso)


def test_a_phone_the_tv_and_the_final_log_tell_the_same_turning_points(table):
    table.night({1: 4, 2: 1, 3: 4})
    end = table.day(1)
    assert points(end) == [
        "Night 1 Death came for Cat, and Bob sent it away.",
        "Day 1 Ann had checked Hana by night, and knew. The town did the rest.",
    ]
    assert points(table.host.get("screen")) == points(table.host.get("log")) == points(end)


def test_the_lead_is_shown_from_the_second_game_and_can_be_shared(gather, reused_site):
    party = gather(4, first_phase="day")
    assert leaders(catch(party, reused_site, 1)) is None
    assert leaders(catch(party, reused_site, 2)) == "Leading tonight · 2 wins each Bob, Cat"
    assert leaders(catch(party, reused_site, 3)) == "Leading tonight · 3 wins Cat"
    assert leaders(party.host.get("screen")) == "Leading tonight · 3 wins Cat"


def test_an_earlier_evening_does_not_count_and_a_finished_one_keeps_its_lead(gather, reused_site):
    party = gather(4, first_phase="day")
    catch(party, reused_site, 1)
    catch(party, reused_site, 2)
    reused_site.wait(EVENING + 1)
    assert leaders(party.host.get("screen")) == "Leading tonight · 2 wins each Bob, Cat"
    assert leaders(catch(party, reused_site, 3)) is None
    assert leaders(catch(party, reused_site, 4)) == "Leading tonight · 2 wins each Ann, Hana"


def test_a_win_that_the_referee_awards_after_the_end_changes_the_lead(gather):
    party = gather(4, "forum", {"mafioso": 1, "doctor": 1}, first_phase="day")
    party.host.do("/roles/doctor", "setup/roles/doctor", goal="Stay awake")
    party.deal().day(1)
    party.host.do("/award", "desk/2", reason="Awake")
    party.advance()
    party.deal().day(1)
    assert leaders(party.players[0].get()).endswith("each Cat, Dan")
    party.host.do("/award", "desk/2", reason="Awake again")
    assert leaders(party.players[0].get()).endswith("each Bob, Cat, Dan")
