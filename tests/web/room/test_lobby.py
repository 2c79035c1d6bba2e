"""The lobby's few large choices, and the plain words of a game at a table."""

import re

import pytest

from mafia import rules
from mafia.web.words import SETTING_GROUPS, SETTINGS
from tests.store import stored

JARGON = re.compile(r".{0,40}(?:§|senior|junior|perform|penalt).{0,40}", re.I)


def chosen(page):
    """The style that the lobby marks, and whether its switch for clues is on."""
    switch = re.search(r'role="switch" aria-checked="(\w+)"', page.html)
    return page.form("/setup/style").pressed, switch and switch[1] == "true"


def test_the_lobby_offers_the_host_the_four_styles_and_marks_the_chosen_one(gather):
    party = gather(4)
    page = party.host.get()
    assert page.form("/setup/style").options["style"] == ["party", "table", "live", "forum"]
    assert chosen(page) == (["table"], False)
    page = party.host.do("/setup/style", style="party")
    assert (page.response.url.path, chosen(page)) == (party.home, (["party"], False))
    guests = party.players[1].get()
    assert not guests.find("/setup/style") and not guests.find("/setup/clues")
    assert stored.game(party.deal()).settings == rules.PARTY


def test_automatic_clues_are_one_switch_and_bring_the_questions_with_them(gather):
    party = gather(4)
    assert chosen(party.host.do("/setup/clues")) == (["table"], True)
    assert party.players[1].get().find("/answers")
    assert chosen(party.host.do("/setup/clues")) == (["table"], False)
    assert not party.players[1].get().find("/answers")


def test_automatic_clues_outlast_a_change_of_style_in_the_lobby(gather):
    party = gather(4)
    party.host.do("/setup/clues")
    assert chosen(party.host.do("/setup/style", style="party")) == (["party"], True)
    settings = stored.game(party.deal()).settings
    assert (settings.clues, settings.speeches) == ("automatic", rules.PARTY.speeches)


def test_the_forum_style_has_written_clues_and_no_switch_for_them(gather):
    host = gather(4).host
    host.do("/setup/clues")
    assert chosen(host.do("/setup/style", style="forum")) == (["forum"], None)
    assert host.get("setup").form("/setup/settings").fields["clues"] == "written"


def test_a_host_who_only_referees_is_still_at_a_table(gather):
    assert chosen(gather(4).host.do("/setup/referee")) == (["table"], False)


def test_a_style_asks_before_it_replaces_changed_rules(gather):
    page = gather(4, last_will=True).host.get()
    assert chosen(page) == ([], False)
    assert "This replaces the clocks and rules that you have changed" in page.text


def test_clues_cannot_be_switched_on_after_the_deal(table):
    assert table.host.forge("setup/clues", automatic=1).status in (409, 422)
    assert stored.game(table).settings.clues == "off"


def test_every_setting_is_in_exactly_one_group():
    grouped = [name for _id, _title, names in SETTING_GROUPS for name in names]
    assert sorted(grouped) == sorted(SETTINGS)
    apart = {"claimable", "night_order", "house_rules"}  # each has a section of its own
    apart |= {"seats", "zone", "hour", "team_names"}  # and these have one in a game online
    assert {*grouped, *apart} == set(rules.Settings.__struct_fields__)


@pytest.mark.parametrize("players", [5, 9])
@pytest.mark.parametrize("style", ["table", "party"])
def test_a_game_at_a_table_has_no_word_of_seniority_performers_paragraphs_or_penalties(
    gather, style, players
):
    party, found = gather(players, style), set()

    def read(*pages):
        for phone in party.players[:5]:
            for page in (phone.get(address) for address in pages):
                assert page.status == 200
                page.html = re.sub(
                    r'<details id="paragraphs">.*</details>', "", page.html, flags=re.S
                )
                found.update(JARGON.findall(page.text))

    def reach(phase):
        while party.host.get().phase != phase:
            party.site.wait(15) if party.host.get().find("/wait") else party.advance()

    read("", "rules")
    party.deal()
    read("", "role", "rules")
    reach("night")
    party.host.do("/order", target=players)
    read("", "role")
    party.night({1: players})
    read("", "role", "log")
    party.host.do("/stop", "desk")
    read("")
    assert not found
