"""Every control is tapped twice, on a link that is slow and loses requests and answers."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser import taps
from tests.browser.chromium import NARROW
from tests.browser.proxy import LOST_ANSWER, LOST_REQUEST, PASSED, Proxy
from tests.browser.shared_phone import (
    ballots,
    day_on_one_phone,
    expect_no_seat,
    middle_of,
    one_phone,
)
from tests.browser.taps import expect_all_sent, expect_floor, expect_phase, expect_text, twice
from tests.phones import NAMES, Party
from tests.store import stored

NETWORK_ERRORS = "net::ERR_|Failed to fetch|status of 4"


@pytest.fixture
def link(browsers, server):
    browsers.allow(NETWORK_ERRORS)
    forms = (LOST_ANSWER, PASSED, LOST_REQUEST, PASSED, LOST_ANSWER, PASSED, PASSED)
    refreshes = (PASSED, PASSED, LOST_REQUEST, PASSED, PASSED, PASSED, LOST_ANSWER)
    with Proxy(server, 0.25, forms, refreshes) as proxy:
        browsers.url = proxy.url
        yield proxy
    assert proxy.met["POST", LOST_ANSWER], "the link lost no answer, so nothing was proved"


def press(page, ending):
    twice(taps.button(page, ending))


def choose(page, ending, target):
    twice(taps.choice(page, ending, target))


def go_on(scene, *pages):
    taps.go_on(scene, *pages, tap=twice)


def names_in(server, home):
    sql = "SELECT name FROM members JOIN rooms r ON r.id = room_id WHERE '/r/' || code = ?"
    return [name for (name,) in stored.query(server.instance, f"{sql} AND present", home)]


def test_a_whole_game_takes_each_intent_once(browsers, server, link):
    (rooms_before,) = stored.query(server.instance, "SELECT count(*) FROM rooms")
    hana = browsers.open("/", **NARROW)
    taps.field(hana, "/rooms", "name").fill("Hana")
    twice(taps.choice(hana, "/rooms", "table", "style"))
    expect_phase("lobby", hana)
    assert stored.query(server.instance, "SELECT count(*) - 1 FROM rooms") == [rooms_before]
    party = Party.__new__(Party)
    party.site, party.home = server, urlsplit(hana.url).path
    phones = [hana]
    for name, language in (("Ann", "en"), ("Борис", "ru")):
        phones.append(browsers.open(party.home, language, **NARROW))
        taps.field(phones[-1], "/join", "name").fill(name)
        press(phones[-1], "/join")
        expect(phones[-1].locator("#roster")).to_be_visible()
    _, ann, boris = phones
    others = [server.phone(name).join(party.home) for name in ("Cat", "Dan")]
    expect_text("Dan", hana)
    twice(hana.get_by_role("button", name="Add a bot"))
    twice(hana.get_by_role("button", name="Remove Vito"))
    expect(hana.get_by_text("Vito")).to_have_count(0)
    assert names_in(server, party.home) == ["Hana", "Ann", "Борис", "Cat", "Dan"]

    press(hana, "/advance")
    expect_phase("night", *phones)
    go_on("deal", *phones)
    twice(ann.locator("#my-note > summary"))
    twice(taps.choice(ann, "/note", "doctor", "signature"))
    taps.field(ann, "/note", "text").fill("Watch the host")
    press(ann, "/note")
    twice(ann.locator("#my-note > summary"))
    choose(hana, "/order", 4)
    targets = {hana: 3, ann: 1, boris: 2}
    for phone, target in targets.items():
        choose(phone, "/order", target)
    for other in others:
        other.act("/order", target=1)
    expect_all_sent(*phones)
    for phone, target in targets.items():
        expect(taps.marked(phone, "/order")).to_have_attribute("value", str(target))
    game = stored.game(party)
    filed = {f.giver: list(f.targets.values()) for f in game.orders}
    assert filed == {1: [3], 2: [1], 3: [2]}

    press(hana, "/advance")
    expect_phase("day", *phones)
    go_on("fate", boris)
    go_on("news", *phones)
    choose(ann, "/vote", 4)
    taps.field(ann, "/vote", "reason").fill("I checked")
    choose(ann, "/vote", 1)
    choose(hana, "/vote", 2)
    expect_text("Your vote: Ann", hana)
    twice(hana.get_by_role("link", name="Add a reason"))
    taps.field(hana, "/vote", "reason").fill("She blinked")
    twice(taps.reason_button(hana))
    for other in others:
        other.act("/vote", target=1)
    expect_all_sent(*phones)
    expect_text("Your vote: Hana", ann)
    taps.expect_tally(1, 3, 3, *phones)
    for reason in ("I checked", "She blinked"):
        expect_text(reason, *phones)
    assert ballots(party) == {1: 2, 2: 1, 4: 1, 5: 1}
    votes = [event.args for event in stored.events(party, "voted")]
    assert [vote["target"] for vote in votes if vote["seat"] == 2] == [4, 1]
    hanas = [(vote["target"], vote["text"]) for vote in votes if vote["seat"] == 1]
    assert hanas == [(2, ""), (2, "She blinked")]
    assert [event.args["text"] for event in stored.events(party, "note")] == ["Watch the host"]

    press(hana, "/advance")
    expect_phase("over", *phones)
    go_on("news", *phones)
    expect_all_sent(hana)
    assert (stored.game(party).outcome, stored.game(party).turn) == ("town", 3)
    for phone in phones:
        expect(phone.get_by_role("alert")).to_have_count(0)
    assert link.met["POST", LOST_REQUEST] and link.met["GET", LOST_ANSWER]


def test_a_second_tap_on_the_first_list_does_not_answer_the_second(browsers, server, link):
    party = Party(server, 7, roles={"don": 1, "mafioso": 1, "commissar": 1}).deal()
    don, civilian = phones = [browsers.of(party.players[n], **NARROW) for n in (0, 4)]
    go_on("deal", *phones)
    choose(don, "/first-choice", 3)
    choose(civilian, "/first-choice", 2)
    expect_text("Now the second name", *phones)
    expect_all_sent(*phones)
    assert "0 of 7 have chosen" in party.host.get().text

    for phone, target in ((don, 7), (civilian, 1)):
        choose(phone, "/order", target)
        expect(taps.marked(phone, "/order")).to_have_attribute("value", str(target))
    expect_all_sent(*phones)
    game = stored.game(party)
    assert {deed: n for f in game.orders for deed, n in f.targets.items()} == {
        "seek": 3,
        "kill": 7,
    }
    assert (game.seat(5).trusted, game.seat(5).suspect) == (2, 1)
    for phone in phones:
        expect(phone.get_by_role("alert")).to_have_count(0)


def test_nobody_loses_their_speech_to_a_second_tap_or_a_late_one(browsers, server, link):
    party = Party(server, 5)
    party.host.do("/setup/style", "setup", style="party")
    party.deal()
    hana, laptop, ann, bob = (browsers.of(party.players[n], **NARROW) for n in (0, 0, 1, 2))
    press(ann, "/done")
    expect_text("You are ready", ann)
    twice(hana.locator("summary.button", has_text="Start"))  # some have not seen their role
    press(hana, "/advance")
    expect_floor("Hana", hana, laptop, ann)
    press(hana, "/done")
    expect_floor("Ann", hana, laptop, ann)

    laptop.context.set_offline(True)
    press(laptop, "/advance")
    press(ann, "/done")
    expect_text("It is your turn to speak", bob)
    laptop.context.set_offline(False)
    expect(laptop.get_by_role("alert")).to_contain_text("not counted", timeout=20_000)
    expect_floor("Bob", laptop, hana)
    deadline = stored.game(party).deadline
    press(hana, "/extend")
    expect_all_sent(hana, laptop, ann)
    assert stored.game(party).deadline == deadline + 30

    press(hana, "/skip")
    expect_text("The vote is open", hana)
    press(hana, "/advance")
    expect_text("Last call", hana, bob)
    press(hana, "/wait")
    expect_all_sent(hana)
    game = stored.game(party)
    assert (game.stage.kind, game.last_call) == ("vote", None)
    assert [event.args["seat"] for event in stored.events(party, "speech")] == [1, 2, 3]
    expect(hana.get_by_role("alert")).to_have_count(0)


def test_set_up_and_the_quiz_save_what_they_show(browsers, server, link):
    party = Party(server, 4)
    host = browsers.of(party.host, "setup", **NARROW)
    twice(host.locator("#other-rules > summary"))
    for group in ("night", "vote", "house"):
        twice(host.locator(f"#group-{group} > summary"))
    taps.field(host, "/setup/settings", "night_length").fill("60")
    taps.field(host, "/setup/settings", "night_unit").select_option("seconds")
    taps.field(host, "/setup/settings", "clues").select_option("automatic")
    twice(host.get_by_label("Last will"))
    taps.field(host, "/setup/settings", "house_rules").fill("No shouting")
    twice(host.get_by_role("link", name="Done"))
    expect_phase("lobby", host)
    expect(taps.form(host, "/answers")).to_be_visible()
    sql = "SELECT setup ->> 'settings' FROM rooms WHERE '/r/' || code = ?"
    ((settings,),) = stored.query(server.instance, sql, party.home)
    for saved in ('night_length":60,', 'last_will":true', 'rules":"No shouting"', '"automatic"'):
        assert saved in settings

    answers = {"drink": 1, "pet": 0, "season": 1}
    twice(taps.choice(host, "/answers", 0, "drink"))
    for question, answer in answers.items():
        twice(taps.choice(host, "/answers", answer, question))
    press(host, "/advance")
    expect_phase("night", host)
    assert stored.game(party).seat(1).player.answers.items() >= answers.items()


def test_the_day_opens_with_the_draft_that_is_on_the_screen(browsers, server, link):
    party = Party(server, 5, "forum", no_early_dawn=False).deal()
    party.players[0].do("/order", target=5)
    party.advance()
    page = browsers.of(party.host, **NARROW)
    for n in (0, 1):
        taps.field(page, "/draft", f"clue{n}-element").select_option("about")
        taps.field(page, "/draft", f"clue{n}-explanation").fill("It rained")
        taps.field(page, "/draft", f"clue{n}-text").fill(f"Umbrella {n}")
    taps.field(page, "/draft", "story").fill("The last words typed")
    press(page, "/advance")
    expect_phase("day", page)
    expect_all_sent(page)
    assert [event.args["text"] for event in stored.events(party, "story")] == [
        "The last words typed"
    ]
    clues = sorted(event.args["text"] for event in stored.events(party, "clue"))
    assert (clues, stored.game(party).phase) == (["Umbrella 0", "Umbrella 1"], "day")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_seat_is_taken_by_its_code_and_by_a_replacement(browsers, server, link):
    party = Party(server, 5, referee=True).deal()

    def issued(page):
        return re.search(r'id="ticket-link[^"]*" value="http://[^/]+([^"]+)"', page.html)[1]

    moved = browsers.open(issued(party.host.do("/ticket", "desk/2")), **NARROW)
    press(moved, "/recover")
    expect(taps.role_name(moved)).to_have_text("Commissar")

    newcomer = browsers.open(issued(party.host.do("/ticket", "desk/3", {"replace": 1})), **NARROW)
    taps.field(newcomer, "/join", "name").fill("Zed")
    press(newcomer, "/join")
    press(newcomer, "/seat")
    expect(taps.role_name(newcomer)).to_have_text("Doctor")
    assert names_in(server, party.home) == ["Hana", "Ann", "Bob", "Dan", "Eve", "Zed"]
    assert len(stored.events(party, "replaced")) == 1
    for page in (moved, newcomer):
        expect(page.get_by_role("alert")).to_have_count(0)


def test_a_game_is_played_behind_a_proxy_that_holds_streams_back(browsers, server):
    """The page's own clock is stepped, so this shows when it asks, however slow the computer."""
    party = Party(server, 5)
    with Proxy(server, streams=False) as proxy:
        browsers.url = proxy.url
        page = browsers.open(**NARROW)
        browsers.sign_in(page, party.players[1])
        page.clock.install(time=server.now)
        page.clock.pause_at(server.now + 1)
        page.goto(party.home)

        def within_two_seconds():
            with page.expect_response(lambda response: response.url.endswith(party.home)):
                page.clock.run_for(2000)

        party.deal()
        within_two_seconds()
        expect_phase("night", page)
        taps.go_on("deal", page)
        party.night({1: 5})
        within_two_seconds()
        expect_phase("day", page)
        taps.go_on("news", page)
        party.host.do("/vote", target=2, reason="Heard without a stream")
        within_two_seconds()
        expect_text("Heard without a stream", page)
        taps.vote(page, 1)
        for player in party.players[2:4]:
            player.act("/vote", target=1)
        party.advance()
        within_two_seconds()
        expect_phase("over", page)


def test_double_taps_skip_nobody_and_open_no_other_seat(browsers, server, link):
    party = one_phone(server, 4)
    page = browsers.of(party.host, **NARROW)
    for seat, name in enumerate(NAMES[:4], 1):
        taps.take_phone(page, name, tap=twice)
        go_on("deal", page)
        assert len(stored.events(party, "phone_handed")) == seat
        choose(page, "/order", 3 if seat == 4 else 4)
        taps.put_down(page, tap=twice)  # without waiting for the order to be saved
        expect_no_seat(page)
        assert "answered" in stored.game(party).seat(seat).marks
    expect_text("This phone has gone round", page)
    assert [event.args["seat"] for event in stored.events(party, "phone_handed")] == [1, 2, 3, 4]
    assert not stored.events(party, "phone_borrowed")
    assert (stored.game(party).phase, stored.game(party).last_call) == ("night", None)


def test_double_taps_cast_one_vote_for_each_voter(browsers, server, link):
    party, page = day_on_one_phone(browsers, server)
    voter = taps.field(page, "/vote", "voter")
    for seat in range(1, 4):
        expect(page.locator(".shield")).to_have_count(0)
        choose(page, "/vote", 5)
        expect(voter).to_have_value(str(seat + 1))
        assert ballots(party) == dict.fromkeys(range(1, seat + 1), 5)
    expect_phase("day", page)
    assert stored.game(party).last_call is None
    expect(page.get_by_role("alert")).to_have_count(0)


def test_voters_in_a_row_tap_the_same_name_as_soon_as_each_is_asked(browsers, server, link):
    """A finger does not wait, as Playwright's click does, for the name to be uncovered."""
    party, page = day_on_one_phone(browsers, server)
    voter = taps.field(page, "/vote", "voter")
    spot = middle_of(taps.choice(page, "/vote", 5))
    for seat in range(1, 5):
        page.wait_for_function(
            "([field, seat]) => field.value == seat", arg=[voter.element_handle(), seat]
        )
        page.wait_for_timeout(500)  # to read who is asked
        page.touchscreen.tap(*spot)
        expect(voter, f"seat {seat}'s tap was lost").to_have_value(str(seat + 1))
    assert ballots(party) == dict.fromkeys(range(1, 5), 5)
