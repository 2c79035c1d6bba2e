"""Two games that differ only in what a viewer may not know give that viewer the same bytes."""

import pytest
from flask import g

from mafia.rules import EVERYONE, NUDGE, phones
from mafia.rules.events import seat_audience
from mafia.web.access import Who, open_to
from tests.web.twins import BETWEEN, HANDED, OWNER, SharedTwins, Twins, every_route

# The Forum's talk and duties, but with a host who plays.
MIXED = {"cover": False, "thread": True, "dead_chat": True, "idle_removal": True}
# Party shows the roles of the dead, which would be another public history.
PARTY = {"first_phase": "night", "shown_on_death": "nothing"}


def only(*endings):
    return lambda *given: [asked for asked in every_route(*given) if asked[0].endswith(endings)]


def leaks(twins, seed, questions, tamper=None):
    """For each answer that differs between two games: who got it, to what, and both versions."""
    one, other = (twins.play(seed, 2 * seed + n, questions, tamper) for n in (0, 1))
    assert [sent[:2] for sent in one] == [sent[:2] for sent in other]
    assert all(answer for *_, answer in one)
    return [(*a, b[2]) for a, b in zip(one, other, strict=True) if a != b]


@pytest.mark.parametrize(
    ("seed", "style", "settings", "questions"),
    [
        pytest.param(1, "table", {}, every_route, id="table"),
        pytest.param(2, "forum", {}, every_route, id="forum"),
        pytest.param(4, "party", PARTY, every_route, id="party"),
        pytest.param(3, "table", MIXED, only("/desk", "/advance", "/everyone"), id="mixed"),
    ],
)
def test_other_peoples_secrets_change_nothing_that_a_viewer_is_sent(
    tmp_path, seed, style, settings, questions
):
    for viewer, question, one, other in leaks(Twins(tmp_path, style, **settings), seed, questions):
        assert one == other, f"{viewer}, {question}"


def test_planted_leaks_are_caught_in_a_new_page_a_header_and_a_stream(tmp_path):
    def roles():
        return " ".join(g.visit.game.role(seat).id for seat in g.visit.game.seats)

    def count_orders(response):
        if "visit" in g and g.visit.game and response.mimetype == "image/svg+xml":
            response.headers["X-Orders"] = str(g.visit.game.filings)
        return response

    def wake_everyone_on_a_private_change(change):
        if any(event.kind == NUDGE and event.to != EVERYONE for event in change.events):
            change.woken.add(EVERYONE)

    def tamper(town):
        town.app.add_url_rule("/r/<code>/new", view_func=open_to(Who.MEMBER)(roles))
        town.app.after_request(count_orders)
        town.app.extensions["world"].observers.insert(0, wake_everyone_on_a_private_change)

    found = leaks(Twins(tmp_path, "table"), 0, only("/new", "/qr.svg", "/rules"), tamper)
    places = {question.partition(" None")[0].rpartition("/")[2] for _, question, *_ in found}
    assert places == {"new", "qr.svg", "stream"}
    assert len([viewer for viewer, question, *_ in found if question == "stream"]) == 6


@pytest.mark.parametrize(
    ("seed", "style", "settings"),
    [
        pytest.param(5, "party", PARTY | {"hosting": True}, id="the host's, at a party"),
        pytest.param(7, "table", MIXED | {"last_will": True}, id="a player's, with chats"),
    ],
)
def test_a_shared_phone_tells_nothing_between_hand_overs_nor_of_its_other_seats_during_one(
    tmp_path, seed, style, settings
):
    twins = SharedTwins(tmp_path, style, **settings)
    for viewer, question, one, other in leaks(twins, seed, every_route):
        assert one == other, f"{viewer}, {question}"


def test_planted_leaks_of_a_shared_phones_seats_are_caught_between_hand_overs_and_in_one(tmp_path):
    def owners_team():
        return "handed over" if g.visit.seat_shown else g.visit.game.seat(OWNER).team

    def a_guests_team():
        return g.visit.game.seat(7).team if g.visit.seat_shown else "put down"

    def wake_the_phone_for_its_owner(change):
        if seat_audience(OWNER) in change.woken:
            change.woken.add(phones.audience(OWNER))

    def tamper(town):
        for leak in (owners_team, a_guests_team):
            town.app.add_url_rule(f"/r/<code>/{leak.__name__}", view_func=open_to(Who.SEATED)(leak))
        town.app.extensions["world"].observers.insert(0, wake_the_phone_for_its_owner)

    found = leaks(SharedTwins(tmp_path, "table"), 0, only("_team"), tamper)
    assert {(who, asked.partition(" None")[0].rpartition("/")[2]) for who, asked, *_ in found} == {
        (BETWEEN, "owners_team"),
        (HANDED, "a_guests_team"),
        (BETWEEN, "stream"),
        (HANDED, "stream"),
    }
