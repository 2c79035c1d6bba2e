"""With nine players on a small phone, what there is to do is in sight and two taps away."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import gallery_games, taps
from tests.browser.chromium import NARROW
from tests.browser.every_page import SiteWithNames
from tests.browser.taps import expect_phase, expect_text
from tests.phones import Party
from tests.store import stored

WITH_A_DON = {"don": 1, "mafioso": 1, "commissar": 1, "doctor": 1}
WITHOUT = {"mafioso": 2, "commissar": 1, "doctor": 1}
OUT_OF_SIGHT = """(names) => {
  const top = Math.max(0, document.querySelector(".bar").getBoundingClientRect().bottom);
  const bottom = Math.min(innerHeight, document.querySelector(".dock").getBoundingClientRect().top);
  return names.flatMap((name) => {
    const control = name.closest("button, label");
    const box = control.getBoundingClientRect();
    const text = new Range();
    text.selectNodeContents(name);
    const { left, right, y, height } = text.getBoundingClientRect();
    const fault =
      (scrollY && "scrolled") ||
      ((box.top < top || box.bottom > bottom) && `${box.top}-${box.bottom} in ${top}-${bottom}`) ||
      ((left < box.left || right > box.right || name.scrollWidth > name.clientWidth) && "cut") ||
      (!control.contains(document.elementFromPoint(left + 1, y + height / 2)) && "covered");
    return fault ? [`${name.textContent}: ${fault}`] : [];
  });
}"""
COVERED_BY = """(text) => {
  const { left, right, top, bottom } = text.getBoundingClientRect();
  const found = [top + 2, bottom - 2].map((y) => document.elementFromPoint((left + right) / 2, y));
  const others = found.filter((each) => !text.contains(each) && !each?.matches(".shield"));
  return others.map((each) => each?.outerHTML.slice(0, 80));
}"""
SMALLEST = {"viewport": {"width": 320, "height": 568}}
PLACES = """(rows) => rows.map((row) => {
  const { x, y, width, height } = row.getBoundingClientRect();
  return [row.id, x, y, width, height];
})"""

in_both_languages = pytest.mark.parametrize("language", ["en", "ru"])


def nine(server, style="table", roles=WITH_A_DON, **settings):
    party = Party(server, 9, style, roles, **settings)
    for player, name in zip(party.players[-2:], ("Christopher", "Александра"), strict=True):
        player.act("/profile", "profile", nickname=name)
    return party


def host_and_player(browsers, party):
    """The host's page has the least room, so it gets the language with the longer words."""
    return [
        browsers.of(party.players[n], language=language, **NARROW)
        for n, language in ((0, "ru"), (5, "en"))
    ]


def touch(control):
    """Playwright's own tap would scroll to the control first."""
    expect(control).to_be_in_viewport(ratio=1)
    expect(control.page.locator(".shield")).to_have_count(0)
    box = control.bounding_box()
    control.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def expect_in_sight(page, ending, at_least):
    expect(taps.choice(page, ending, 9)).to_be_visible()
    expect(page.locator(".shield")).to_have_count(0)
    names = taps.form(page, ending).first.locator(".name")
    assert names.count() >= at_least
    assert names.evaluate_all(OUT_OF_SIGHT) == []


def choose_in_one_tap(page, ending, at_least):
    expect_in_sight(page, ending, at_least)
    with taps.answer(page, ending) as answered:
        touch(taps.choice(page, ending, 9))
    assert answered.value.ok


@pytest.mark.parametrize("roles", [WITH_A_DON, WITHOUT], ids=["two lists", "one list"])
def test_each_nights_lists_and_the_vote_at_a_table_take_two_taps(browsers, server, roles):
    party = nine(server, roles=roles)
    pages = host_and_player(browsers, party)

    def answer_the_night(scene):
        for page in pages:
            taps.go_on(scene, page, tap=touch)
            if "don" in roles:
                choose_in_one_tap(page, "/first-choice", 8)
            choose_in_one_tap(page, "/order", 8)
            expect(taps.marked(page, "/order")).to_have_attribute("value", "9")
            expect_in_sight(page, "/order", 8)

    party.deal()
    answer_the_night("deal")
    party.night()
    for page in pages:
        taps.go_on("news", page, tap=touch)
        choose_in_one_tap(page, "/vote", 10)
    assert [ballot.target for ballot in stored.game(party).ballots] == [9, 9]
    for page in pages:
        taps.expect_tally(9, 2, 5, page)
        expect_in_sight(page, "/vote", 10)
    party.day()
    expect_phase("night", *pages)
    answer_the_night("news")


def test_the_vote_and_the_night_of_a_party_take_two_taps(browsers, server):
    party = nine(server, "party").deal()
    pages = host_and_player(browsers, party)
    party.advance()
    party.host.do("/skip")
    for page in pages:
        choose_in_one_tap(page, "/vote", 10)
    assert [ballot.target for ballot in stored.game(party).ballots] == [9, 9]
    party.day()
    for page in pages:
        taps.go_on("news", page, tap=touch)
        choose_in_one_tap(page, "/first-choice", 8)
        choose_in_one_tap(page, "/order", 8)


@in_both_languages
def test_a_forums_list_and_board_are_in_sight(browsers, server, language):
    party = nine(server, "forum", no_early_dawn=False, clues="off").deal()
    page = browsers.of(party.players[2], language=language, **NARROW)
    taps.go_on("deal", page, tap=touch)
    touch(page.locator(".orders > summary"))
    choose_in_one_tap(page, "/order", 8)
    party.advance()
    if party.host.get().phase == "dawn":
        party.advance()
    taps.go_on("news", page, tap=touch)
    expect_in_sight(page, "/vote", 10)
    touch(page.locator("#pile-9 .pile"))
    expect(taps.field(page, "/vote", "reason")).to_be_in_viewport(ratio=1)
    expect(taps.reason_button(page)).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(("style", "language"), [("table", "ru"), ("party", "en")])
def test_rows_keep_their_places_and_ones_own_mark_while_votes_move(
    browsers, server, style, language
):
    party = nine(server, style, first_phase="day").deal()
    page = browsers.of(party.players[5], language=language, **NARROW)
    if style == "party":
        party.advance()
        party.host.do("/skip")
    else:
        taps.go_on("deal", page)
    rows, own = page.locator("#votes > li"), page.locator("#votes > li:has([aria-current])")
    expect(rows).to_have_count(10)
    places = rows.evaluate_all(PLACES)
    expect(own).to_have_count(0)
    taps.vote(page, 3)
    assert rows.evaluate_all(PLACES) == places

    others = party.players[:5] + party.players[6:]
    for target in (9, "nobody", 2):
        for voter in others:
            voter.act("/vote", target=target, reason=f"I say {target}")
        expect(page.locator(".reasons li", has_text=f"I say {target}")).to_have_count(8)
        assert rows.evaluate_all(PLACES) == places
        expect(own).to_have_id("pile-3")
    party.host.do("/announce", "desk", text="The whole page changes")
    expect_text("The whole page changes", page)
    assert rows.evaluate_all(PLACES) == places
    expect(own).to_have_id("pile-3")
    taps.send(page, "/unvote")
    expect(own).to_have_count(0)


@in_both_languages
def test_a_speaking_hosts_buttons_are_all_in_sight_on_a_short_screen(browsers, server, language):
    party = Party(server, 5, "party").deal()
    party.advance()
    page = browsers.of(party.host, language=language, viewport={"width": 360, "height": 640})
    dock = page.locator(".dock").bounding_box()
    for ending in ("/done", "/pause", "/extend", "/skip"):
        box = taps.button(page, ending).bounding_box()
        assert box["y"] + box["height"] <= dock["y"], ending


def test_a_name_of_three_lines_leaves_the_speakers_button_in_sight(browsers, server):
    party = Party(server, 5, "party")
    party.players[1].act("/profile", "profile", nickname="Пётр Семёнович Шишков")
    party.deal().advance()
    party.host.do("/done")
    page = browsers.of(party.players[1], language="ru", viewport={"width": 360, "height": 560})
    with taps.answer(page, "/done"):
        touch(taps.button(page, "/done"))
    assert stored.game(party).speaker == 3


def expect_uncovered(*texts):
    for text in texts:
        expect(text).to_be_visible()
        assert text.evaluate(COVERED_BY) == []


def test_the_bar_names_the_speaker_over_an_open_note_and_a_scrolled_page(browsers, server):
    party = nine(server, "party").deal()
    party.advance()
    page = browsers.of(party.host, **SMALLEST)
    taps.unfold(page, "/note")
    page.evaluate("scrollTo(0, 1000)")
    expect(page.locator(".on-air")).to_have_text(re.compile(r"Hana\s+0:\d\d"))
    expect_uncovered(page.locator(".on-air"))


@in_both_languages
def test_no_banner_covers_the_question_or_a_name(browsers, server, no_scenes, language):
    party = nine(server, roles=WITHOUT).deal()
    page = browsers.of(party.players[5], language=language, **SMALLEST)
    party.advance()
    expect(page.locator(".awaited")).to_be_visible()
    bar, names = (page.locator(each).bounding_box() for each in (".bar", ".awaited"))
    assert names["y"] + names["height"] <= bar["height"] == 52
    party.host.do("/wait")
    party.night()
    expect_phase("day", page)
    party.host.do("/announce", "desk", text="Tea is served. " * 20)
    expect(page.locator("#slips")).to_be_visible()
    page.evaluate("offline.hidden = false; document.body.className = 'sending'")
    question = page.locator(".prompt h2").bounding_box()
    for banner in ("#slips", "#offline"):
        box = page.locator(banner).bounding_box()
        assert box["y"] + box["height"] <= question["y"], banner


@in_both_languages
def test_on_the_smallest_phone_no_button_covers_a_hint_or_the_cards_caption(browsers, language):
    page = browsers.open("/", language, **SMALLEST)
    taps.unfold(page, "/practice")
    taps.choice(page, "/practice", "doctor", "role").click()
    expect_uncovered(*map(page.locator, ("#coach", ".sealed > summary .kicker", ".caption")))
    taps.send(page, "/done")
    expect_uncovered(page.locator("#floor"), page.locator("#coach"))


@in_both_languages
def test_a_shared_ballot_of_nine_needs_no_scrolling(browsers, server, no_scenes, language):
    party = gallery_games.gather_on_one_phone(server, 9, "party")
    party.advance()
    gallery_games.go_round(party.host)
    party.host.do("/skip")
    expect_in_sight(browsers.of(party.host, language=language, **NARROW), "/vote", 10)


def test_a_name_of_nine_letters_keeps_to_one_line_in_the_lobby(browsers, server):
    party = Party(SiteWithNames(server, ["Александр", "Magdalena", "Людмила", "Sam"]), 4)
    for size in (SMALLEST, NARROW):
        names = browsers.of(party.host, **size).locator(".roster .name > bdi")
        assert names.evaluate_all("all => all.map((e) => e.getClientRects().length)") == [1] * 4
