"""The players borrow the button from a playing host who has gone."""

import pytest

from mafia.web import presence
from tests.phones import Party
from tests.store import stored
from tests.web.test_recovery import follow, issued


def is_offered(party):
    return bool(party.players[1].get().find("/lend"))


@pytest.fixture
def lent(table, reused_site):
    """Ann has the button."""
    reused_site.wait(60)
    for player in table.players[1:4]:
        player.do("/lend", having={"target": 2})
    return table


def test_the_host_has_gone_a_minute_after_their_last_page(table, reused_site):
    reused_site.wait(10)
    table.host.get("rules")
    reused_site.wait(59)
    assert not is_offered(table)
    assert "The host is here" in table.players[1].forge("lend", target=2).text
    table.host.get("screen")
    reused_site.now += 1  # a request notices, with no ticker
    assert is_offered(table)
    table.host.get()
    assert not is_offered(table)


def test_an_open_stream_keeps_the_host_here_only_while_its_page_answers(
    inspected_site, monkeypatch
):
    party = Party(inspected_site, 4).deal()
    inspected_site.listen(party.host, f"{party.home}/stream")
    inspected_site.wait(300)
    assert not is_offered(party)
    monkeypatch.setattr(presence, "_STREAM_COUNTS_FOR", 0)  # the phone died, and never hung up
    inspected_site.wait(60)
    assert is_offered(party)


def test_the_minute_starts_when_the_hosts_stream_closes(inspected_site):
    party = Party(inspected_site, 4).deal()
    inspected_site.listen(party.host, f"{party.home}/stream")
    inspected_site.now += 25
    inspected_site.hub.remove(*inspected_site.hub.listeners(1))
    inspected_site.wait(59)
    assert not is_offered(party)
    inspected_site.wait(1)
    assert is_offered(party)


def test_time_for_which_the_server_was_down_is_no_absence(site):
    party = Party(site, 4).deal()
    site.now += 600
    site.restart()
    assert not is_offered(party)


def test_a_referees_button_is_never_lent(forum, reused_site):
    reused_site.wait(600)
    assert not is_offered(forum)


def test_it_takes_more_than_half_of_the_other_players_dead_or_alive_but_no_bot(gather, reused_site):
    party = gather(5)
    party.host.do("/bots", having={"count": 2})
    party.deal().host.do("/penalty", "desk/6", {"penalty": "remove"})
    party.night({1: 5})
    reused_site.phone("Wes").join(party.home)
    reused_site.wait(60)
    ann, bob, _cat, dan = party.players[1:]
    ann.do("/lend")
    assert "2 of 3" in bob.do("/lend", having={"target": 2}).text
    assert ann.forge("advance").status == 403
    assert "The players chose Ann to run the game" in dan.do("/lend", having={"target": 2}).text
    assert ann.get().find("/advance") and not bob.get().find("/advance")


def test_the_borrower_moves_the_game_on_and_can_do_nothing_else_of_the_hosts(lent, reused_site):
    ann = lent.players[1]
    ann.do("/advance")
    ann.do("/wait")
    ann.do("/advance")
    reused_site.wait(15)
    assert ann.get().phase == "day"
    for ending in ("stop", "pause", "announce", "desk/3/penalty", "hand-over", "delete"):
        assert ann.forge(ending).status == 403
    assert ann.get("desk").status == 403
    assert ann.forge("ticket", seat=3, replace=1).status == 422


def test_the_loan_ends_when_the_host_is_back(lent):
    ann = lent.players[1]
    advance = ann.get().form("/advance")
    ann.do("/ticket", "people", {"seat": 3})
    assert "The host is back" in lent.host.get().text
    assert ann.send(advance).status == 403
    assert not ann.get().find("/approve")


def test_the_borrower_moves_the_hosts_seat_with_another_players_approval(lent, reused_site):
    ann, bob = lent.players[1:3]
    assert not issued(ann.do("/ticket", "people", {"seat": 1}))
    assert ann.forge("approve", seat=1, approve=1).status == 422
    assert "Ann asks for a code that moves Hana" in bob.get().text
    bob.do("/approve", having={"approve": 1})
    hana = follow(reused_site, issued(ann.get("people")))
    assert hana.role == "Mafioso" and hana.get().find("/advance")
    assert not ann.get().find("/advance")


def test_the_button_can_be_lent_on_if_its_borrower_goes_too(lent):
    for player in lent.players[2:]:
        player.do("/lend", having={"target": 3})
    assert stored.game(lent).deputy == 3


def test_an_unused_code_stops_working_when_the_button_changes_hands(table, reused_site):
    host, ann, bob = table.players[:3]
    host.do("/ticket", "desk/4")
    bob.do("/approve", having={"approve": 1})
    assert issued(host.get("desk/4"))
    reused_site.wait(60)
    for player in (ann, bob):
        player.do("/lend", having={"target": 2})
    assert not issued(ann.get("people"))
    ann.do("/ticket", "people", {"seat": 4})
    bob.do("/approve", having={"approve": 1})
    assert issued(ann.get("people"))
    assert not issued(host.get("desk/4"))


def test_backing_the_hosts_seat_is_refused_like_backing_any_who_has_not_offered(table, reused_site):
    reused_site.wait(60)
    for seat in (1, 3):
        assert "is not offering" in table.players[1].forge("lend", target=seat).text


def test_the_loan_ends_a_pause(gather, reused_site):
    party = gather(4, night_length=60, night_unit="minutes").deal()
    party.host.do("/pause", "desk")
    reused_site.wait(60)
    for player in party.players[1:3]:
        player.do("/lend", having={"target": 2})
    assert (stored.game(party).deputy, stored.game(party).paused_at) == (2, None)


def test_those_who_agreed_can_settle_the_loan_once_a_lender_has_left(gather, reused_site):
    party = gather(5).deal()
    reused_site.wait(60)
    ann, bob, _cat, dan = party.players[1:]
    for player in (ann, bob):
        player.do("/lend", having={"target": 2})
    dan.do("/leave", "people")
    bob.do("/lend", having={"target": 2})
    assert stored.game(party).deputy == 2
