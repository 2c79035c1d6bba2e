"""One person and a table of bots."""

import pytest


@pytest.mark.parametrize("slots", [None, [6, 0, 1, 2, 3, 4, 5]], ids=["mafioso", "civilian"])
def test_one_person_finishes_a_game_without_waiting(club, slots):
    club.slots = slots
    me = club.phone("Hana").create()
    me.do("/bots", having={"form_id": "fill"})
    page = me.do("/advance")
    for _ in range(20):
        if page.phase == "over":
            break
        for form in (page.find("/order") or page.find("/vote"))[:1]:
            target = next(seat for seat in form.options["target"] if seat != "1")
            page = me.send(form, target=target)
        if page.phase != "over":
            page = me.send(page.form("/advance"))
        assert page.status == 200
        assert "Last call" not in page.text
    assert page.phase == "over"
    assert "was executed." in page.text
    assert "draw" not in page.text


def test_bots_are_marked_and_fill_a_table_of_forty_and_no_more(club):
    me = club.phone("Hana").create()
    page = me.do("/bots", count=39)
    assert "40 players" in page.text
    assert page.html.count('<span class="detail">bot</span>') == 39
    assert not page.find("/bots")
    assert "at most 40 players" in me.forge("bots", count=1).text
    assert "39 of 40 have chosen" in me.do("/advance").text


def test_bots_cannot_be_added_to_a_running_game(table):
    assert "The roles are dealt" in table.host.forge("bots", count=1).text
