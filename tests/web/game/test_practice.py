"""The practice game on the home page."""

import re

import pytest

from mafia.store.games import PRACTICE_ROLES
from mafia.web import words
from mafia.web.text.language import speaking
from mafia.web.words import story
from tests.phones import text_of
from tests.scenario_reader import table
from tests.store import stored


def hint(page):
    return text_of(re.search(r'<p id="coach".*?</p>', page.html, re.S)[0])


def begin(site, role, language="en"):
    me = site.phone(language=language)
    page = me.do("/practice", "/", role=role)
    me.home = page.response.url.path
    return me, page


def play(site, me):
    """Do as the hints say, and return them in their order."""
    hints = []
    for _ in range(300):
        page = me.get()
        hints += [hint(page)] * (hint(page) not in ("", *hints))
        if page.phase == "over":
            return hints
        asking = page.find("/order") or page.find("/vote")
        if page.find("/hurry"):
            me.submit(page.form("/hurry"))
        elif page.find("/done"):
            me.submit(page.form("/done"))
        elif asking and not (asking[0].pressed or page.find("/unvote")):
            me.submit(asking[0], target=next(n for n in asking[0].options["target"] if n != "1"))
            site.wait(12)
        elif asking:
            me.submit(page.form("/advance"))
        else:
            site.wait(4)
    pytest.fail("the game did not end")


@pytest.mark.parametrize("role", PRACTICE_ROLES)
@pytest.mark.long
def test_one_tap_deals_the_chosen_role_and_hints_lead_to_the_end(reused_site, role):
    me, page = begin(reused_site, role)
    assert (page.stage, me.role) == ("deal", role.title())
    hints = play(reused_site, me)
    assert hints[0].startswith("The mafia hide") and hints[-1].startswith("That is the whole")
    assert len(hints) >= 8
    assert all(each.title() in me.get("rules").text for each in PRACTICE_ROLES)


def test_every_hint_is_in_russian_for_a_russian_reader(reused_site):
    me, _page = begin(reused_site, "commissar", "ru")
    assert not [line for line in play(reused_site, me) if re.search("[a-z]", line)]


def test_a_second_tap_leads_to_the_same_game(reused_site):
    me = reused_site.phone()
    form = me.get("/").form("/practice")
    assert len({me.send(form, role="doctor").response.url.path for _ in range(2)}) == 1
    assert stored.query(reused_site.instance, "SELECT count(*) FROM games") == [(1,)]


def test_a_role_that_is_not_offered_is_refused_and_makes_no_room(reused_site):
    page = reused_site.phone().attempt("/practice", "/", role="maniac")
    assert page.status == 422 and "Role" in page.text
    assert not stored.query(reused_site.instance, "SELECT * FROM rooms")


def test_a_finished_practice_leaves_my_rooms_and_its_next_game_is_an_ordinary_one(reused_site):
    me, _page = begin(reused_site, "civilian")
    assert "A game is on" in me.get("/").text
    play(reused_site, me)
    assert "My rooms" not in re.search(r"<main.*</main>", me.get("/").html, re.S)[0]
    me.do("/advance")
    assert 'id="coach"' not in me.do("/advance").html


def bots_in(site):
    return stored.query(site.instance, "SELECT count(*) FROM members WHERE bot")[0][0]


def test_one_tap_leads_from_the_end_of_a_practice_to_a_live_game_of_nine(reused_site):
    me, _page = begin(reused_site, "doctor")
    play(reused_site, me)
    page = me.do("/advance", having={"form_id": "go-live"}, live=1)
    assert (page.stage, bots_in(reused_site)) == ("deal", 8) and 'id="composer"' in page.html


def test_the_home_page_deals_a_live_game_of_nine_that_can_be_played_again(reused_site):
    me = reused_site.phone()
    me.home = me.act("/practice", "/", live=1)
    assert (me.get().stage, bots_in(reused_site)) == ("deal", 8)
    me.do("/stop", "desk")
    assert me.do("/advance").phase == "lobby"
    page = me.do("/advance")
    assert "of 9 ready" in page.text and 'id="composer"' in page.html


def test_a_watcher_sees_no_hint_since_hints_name_the_role(reused_site):
    me, _page = begin(reused_site, "mafioso")
    assert 'id="coach"' not in reused_site.phone("Ann").join(me.home).get().html


@pytest.mark.parametrize(
    ("name", "script", "begins"),
    [
        ("Mia", "", "Choose who dies tonight, but not a partner"),
        ("Mia", "host remove Max", "You are the only one of the mafia"),
        ("Com", "Com check Mia\nhost next", "“My role” has your result"),
        ("Com", "Com pass\nhost next", "Who voted against the innocent"),
    ],
)
def test_a_hint_fits_what_has_happened(name, script, begins):
    seats = "seats Mia=mafioso Max=mafioso Com=commissar Ann Bob Cat Dan\nset first day"
    game = table(seats, referee=True, speeches=30)
    game.play(f"host skip\nhost next\nexpect phase night 1\n{script}")
    view = game.view(name)
    with speaking("en"):
        said = words.practice_hint(view, view.hand, story.chapters(game.heard(name)))
    assert said.startswith(begins)
