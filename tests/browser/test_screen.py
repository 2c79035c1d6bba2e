"""The shared screen, on a TV."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.chromium import TV
from tests.browser.taps import expect_phase, expect_text
from tests.browser.tour import LONG_NAMES, long_named
from tests.phones import Party

SMALLEST_TYPE = 14  # px: a page that fits by shrinking below this cannot be read across a room
MEASURE = """() => {
  const { scrollWidth, scrollHeight } = document.documentElement;
  return [scrollWidth, scrollHeight, parseFloat(getComputedStyle(document.body).fontSize)];
}"""
LISTEN = """window.spoken = [];
speechSynthesis.speak = ({ text, lang }) => spoken.push({ text, lang });"""


def test_twenty_players_fit_1080p_without_scrolling_in_every_phase(browsers, stage):
    party = long_named(stage, 20, clues="automatic", day_length=10)
    screens = [browsers.open(f"{party.home}/screen", code, **TV) for code in ("en", "ru")]

    def fits(phase):
        expect_phase(phase, *screens)
        for screen in screens:
            width, height, type_size = screen.evaluate(MEASURE)
            assert (width, height) == (1920, 1080), phase
            assert type_size >= SMALLEST_TYPE, phase
            shown = screen.locator("main").inner_text()
            assert [name for name in LONG_NAMES if name not in shown] == [], phase

    fits("lobby")
    party.deal()
    fits("night")
    for author in party.players[:4]:
        author.do("/note", signature="doctor", subject=2, text="I would not trust that one.")
    party.night({1: 20})
    fits("day")
    for voter in party.players[:19]:
        voter.do("/vote", target=voter.seat % 6 + 7, reason="Too quiet all evening")
    expect_text("Everyone has voted", screens[0])
    fits("day")
    party.advance()
    fits("night")
    party.host.do("/stop", "desk")
    fits("over")


def test_twenty_players_fit_1080p_while_the_referee_writes_the_morning(browsers, stage):
    party = long_named(stage, 20, "forum", no_early_dawn=False).deal()
    party.players[0].do("/order", target=20)
    party.advance()
    screen = browsers.open(f"{party.home}/screen", **TV)
    expect_phase("dawn", screen)
    width, height, type_size = screen.evaluate(MEASURE)
    assert (width, height) == (1920, 1080)
    assert type_size >= SMALLEST_TYPE


@pytest.mark.parametrize(
    ("language", "night", "day"), [("en", "Night", "Day"), ("ru", "Ночь", "День")]
)
def test_after_a_tap_it_reads_each_piece_of_news_once(browsers, stage, language, night, day):
    party = Party(stage, 5).deal()
    screen = browsers.open(language=language, **TV)
    screen.add_init_script(LISTEN)
    screen.goto(f"{party.home}/screen")
    assert screen.evaluate("spoken") == []
    screen.get_by_role("checkbox").check()
    assert screen.evaluate("spoken") == [{"text": f"{night} 1", "lang": language}]

    party.night({1: 5})
    expect_phase("day", screen)
    party.host.do("/announce", "desk", text="Tea is served")
    expect_text("Tea is served", screen)
    lines = [line["text"] for line in screen.evaluate("spoken")]
    assert lines[1] == f"{day} 1"
    assert any("Dan" in line for line in lines)
    assert "Tea is served" in " ".join(lines)
    assert len(lines) == len(set(lines))
    expect(screen.get_by_role("checkbox")).to_be_checked()


def test_news_in_the_same_words_as_before_is_read_again(browsers, stage):
    party = Party(stage, 5, first_phase="day").deal()
    screen = browsers.open(**TV)
    screen.add_init_script(LISTEN)
    screen.goto(f"{party.home}/screen")
    screen.get_by_role("checkbox").check()
    for count, text in enumerate(["Tea", "Tea", "Cake"], 1):
        party.host.do("/announce", "desk", text=text)
        expect(screen.locator(".is-announcement")).to_have_count(count)
    said = [line["text"].split()[-1] for line in screen.evaluate("spoken")]
    assert said[1:] == ["Tea", "Tea", "Cake"]


def test_the_skyline_is_still_drawn_after_the_deal(browsers, stage):
    party = Party(stage, 5)
    page = browsers.of(party.players[1])
    party.deal()
    expect_phase("night", page)
    strip = Image.open(io.BytesIO(page.locator(".skyline").screenshot())).convert("RGB")
    sky, ground = (strip.getpixel((100, y)) for y in (2, 27))
    assert sky != ground
