"""The referee's desk: requests, penalties, idle players and corrections."""

import re

HOUR = 3600


def test_the_desk_shows_who_has_ordered_passed_or_is_silent_and_covers_the_roles(forum):
    forum.players[0].do("/order", target=5)
    forum.players[1].do("/order", target="nobody")
    page = forum.host.get("desk")
    assert "Ann ordered Bob passed Cat silent Dan Eve" in page.text
    assert "Ann Mafioso · Mafia Ann: The victim is Eve" in page.text
    assert "Mafioso" not in re.sub(
        r"<details[^>]*data-secret>.*?</details>", "", page.html, flags=re.S
    )
    assert "Yet to answer: 1." in forum.host.get().text


def test_an_order_entered_on_request_stands_and_its_player_is_told(forum):
    forum.host.do("/desk/2/order", "desk/2", target=1)
    forum.advance()
    forum.advance()
    card = forum.players[1].get("role").text
    assert "The referee entered an order at the request of Bob." in card
    assert "Word comes back that Ann is Mafia." in card


def test_a_vote_cast_on_request_is_marked_and_a_struck_one_can_be_cast_again(forum_day):
    bob = forum_day.players[1]
    forum_day.host.do("/desk/2/vote", "desk/2", target=1, reason="Dunno")
    page = bob.get()
    assert page.piles == {"Ann": "1/3 Bob"}
    assert "Bob → Ann through the referee Dunno" in page.text
    forum_day.host.do("/strike", "desk/2")
    page = bob.get()
    assert "The referee strikes a vote with no real reason: Bob → Ann." in page.text
    assert page.piles == {}
    assert bob.do("/vote", target=1, reason="She contradicts herself").piles == {"Ann": "1/3 Bob"}


def test_a_warning_and_an_announcement_are_public(forum):
    forum.host.do("/penalty", "desk/1", penalty="warn", reason="Spoilers")
    forum.host.do("/announce", "desk", text="Back on Monday")
    assert (
        "Ann gets a warning. Spoilers The host says: Back on Monday" in forum.players[1].get().text
    )


def test_a_silenced_player_loses_the_days_vote_posts_and_note(forum_day):
    ann = forum_day.players[0]
    assert ann.do("/vote", target=2, reason="Loud").piles == {"Bob": "1/3 Ann"}
    forum_day.host.do("/penalty", "desk/1", penalty="silence")
    page = ann.get()
    assert not page.find("/vote") + page.find("/note")
    assert page.piles == {}
    assert ann.attempt("/talk/everyone", "talk", text="But").status == 422


def test_a_grounded_killer_kills_nobody(forum):
    forum.players[0].do("/order", target=5)
    forum.host.do("/penalty", "desk/1", penalty="ground")
    forum.advance()
    assert forum.advance().headlines == ["Nobody died in the night"]


def test_an_idle_player_is_offered_for_excuse_replacement_and_removal(gather, reused_site):
    party = gather(4, "forum", clues="off").deal()
    ann, bob = party.players[:2]
    for night in range(2):
        ann.do("/order", target="nobody")
        reused_site.wait(24 * HOUR)
        if night == 0:
            assert "You have missed a duty" in bob.get().text
            party.advance()
    assert "Idle players: Bob" in party.host.get().text
    desk = party.host.get("desk")
    assert "Idle: Bob Missed: an answer at night. Excuse Replace Remove from the game" in desk.text
    assert "Idle:" not in party.host.send(desk.form("/desk/2/penalty", penalty="excuse")).text


def test_corrections_need_a_reason_take_effect_and_are_all_in_the_final_log(forum):
    def correct(correction, reason, **fields):
        return forum.host.attempt(
            "/correct", "desk/4", correction=correction, reason=reason, **fields
        )

    dan = forum.players[3]
    assert "State the reason" in correct("kill", "").text
    correct("kill", "My slip")
    assert "You are out of the game" in dan.get().text
    correct("revive", "My other slip")
    correct("give", "A prize", ability="check")
    assert dan.get().find("/order", deed="check")
    correct("take", "Wrong winner", ability="check")
    assert not dan.get().find("/order")
    correct("tell", "Sorry for all that")
    assert "Sorry for all that" in dan.get("role").text
    assert "Sorry" not in forum.players[1].get("log").text
    forum.host.do("/stop", "desk")
    log = forum.players[1].get("log").text
    assert re.search("My slip.*My other slip.*A prize.*Wrong winner.*Sorry for all that", log)


def test_the_desk_has_a_reminder_to_paste(forum_day):
    forum_day.players[0].do("/vote", target="nobody")
    reminder = re.search(r'id="reminder-text"[^>]*>(.*?)<', forum_day.host.get("desk").html, re.S)[
        1
    ]
    assert reminder.splitlines()[2:] == [
        *("Yet to vote: Bob, Cat, Dan, Eve", f"http://mafia.test{forum_day.home}")
    ]
