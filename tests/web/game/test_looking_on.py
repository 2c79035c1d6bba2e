"""The reveal, the room's record, the shared screen and the pages to learn from."""

import re

from mafia.rules import ROLES
from mafia.web.words.roles import role_name


def test_the_dead_go_on_naming_suspects_and_the_reveal_ranks_them(table):
    dan = table.players[4]
    table.night({1: 5, 5: 1})
    assert "Your guess is saved" in dan.do("/suspect", target=1).text
    assert "suspects Hana" not in table.host.get("log").text
    table.day(1)
    text = dan.get("log").text
    assert "Who suspected the mafia best Dan: right 2 of 2 Ann: right 1 of 1" in text
    assert re.search(r"Night 1 .*Hana goes to kill Dan for the team\..* Day 1", text)
    assert "Hana was executed." in text


def test_the_record_counts_games_and_wins_by_side_and_keeps_each_log(gather, reused_site):
    party = gather(4, first_phase="day").deal()
    party.day(1)
    party.advance()
    reused_site.slots = [1, 0, 2, 3]
    party.deal().day(2)
    party.advance()
    party.advance()
    party.host.do("/stop", "desk")
    bob = party.players[2]
    text = bob.get("people").text
    assert "Bob 2/2 – – Cat 2/2 – – Ann 1/1 0/1 – Hana 1/1 0/1 –" in text
    assert "Game 3: The host ended the game" in text
    assert "Hana was executed." in bob.get("games/1").text
    assert "Ann was executed." in bob.get("games/2").text


def test_a_running_game_has_no_final_log(table):
    assert [table.host.get(a).status for a in ("games/1", "games/1/log.md")] == [404, 404]


def test_the_shared_screen_follows_the_game_and_is_the_same_for_everyone(gather, reused_site):
    party, tv = gather(5), reused_site.phone()
    tv.home = party.home
    lobby = tv.get("screen")
    assert f"{party.home}/qr.svg" in lobby.html
    assert "At the table: 5" in lobby.text
    party.deal()
    party.players[1].do("/note", signature="doctor", text="Psst")
    party.night({1: 5})
    party.players[1].do("/vote", target=1)
    day = tv.get("screen")
    assert day.headlines == ["Dan was killed"]
    assert all(news in day.text for news in ("Psst", "3 votes execute", "1 Hana"))
    assert re.findall(r'id="arrow-(\d+)-(\d+)"', day.html) == [("2", "1")]
    assert not day.forms
    assert party.host.get("screen").html == day.html
    party.day(1)
    assert "Hana Mafioso" in tv.get("screen").text


def test_the_learning_pages_are_open_without_joining_and_cover_every_role(reused_site):
    stranger = reused_site.phone()
    assert 'href="/roles"' in stranger.get("/how-to-play").html
    catalogue = stranger.get("/roles").text
    with reused_site.app.test_request_context():
        assert [role for role in ROLES.values() if role_name(role) not in catalogue] == []
    assert "At night, kill a player. Uses: 1." in catalogue


def test_the_shared_screen_does_not_count_the_referee_as_a_player(gather):
    assert "At the table: 5 Hana referee" in gather(5, "forum").host.get("screen").text


def test_the_final_logs_clues_fit_the_killer_who_was_executed_since(gather):
    party = gather(5, clues="automatic").deal()
    party.night({1: 5})
    party.day(1)
    fits = party.host.get("games/1").text.split("Whose profile fits?")[1:]
    assert [answer.partition(": ")[2][:4] for answer in fits] == ["Hana", "Hana"]
