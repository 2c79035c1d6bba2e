"""A member gives up their seat for one game."""

import pytest

from tests.phones import Party


def is_dealt_in(phone):
    return "role-card" in phone.get().html


def stop(party):
    party.host.act("/stop", "desk")


def test_a_member_sits_out_one_game_and_is_dealt_into_the_next(reused_site):
    party = Party(reused_site, 5)
    ann = party.players[1]
    assert "You sit this game out" in ann.do("/sit-out").text
    assert "Ann sits this one out" in party.host.get().text
    assert "Ann" not in party.host.get("screen").text
    party.host.act("/advance")
    assert not is_dealt_in(ann)
    assert ann.forge("sit-out", out=1).status == 409
    stop(party)
    party.host.act("/advance")
    party.host.act("/advance")
    assert is_dealt_in(ann)


@pytest.mark.parametrize("style", ["table", "live"])
def test_a_choice_made_at_the_end_counts_even_after_play_again(reused_site, style):
    party = Party(reused_site, 7, style).deal()
    stop(party)
    early, late, undecided = party.players[1:4]
    form = late.get().form("/sit-out")
    early.act("/sit-out")
    undecided.act("/sit-out")
    party.host.act("/advance")
    late.submit(form)
    undecided.act("/sit-out", having={"out": 0})
    party.host.act("/advance")
    assert [is_dealt_in(phone) for phone in (early, late, undecided)] == [False, False, True]


def test_the_host_and_the_owner_of_a_shared_phone_cannot_sit_out(reused_site):
    party = Party(reused_site, 5)
    ann = party.players[1]
    ann.act("/sit-out")
    assert "You are in" in ann.do("/guests", name="Gran").text
    for phone in (party.host, ann):
        assert not phone.get().find("/sit-out")
        assert "You cannot sit out" in phone.forge("sit-out", out=1).text


def test_a_borrower_who_sits_out_gives_the_button_back(reused_site):
    party = Party(reused_site, 5)
    ann = party.players[1]
    ann.act("/lend")
    party.host.act("/approve")
    assert ann.get().find("/advance")
    page = ann.do("/sit-out")
    assert not page.find("/advance")
    assert not page.find("/lend")


@pytest.mark.parametrize(("offered", "told"), [(False, "You are in"), (True, "If a seat comes")])
def test_a_limited_seat_is_taken_back_only_while_it_is_free(reused_site, offered, told):
    party = Party(reused_site, 5, "forum")
    party.host.act("/setup/online", "setup", seats=5)
    reused_site.phone("Zed").join(party.home)
    ann = party.players[0]
    ann.act("/sit-out")
    (offer,) = party.host.get().find("/offer")
    if offered:
        party.host.submit(offer)
    assert told in ann.do("/sit-out").text
