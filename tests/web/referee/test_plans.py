"""A long game's own hour, names and roles, and the referee's plans for it."""

import io
from datetime import UTC, datetime

import pytest
from PIL import Image

from mafia.web import words
from tests.store import stored


@pytest.mark.parametrize("typed", ["21:00", "21", " 21.00 "])
def test_the_fixed_hour_is_on_the_rules_page_in_each_language(gather, typed):
    host = gather(5, "forum").host
    host.do("/setup/online", "setup", zone="Europe/Moscow", hour=typed)
    assert "days end at 21:00, Moscow" in host.get("rules").text
    assert "21:00, Москва" in host.get("rules", headers={"Accept-Language": "ru"}).text


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"hour": "21:00"}, "Choose the zone first"),
        ({"hour": "25:00", "zone": "UTC"}, "such as 21:00"),
        ({"zone": "../etc"}, "Choose one of the options"),
        ({"seats": 2}, "at least 4 seats"),
        ({"mafia": "город"}, "already called"),
        ({"mafia": "Crows", "triad": " crows"}, "already called"),
    ],
)
def test_a_setting_of_a_long_game_is_refused_with_its_cause(gather, fields, why):
    page = gather(5, "forum").host.attempt("/setup/online", "setup", **fields)
    assert (page.status, why in page.text) == (422, True)


def test_a_renamed_team_has_its_name_on_the_card_the_chat_the_end_and_the_record(gather):
    party = gather(4, "forum", clues="off")
    party.host.do("/setup/online", "setup", mafia="<Crows>")
    ann = party.deal().players[0]
    assert (
        "<Crows> Mafioso" in ann.get("role").text and "Team chat: <Crows>" in ann.get("role").text
    )
    for seat in (3, 4):
        party.host.do("/penalty", f"desk/{seat}", {"penalty": "remove"})
    assert "The winning team: <Crows>" in ann.get().text
    party.advance()
    party.host.do("/setup/online", "setup", mafia="")
    assert "Game 1: The winning team: <Crows>" in ann.get("people").text


@pytest.fixture
def with_a_goal(gather):
    """Cat, in seat 3, is a doctor who wins by outliving the commissar."""
    party = gather(5, "forum")
    party.host.do("/roles/doctor", "setup/roles/doctor", goal="Outlive the Commissar")
    return party.deal()


def test_a_role_with_its_own_goal_wins_when_the_referee_says_so_in_private(with_a_goal):
    host, cat, eve = with_a_goal.host, with_a_goal.players[2], with_a_goal.players[4]
    assert "as the referee judges it: Outlive the Commissar" in cat.get("role").text
    before = eve.get().text
    host.do("/award", "desk/3", reason="The Commissar is gone")
    assert "You have already won" in cat.get("role").text and eve.get().text == before
    host.do("/stop", "desk")
    assert "awards a win to Cat" in eve.get("log").text


def test_it_does_not_win_with_its_team_but_can_be_awarded_the_win_after_the_end(with_a_goal):
    host, cat = with_a_goal.host, with_a_goal.players[2]
    host.do("/penalty", "desk/1", {"penalty": "remove"})
    assert "You lost" in cat.get().text and "Cat had a goal of their own" in host.get().text
    host.do("/award", "desk/3", reason="Near enough")
    assert "You won!" in cat.get().text and "Cat 1/1" in cat.get("people").text


def test_the_referee_chooses_the_batches_and_everyone_is_told(forum_day, reused_site):
    host, ann = forum_day.host, forum_day.players[0]
    noon = reused_site.now // 60 * 60 + 4 * 3600

    def typed(hours):
        return f"{datetime.fromtimestamp(noon + 3600 * hours, UTC):%Y-%m-%dT%H:%M}"

    host.do(
        "/batches", "desk", **{"batch0-time": typed(0), "batch1-time": "", "batch2-time": typed(20)}
    )
    assert (
        f"notes appear: {words.in_zone(noon)} ; {words.in_zone(noon + 20 * 3600)}" in ann.get().text
    )
    ann.do("/note", signature="doctor", text="Psst")
    reused_site.wait(noon - reused_site.now - 1)
    assert not stored.events(forum_day, "note")
    reused_site.wait(1)
    assert stored.events(forum_day, "note")
    for hours, why in ((-1, "has already passed"), (100, "before the day ends")):
        assert why in host.attempt("/batches", "desk", **{"batch0-time": typed(hours)}).text
    assert "a date and a time" in host.attempt("/deadline", "desk", time="soon").text


def test_a_clue_from_before_a_ruling_is_not_saved_under_another_killer(gather):
    party = gather(6, "forum").deal()
    stale = party.night({1: 6}).form("/draft")
    added = {"seat": 2, "deed": "kill", "target": 5, "reason": "A grudge"}
    party.host.do("/ruling", having={"kind": "add"}, **added)
    page = party.host.send(stale, **{"clue0-text": "Meant for Ann"})
    assert (page.status, "Meant for Ann" in page.text) == (422, True)
    assert not any(clue.text for clue in stored.game(party).draft.clues)


def test_a_game_that_loses_its_thread_loses_the_settings_of_a_long_game(gather):
    host = gather(5, "forum").host
    host.do("/setup/online", "setup", zone="Europe/Moscow", hour="21:00", mafia="Crows")
    host.do("/setup/settings", "setup", thread=None)
    assert not {"Moscow", "Crows"} & {*host.get("rules").text.split()}


def test_the_last_evening_can_have_its_story_and_a_picture(forum_day):
    picture = io.BytesIO()
    Image.new("RGB", (8, 8)).save(picture, "PNG")
    assert forum_day.day(1).phase == "over"
    files = {"picture": ("end.png", picture.getvalue())}
    forum_day.host.do("/evening", text="# Finale\nThe end", files=files)
    page = forum_day.players[2].get()
    assert "<strong>Finale</strong>" in page.html and '<img src="/pictures/' in page.html
