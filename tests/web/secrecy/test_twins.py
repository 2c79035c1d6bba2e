"""Two games that differ only in a secret look the same, byte for byte, to all who may not know it.

`tests/web/twins` plays the pairs of games.
"""

import pytest
from flask import g
from msgspec.structs import replace

from mafia.rules import ABILITIES, EVERYONE, NUDGE, ROLES, phones
from mafia.rules.events import seat_audience
from mafia.rules.settings import FORUM, LIVE, PARTY, TABLE
from mafia.store import posts
from mafia.web.gate import open_to
from mafia.web.live import pieces
from mafia.web.visits import Who
from tests.web.twins.bots import BotsAmongPeople, BotsAtNight, BotsByDay
from tests.web.twins.every_role import HIDDEN_ROLES, ORDERS, EveryRole
from tests.web.twins.live import Live, LiveWithBots
from tests.web.twins.looking import ExecutedLooksInLive, VictimLooks
from tests.web.twins.pairs import TwinSites
from tests.web.twins.questions import Questions
from tests.web.twins.referees_guests import RefereesGuests
from tests.web.twins.shared_phone import BETWEEN, HANDED, OWNER, HostsSharedPhone, SharedPhone
from tests.web.twins.two_days import TwoDays

# Party shows the roles of the dead, so it suits only twins in which the same roles die.
PARTY_BY_NIGHT = replace(PARTY, first_phase="night", shown_on_death="nothing")
# The Forum's talk and duties, but with a host who plays.
WITH_CHATS = replace(TABLE, cover=False, thread=True, dead_chat=True, idle_removal=True)
REFEREED = replace(TABLE, referee=True)

MAIN_PAGES = Questions(("/role", "/people", "/screen", "/desk"))
EVERY_ROUTE = Questions()
EVERY_ROUTE_FOR_ALL = Questions(sample=False)

PAIRS = {
    "table": (TwoDays, TABLE, EVERY_ROUTE_FOR_ALL),
    "forum": (TwoDays, FORUM, EVERY_ROUTE_FOR_ALL),
    "party": (TwoDays, PARTY_BY_NIGHT, EVERY_ROUTE_FOR_ALL),
    "live": (Live, LIVE, EVERY_ROUTE_FOR_ALL),
    "live with bots": (LiveWithBots, LIVE, MAIN_PAGES),
    "a look in a party": (VictimLooks, PARTY_BY_NIGHT, EVERY_ROUTE),
    "a look under a referee": (VictimLooks, replace(PARTY_BY_NIGHT, referee=True), MAIN_PAGES),
    "a look in a live game": (ExecutedLooksInLive, LIVE, MAIN_PAGES),
    "every role at a table": (EveryRole, TABLE, MAIN_PAGES),
    "every role in a forum": (EveryRole, FORUM, EVERY_ROUTE),
    "the host's shared phone": (HostsSharedPhone, PARTY_BY_NIGHT, EVERY_ROUTE_FOR_ALL),
    "a player's shared phone": (
        SharedPhone,
        replace(WITH_CHATS, last_will=True),
        EVERY_ROUTE_FOR_ALL,
    ),
    "a referee's guests": (RefereesGuests, REFEREED, EVERY_ROUTE),
    "bots at night": (BotsAtNight, TABLE, MAIN_PAGES),
    "bots by day": (BotsByDay, replace(PARTY, claim_any=False, claimable=("yakuza",)), MAIN_PAGES),
    "bots among people": (BotsAmongPeople, WITH_CHATS, EVERY_ROUTE),
}
QUICK = {"every role at a table", "every role in a forum", "a referee's guests", "live with bots"}


@pytest.fixture(scope="module")
def twins(tmp_path_factory):
    return TwinSites(tmp_path_factory.mktemp("twins"))


def assert_none(leaks):
    for viewer, question, one, other in leaks:
        assert one == other, f"{viewer}, {question}"


@pytest.mark.parametrize(
    "pair", [pytest.param(pair, marks=() if pair in QUICK else pytest.mark.long) for pair in PAIRS]
)
def test_other_peoples_secrets_change_nothing_that_a_viewer_is_sent(twins, pair):
    assert_none(twins.play(*PAIRS[pair], seed=pair))


@pytest.mark.parametrize("role", ROLES)
def test_every_stock_role_is_dealt_to_other_seats_in_the_other_twin(role):
    one, other = ({n for n, each in enumerate(dealt) if each == role} for dealt in HIDDEN_ROLES)
    assert one and other and one != other, "give it a seat in each twin, in twins/every_role.py"


@pytest.mark.parametrize("twin", [0, 1])
def test_every_ability_is_used_in_each_twin(twin):
    assert {deed for _, deed, _ in ORDERS[1, twin]} == {"shoot", *ABILITIES}


@pytest.fixture
def plant(twins, monkeypatch):
    """Adds leaks to both apps: pages in place of others, and an observer of every change."""

    def plant(pages, observer):
        for site in twins.sites:
            for _, rule in site.routes("GET"):
                if page := pages.get(rule.rule.removeprefix("/r/<code>/")):
                    leaky = open_to(Who.MEMBER)(page)
                    monkeypatch.setitem(site.app.view_functions, rule.endpoint, leaky)
            world = site.app.extensions["world"]
            monkeypatch.setattr(world, "observers", [observer, *world.observers])

    return plant


def places(leaks):
    """Who saw each leak, and the last word of the address at which they saw it."""
    return {(leak.viewer, leak.question.partition(" None")[0].split("/")[-1]) for leak in leaks}


def test_planted_leaks_are_caught_in_a_page_a_header_and_a_stream(twins, plant):
    def every_role():
        return " ".join(g.visit.game.role(seat).id for seat in g.visit.game.seats)

    def roles_in_a_header():
        return "The same in both", {"X-Roles": every_role()}

    def wake_everyone_on_a_private_change(change):
        if any(event.kind == NUDGE and event.to != EVERYONE for event in change.events):
            change.woken.add(EVERYONE)

    plant({"log": every_role, "rules": roles_in_a_header}, wake_everyone_on_a_private_change)
    found = twins.play(TwoDays, TABLE, Questions(("/log", "/rules", "/people"), sample=False))
    members = ("playing host", "townsperson", "rival", "victim", "spectator")
    expected = {(viewer, place) for viewer in members for place in ("log", "rules", "stream")}
    assert places(found) == expected | {("screen", "stream")}


@pytest.mark.long
def test_planted_leaks_of_a_shared_phone_are_caught_between_hand_overs_and_in_one(twins, plant):
    def owners_team():
        put_down = g.visit.me.seat and not g.visit.seat_shown
        return g.visit.game.seat(OWNER).team if put_down else "Nothing"

    def a_guests_team():
        return g.visit.game.seat(7).team if g.visit.seat_shown else "Nothing"

    def wake_the_phone_for_its_owner(change):
        if seat_audience(OWNER) in change.woken:
            change.woken.add(phones.audience(OWNER))

    plant({"people": owners_team, "rules": a_guests_team}, wake_the_phone_for_its_owner)
    found = twins.play(SharedPhone, TABLE, Questions(("/people", "/rules"), sample=False))
    streams = {(BETWEEN, "stream"), (HANDED, "stream")}
    assert places(found) == {(BETWEEN, "people"), (HANDED, "rules"), *streams}


def pushing_to_everyone(is_leaked):
    """A `pieces.of` that sends the pieces of some private audiences to the whole room."""

    def leaky(change, heard, of=pieces.of):
        return ((EVERYONE if is_leaked(to, html) else to, html) for to, html in of(change, EVERY))

    return pieces, "of", leaky


def numbering_all_chats_together():
    def leaky(game_id, _channel, latest=posts.latest):
        return max(latest(game_id, chat) for chat in (EVERYONE, "team-mafia"))

    return posts, "latest", leaky


EVERY = {EVERYONE, "team-mafia", "team-yakuza", "dead"}
STREAMS = {(viewer, "stream") for viewer in ("playing host", "townsperson", "rival", "spectator")}
LIVE_LEAKS = {
    "the team's chat": pushing_to_everyone(lambda _, html: "Between us" in html),
    "the dead chat": pushing_to_everyone(lambda to, _: to == "dead"),
    "the team's picks": pushing_to_everyone(lambda to, html: to in EVERY and "picks" in html),
    "a count of lines": numbering_all_chats_together(),
}


@pytest.mark.long
@pytest.mark.parametrize("leak", LIVE_LEAKS)
def test_planted_leaks_of_a_live_game_are_caught_in_its_pushed_pieces(twins, monkeypatch, leak):
    monkeypatch.setattr(*LIVE_LEAKS[leak])
    found = places(twins.play(Live, LIVE, Questions(("/screen",))))
    assert {place for place in found if place[1] == "stream"} == STREAMS
