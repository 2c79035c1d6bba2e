"""The narrator's lines: which is chosen, and where it stands."""

import re
from random import Random

import pytest

from mafia import rules
from mafia.rules import EVERYONE, ROLES, Event, Player
from mafia.rules.settings import TABLE
from mafia.web.site import assets
from mafia.web.words import noir
from mafia.web.words.narration import narrate
from mafia.web.words.sentences import OUTCOMES
from tests.phones import NAMES, Party, text_of

CAST = [ROLES["mafioso"], *[ROLES["civilian"]] * 6]
VIEW = rules.view(rules.deal(TABLE, CAST, [*map(Player, NAMES[:7])], 0, Random(0))[0])
ACCUSES = {"speaker": 2, "target": 3, "move": "accuse"}
DEFENDS = ACCUSES | {"move": "defend"}


def event(kind, **args):
    return Event(EVERYONE, kind, args, 1, "day", 1, 0)


def tally(target, *seats):
    return event("tally", target=target, seats=list(seats))


def texts(events, seed=0, game=1):
    return [told.text for told in narrate(VIEW, events, seed, game)]


def lines_on(page):
    return [text_of(line) for line in re.findall(r"data-narration[^>]*>(.*?)</p>", page.html)]


@pytest.mark.parametrize("moment", noir.LINES)
def test_every_moment_has_eight_lines_that_are_always_true(moment):
    assert len(set(noir.LINES[moment]["always"])) >= 8


@pytest.mark.parametrize("moment", ["killed", "executed"])
def test_every_line_about_a_death_names_the_dead(moment):
    assert all("%(name)s" in line for deck in noir.LINES[moment].values() for line in deck)


def test_every_picture_is_drawn():
    drawn = re.findall(r'id="(\w+)"', assets.content("vendor/game-icons.svg").decode())
    assert {name for deck in noir.PICTURES.values() for name in deck} <= set(drawn)


@pytest.mark.parametrize("outcome", OUTCOMES)
def test_every_outcome_has_a_line(outcome):
    assert len(texts([event("game_over", outcome=outcome.replace("solo", "solo:2"))])) == 1


def test_no_line_or_picture_comes_again_until_all_are_used():
    count = len(noir.LINES["killed"]["always"])
    told = narrate(VIEW, [event("killed", seat=2)] * count * 2, 0, 1)
    assert len({each.text for each in told[:count]}) == count
    assert len({each.text for each in told[count:]}) == count
    assert len({each.picture for each in told[:5]}) == 5


def test_the_seed_chooses_but_three_games_in_a_row_open_differently():
    nights = [event("night_began")] * 3
    assert len({texts(nights, seed)[0] for seed in range(20)}) > 1
    assert len({line for game in (4, 5, 6) for line in texts(nights, game * 7, game)}) == 9


@pytest.mark.parametrize(
    ("before", "last", "moment", "facts"),
    [
        ([], "killed", "killed", ""),
        ([tally(3, 2, 4)], "killed", "killed", "voted"),
        ([tally(0, 2, 4), tally(3, 5)], "killed", "killed", ""),
        ([tally(2, 4)], "killed", "killed", "suspected"),
        ([tally(3, 2), event("day_began")], "killed", "killed", ""),
        ([tally(3, 2), event("replaced", seat=2)], "killed", "killed", ""),
        ([event("remark", seat=2, why=ACCUSES)], "killed", "killed", "accused"),
        ([event("remark", seat=2, why=DEFENDS)], "killed", "killed", ""),
        ([event("remark", seat=2, why=why) for why in (ACCUSES, DEFENDS)], "killed", "killed", ""),
        ([tally(2, 1, 3), tally(4, 5)], "executed", "executed", "narrowly"),
        ([tally(2, 1, 3, 4), tally(5, 6)], "executed", "executed", ""),
        ([tally(2, 1, 3, 4), tally(5, 2)], "executed", "executed", "by_all"),
        ([tally(4, 5), event("runoff"), tally(2, 1, 3)], "executed", "executed", "runoff"),
        ([tally(0, 1, 2)], "spared", "spared", ""),
        ([tally(3, 1)], "no_majority", "spared", "suspect"),
        ([event("nobody_killed")], "nobody_killed", "quiet", "again"),
        ([event("nobody_killed"), event("killed", seat=5)], "nobody_killed", "quiet", ""),
        ([event("executed", seat=3)], "night_began", "nightfall", "executed"),
    ],
)
def test_a_line_remembers_only_what_is_true(before, last, moment, facts):
    told = {texts([*before, event(last, seat=2)], game=game)[-1] for game in range(3)}
    remembered = {
        fact
        for fact, deck in noir.LINES[moment].items()
        if told & {line % {"name": "Ann", "other": "Bob"} for line in deck}
    }
    assert remembered - {"always"} == set(facts.split())


def test_a_referees_correction_is_not_told_as_a_murder():
    assert texts([event("corrected_kill", seat=2), event("killed", seat=2)]) == []


def test_every_phone_and_the_tv_have_the_same_lines_in_their_own_language(site):
    party = Party(site, 5).deal()
    russian = site.phone(language="ru")
    for step, count in ((lambda: None, 1), (party.night, 2), (party.day, 2), (party.night, 2)):
        step()
        on_tv = lines_on(party.host.get("screen"))
        assert len(on_tv) == count
        assert all(sorted(lines_on(player.get())) == sorted(on_tv) for player in party.players)
        assert not set(on_tv) & set(lines_on(russian.get(f"{party.home}/screen")))
    assert len(lines_on(party.day(1))) == 2  # the verdict, and the end


def test_a_referee_who_writes_the_story_is_not_talked_over(site):
    party = Party(site, 5, "forum").deal()
    assert lines_on(party.players[0].get()) == lines_on(party.host.get("screen")) == []
