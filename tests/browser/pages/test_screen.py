"""The shared screen, on a TV."""

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from tests.browser import gallery_games, old_chromium
from tests.browser.chromium import NO_STREAM, TV
from tests.browser.pages.test_accessibility import AXE
from tests.browser.taps import expect_phase, skip_scenes
from tests.phones import Party

# Type smaller than this share of the screen's height cannot be read from a sofa: 16 px in 1080.
SMALLEST_NAME = 1 / 68
MEASURE = """() => {
  const shown = [...document.querySelectorAll("main bdi")].filter((e) => e.checkVisibility());
  const names = shown.filter((e) => e.closest(".crowd .name, .seat .name, .poster, h2"));
  const cut = names.filter((e) => {
    const { top, right, bottom, left } = e.getBoundingClientRect();
    return top < 0 || left < 0 || right > innerWidth || bottom > innerHeight;
  });
  const size = (e) => {
    const zoom = e.closest("foreignObject")?.getScreenCTM().a ?? 1;
    return (zoom * parseFloat(getComputedStyle(e).fontSize)) / innerHeight;
  };
  const { scrollWidth, scrollHeight } = document.documentElement;
  return {
    scrolls: scrollWidth > innerWidth || scrollHeight > innerHeight,
    names: [...new Set(names.map((e) => e.textContent))],
    cut: cut.map((e) => e.textContent),
    smallest: Math.min(1, ...names.map(size)),
  };
}"""
WHOLE = """(selector) => [...document.querySelectorAll(selector)].filter((e) => {
  const { top, bottom } = e.getBoundingClientRect();
  const boxes = [e, e.closest(".bulletin > *") ?? e];
  const cuts = (b) => b.scrollHeight > b.clientHeight + 1 || b.scrollWidth > b.clientWidth;
  const shown = e.checkVisibility({ visibilityProperty: true });
  return shown && !boxes.some(cuts) && top >= 0 && bottom <= innerHeight;
}).map((e) => e.textContent)"""
PLACES = """() => [...document.querySelectorAll("main :is(h1, h2, p, li, .face, .name, .qr)")]
  .filter((e) => e.checkVisibility() && !e.closest(".unseen"))
  .flatMap((e) => Object.values(e.getBoundingClientRect().toJSON()))"""
LISTEN = """window.spoken = [];
speechSynthesis.speak = (utterance) => {
  const { text, lang } = utterance;
  if (text) spoken.push({ text, lang });
  queueMicrotask(() => utterance.dispatchEvent(new Event("end")));
};"""


def heard_until(words, page):
    page.wait_for_function("words => spoken.some(({ text }) => text.includes(words))", arg=words)
    return [line["text"] for line in page.evaluate("spoken")]


@pytest.mark.parametrize(
    ("game", "players", "height", "language"),
    [
        (gallery_games.table, 4, 720, "ru"),
        (gallery_games.table, 40, 1080, "en"),
        (gallery_games.party, 14, 720, "en"),
        (gallery_games.party, 24, 1080, "ru"),
        (gallery_games.forum, 20, 1080, "ru"),
    ],
)
def test_every_scene_fits_is_readable_and_passes_axe(
    browsers, server, game, players, height, language
):
    size = {"viewport": {"width": height * 16 // 9, "height": height}}
    screen = browsers.open(language=language, **TV | size)
    screen.add_init_script(NO_STREAM)
    seen = []
    for shot in game(server, players):
        if shot.phone != gallery_games.TV:
            continue
        screen.goto(f"{shot.address}/screen")
        screen.evaluate("document.fonts.ready")
        if shot.scenes is None:
            skip_scenes(screen)
        found = screen.evaluate(MEASURE)
        assert (found["scrolls"], found["cut"]) == (False, []), shot.name
        assert found["smallest"] >= SMALLEST_NAME, shot.name
        assert len(found["names"]) >= (players if shot.scenes is None else 1), shot.name
        screen.evaluate(AXE_SCRIPT)
        assert screen.evaluate(AXE, ["html", {}]) == [], shot.name
        seen.append(shot.name)
    assert len(seen) >= 2


def test_the_paper_leaves_by_itself_and_holds_up_no_phone(browsers, server):
    party = Party(server, 5).deal()
    screen = browsers.open(**TV)
    screen.clock.install()
    screen.goto(f"{party.home}/screen")
    party.players[1].do("/order", target=1)
    expect(screen.locator(".city .lit")).to_have_count(1)
    party.night({1: 5})
    expect(screen.get_by_role("heading", name="Dan was killed")).to_be_visible()
    party.players[1].do("/vote", target=1)
    expect(screen.locator(".arrow")).to_be_attached()
    expect(screen.locator(".circle")).to_be_hidden()
    screen.clock.run_for(12_000)
    expect(screen.locator("#arrow-2-1")).to_be_visible()
    party.players[2].do("/vote", target=1)
    expect(screen.get_by_role("heading", name="One more vote executes Hana")).to_be_visible()


def test_news_in_the_same_words_as_before_is_read_again(browsers, server):
    party = Party(server, 5, first_phase="day").deal()
    screen = browsers.open(**TV)
    screen.add_init_script(LISTEN)
    screen.goto(f"{party.home}/screen")
    screen.locator("#sound").check()
    for count, text in enumerate(["Tea", "Tea", "Cake"], 1):
        party.host.do("/announce", "desk", text=text)
        expect(screen.locator("#news .is-announcement")).to_have_count(count)
    said = [words.split()[-1] for words in heard_until("Cake", screen)]
    assert said[1:] == ["Tea", "Tea", "Cake"]


def test_every_note_is_shown_whole_in_its_turn_and_no_role_is_cut(browsers, server):
    roles = {"mafioso": 1, "maniac": 1}
    party = Party(server, 20, roles=roles, clues="automatic", shown_on_death="role").deal()
    texts = [("Где он был прошлой ночью? " * 20)[:length] for length in (500, 300, 150, 80, 20, 3)]
    for author, text in zip(party.players[2:], [*texts, "а\n" * 100], strict=False):
        author.act("/note", signature="civilian", subject=2, verdict="mafia", text=text)
    party.night({1: 20, 2: 19})
    screen = browsers.open(language="ru", **TV)
    screen.add_init_script(NO_STREAM)
    screen.clock.install()
    screen.goto(f"{party.home}/screen")
    screen.evaluate("htmx.ajax = () => {}")  # its polls would time out on this clock
    assert len(screen.evaluate(WHOLE, "#news .is-clue")) == 4
    seen = set()
    for _ in range(30):
        seen |= set(screen.evaluate(WHOLE, ".is-note"))
        screen.clock.fast_forward(8000)
    assert len(seen) == 7
    assert len(screen.evaluate(WHOLE, ".crowd .known")) == 2
    assert screen.evaluate(MEASURE)["smallest"] >= SMALLEST_NAME


@pytest.mark.parametrize(("game", "players"), [(gallery_games.table, 9), (gallery_games.party, 16)])
def test_it_is_laid_out_the_same_with_the_styles_of_chromium_76(browsers, server, game, players):
    new, old = screens = [browsers.open(**TV) for _ in range(2)]
    old_chromium.take_styles_away(old)
    for screen in screens:
        screen.add_init_script(NO_STREAM)
    for shot in (shot for shot in game(server, players) if shot.phone == gallery_games.TV):
        for screen in screens:
            screen.goto(f"{shot.address}/screen")
            screen.evaluate("document.fonts.ready")
            if shot.scenes is None:
                skip_scenes(screen)
        old.evaluate(old_chromium.NO_GAPS_IN_FLEX_BOXES)
        assert old.evaluate(PLACES) == pytest.approx(new.evaluate(PLACES), abs=20), shot.name


def test_it_refreshes_by_itself_only_where_its_scripts_cannot_run(browsers, server):
    party = Party(server, 5)
    modern, old, older = (browsers.open(**TV) for _ in range(3))
    old_chromium.break_scripts(old)
    old_chromium.break_scripts(older, ("htmx.min", "app", "screen"))
    screens = [modern, old, older, browsers.open(java_script_enabled=False, **TV)]
    for screen in screens:
        screen.goto(f"{party.home}/screen")
    party.deal()
    expect_phase("night", *screens)
    expect(modern.locator("meta[http-equiv=refresh]")).to_have_count(0)


def test_it_stays_awake_and_its_switch_works_without_a_speech_engine(browsers, server):
    screen = browsers.open(**TV)
    screen.add_init_script("delete window.speechSynthesis")
    screen.add_init_script("navigator.wakeLock.request = async () => (window.awake = {})")
    screen.goto(f"{Party(server, 1).home}/screen")
    assert screen.evaluate("window.awake") == {}
    screen.get_by_label("Narrator and sound").check()  # an error in a script would fail the test


def test_a_long_text_is_read_whole_in_short_utterances(browsers, server):
    party, text = Party(server, 5).deal(), "Tea is served. " * 10 + "and more " * 30 + "The end."
    party.host.do("/announce", "desk", text=text)
    screen = browsers.open(**TV)
    screen.add_init_script(LISTEN)
    screen.goto(f"{party.home}/screen")
    screen.locator("#sound").check()
    said = heard_until("The end.", screen)
    assert text in "".join(said)
    assert max(map(len, said)) < 130
