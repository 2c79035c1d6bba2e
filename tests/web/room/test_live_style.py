"""A Live room over HTTP: its lobby, its rules page, and a game that runs by itself."""

import re

import pytest

from tests.store import stored


@pytest.mark.parametrize(("people", "bots"), [(5, 0), (1, 4)])
def test_a_game_in_which_nobody_presses_anything_runs_to_its_end(gather, reused_site, people, bots):
    party = gather(people, "live")
    if bots:
        party.host.act("/bots", count=bots)
    party.deal()
    for _ in range(30 * 6):  # half an hour
        if not stored.game(party).outcome:
            reused_site.wait(10)
    assert party.host.get().phase == "over"
    assert (stored.game(party).outcome == "draw") == (not bots)


def test_a_note_goes_out_after_a_minute_in_which_nothing_happened(gather, reused_site):
    party = gather(4, "live").deal()
    reused_site.wait(30)
    reused_site.wait(60)
    party.host.forge("note", signature="civilian", text="A late word")
    reused_site.wait(59)
    assert "A late word" not in party.players[1].get("log").text
    reused_site.wait(1)
    assert "A late word" in party.players[1].get("log").text


def test_guests_from_another_style_are_named_in_the_lobby_and_stop_the_deal(gather):
    party = gather(3, guests=["Gus", "Ivy"])
    named = "On a shared phone: Gus, Ivy."
    assert named in party.host.do("/setup/style", style="live").text
    refused = party.host.forge("advance")
    assert refused.status == 422 and named in refused.text
    assert named not in party.host.do("/setup/style", style="party").text


def test_the_lobby_offers_no_referee_no_guests_and_no_clues(gather):
    page = gather(4, "live").host.get()
    assert page.form("/setup/style").pressed == ["live"]
    assert not any(page.find(ending) for ending in ("/setup/referee", "/guests", "/setup/clues"))


def test_the_rules_page_gives_the_pace_and_nothing_of_the_forums(gather):
    text = gather(4, "live").host.get("rules").text
    assert "Day: 3 minutes. Night: 45 seconds." in text
    assert "at dawn and on each whole minute" in text
    assert not re.findall(r"§|referee|profile|spoiler|written reason|\bposts?\b|Idle", text)


def test_the_host_cannot_hurry_a_note(gather, reused_site):
    party = gather(4, "live").deal()
    reused_site.wait(30)
    party.players[1].do("/note", signature="civilian", text="Psst")
    assert party.host.forge("batch").status == 422
    assert "Psst" not in party.players[2].get().text


def test_the_hosts_menu_leads_to_where_a_line_is_hidden(gather, reused_site):
    party = gather(4, "live").deal()
    reused_site.wait(30)
    party.players[1].do("/talk/everyone", text="Something rude")
    link = f'href="{party.home}/talk/everyone"'
    assert link in party.host.get().html and link not in party.players[1].get().html
    party.host.do("/hide", "talk/everyone")
    assert "Something rude" not in party.players[2].get().text
