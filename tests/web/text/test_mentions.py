"""@name in a post, and lines of chat that are shown as they were typed."""

import re
from html import unescape
from random import Random

import pytest
from msgspec.structs import replace

from mafia import rules
from mafia.rules.commands import Replace
from mafia.rules.state import Player
from mafia.web.text import markdown
from tests.scenario_reader import table

NAMES = ("Ann", "Ann Lee", "Алёна", "🦊", "*Mr_X*", "O'Hara <3", "Dr. No")


@pytest.fixture(scope="module")
def game():
    game = table("seats A=mafioso B C D E F G").game
    for seat, name in zip(game.seats, NAMES, strict=True):
        seat.player = replace(seat.player, name=name)
    return game


def as_a_line(text, game):
    return markdown.render(text, view=rules.view(replace(game, settings=rules.LIVE)))


def marks(html):
    found = re.findall(r'<mark class="mention" data-seat="(\d+)">(.*?)</mark>', html)
    return [(int(seat), unescape(typed)) for seat, typed in found]


@pytest.mark.parametrize(
    ("text", "marked"),
    [
        ("@ann, why?", [(1, "@ann")]),
        ("(@ANN  LEE) and @Ann Leeds", [(2, "@ANN  LEE"), (1, "@Ann")]),
        ("@Ann's/@алена:", [(1, "@Ann"), (3, "@алена")]),
        ("@🦊hi @*mr_x* @O’Hara <3", [(4, "@🦊"), (5, "@*mr_x*"), (6, "@O’Hara <3")]),
        ("**@Dr. No** _@Ann_", [(7, "@Dr. No"), (1, "@Ann")]),
        ("@Anna @Ann_B @Drx No @ Ann @", []),
        ("me@ann.org me_@ann.org https://example.org/@Ann", []),
    ],
)
def test_a_name_is_marked_however_it_is_typed_and_nothing_else_is(game, text, marked):
    view = rules.view(game)
    assert marks(markdown.render(text, view=view)) == marks(as_a_line(text, game)) == marked
    assert markdown.mentioned(text, view) == {seat for seat, _ in marked}


def test_a_former_holders_name_still_marks_the_seat(game):
    later, _events = rules.apply(game, Replace(2, Player("Zed")), 0, Random(0))
    html = markdown.render("@Ann Lee, now @Zed", view=rules.view(later))
    assert marks(html) == [(2, "@Ann Lee"), (2, "@Zed")]


@pytest.mark.parametrize("text", ["+", "1.", ">_<", "2*3*4", "||no||", "# <b>", "\\*"])
def test_a_line_is_shown_as_it_was_typed(game, text):
    html = as_a_line(text, game).strip()
    assert (html.count("<"), unescape(html)) == (2, f"<p>{text}</p>")


def test_a_lines_outside_link_is_folded_away(game):
    shown, _, folded = as_a_line("see https://example.org/a.", game).partition("<d")
    assert "example" not in shown and 'href="https://example.org/a"' in folded


def test_a_live_games_lines_stay_as_typed_in_its_search_its_exports_and_its_past(gather):
    party = gather(5, "live", first_phase="day").deal()
    party.host.forge("advance")
    ann = party.players[1]
    for text in ("7.", "2*3*4"):
        assert ann.forge("talk/everyone", text=text).status == 200
    party.host.do("/stop", "desk")
    assert "[quote]2*3*4[/quote]" in ann.get("games/1/log.bbcode").html
    assert "> 7\\." in ann.get("games/1/log.md").html
    party.host.forge("advance")
    assert "2*3*4" in ann.get("games/1/talk/everyone").text
    assert 'id="post-1"' in ann.get("games/1/talk/everyone?q=7").html
