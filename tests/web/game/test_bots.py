"""One person and a table of bots."""

import re

import pytest

from mafia.bots import day
from mafia.bots.pace import BotRun
from mafia.rules import commands as c
from mafia.rules.state import Statement
from mafia.store.change import changing
from mafia.web.text.language import speaking
from mafia.web.words import voices
from tests.store import stored

CIVILIAN = [6, 0, 1, 2, 3, 4, 5]  # the person gets the last role of the line-up
HOSTS_TO_END = (None, "vote", "runoff")  # a night has no stage
DEBATE = 18  # seconds, in which six bots each have a first word on a day with no speeches


@pytest.fixture
def alone(reused_site, gather):
    """`alone(style, slots)` deals to Hana and six bots."""

    def deal(style="table", slots=CIVILIAN, **settings):
        party = gather(1, style, **settings)
        party.host.act("/bots", count=6)
        reused_site.slots = slots
        return party.deal()

    return deal


def watch(party, seconds):
    for _ in range(seconds):
        party.site.wait(1)
    return party.host.get()


def play_to_the_end(party):
    """Hana answers whatever she is asked, and presses the button when nobody else is awaited."""
    me = party.host
    for _ in range(200):
        page = watch(party, 3)
        if page.phase == "over":
            return page
        for form in (page.find("/order") or page.find("/vote"))[:1]:
            me.submit(form, target=next(seat for seat in form.options["target"] if seat != "1"))
            page = watch(party, 12)
        if page.find("/done"):
            me.submit(page.form("/done"))
        elif page.phase != "over" and not page.find("/hurry") and page.stage in HOSTS_TO_END:
            me.submit(page.form("/advance"))
    pytest.fail("the game did not end")


def ballots(party):
    return {ballot.voter: ballot.target for ballot in stored.game(party).ballots}


def put_out(party):
    party.host.do("/penalty", "desk/1", {"penalty": "remove"})


@pytest.mark.parametrize("style", ["table", "party"])
@pytest.mark.parametrize("slots", [None, CIVILIAN], ids=["mafioso", "civilian"])
@pytest.mark.long
def test_one_person_finishes_a_game(alone, style, slots):
    party = alone(style, slots)
    page = play_to_the_end(party)
    assert "wins" in page.text and "draw" not in page.text
    assert "executed" in {seat.fate for seat in stored.game(party).seats}
    assert "was executed" in party.host.get("log").text


def test_bots_talk_then_vote_in_turn_and_make_no_majority_before_the_person_has_voted(alone):
    party = alone(first_phase="day")
    watch(party, DEBATE - 2)
    assert stored.game(party).statements and not ballots(party)
    counts = [len(watch(party, 1) and ballots(party)) for _ in range(10)]
    assert counts[0] == 0 and len(set(counts)) > 2 and counts[-1] >= 3
    watch(party, 60)
    choices = [*ballots(party).values()]
    assert max(map(choices.count, choices)) <= 2


def test_a_bot_gives_its_reason_in_each_readers_language(alone, reused_site):
    party = alone(first_phase="day")
    said = "<blockquote>(.*?)</blockquote>"
    english = re.findall(said, watch(party, DEBATE + 8).html)
    russian = re.findall(said, party.host.get(headers={"Accept-Language": "ru"}).html)
    assert len(english) == len(russian) >= 3
    assert all(re.search("[а-я]", line) for line in russian)
    assert not any(re.search("[а-я%]", line) for line in english)


def test_a_bots_speech_stays_up_for_some_seconds_and_a_persons_for_all_its_time(alone):
    party = alone("party", wait_for_all=False)
    assert watch(party, 20).find("/done")
    party.host.do("/done")
    assert re.search(r'(?s)class="said.*?class="spoken">', watch(party, 3).html)
    assert stored.game(party).speaker == 2
    watch(party, 3)
    assert stored.game(party).speaker == 3


def test_a_secret_move_sets_no_bot_going(alone):
    party = alone(first_phase="day")
    watch(party, DEBATE + 30)
    form = party.host.get().form("/note")
    note = form.fields | {"signature": "doctor", "text": "Psst"}
    # The page that the form leads to is not loaded, since that would play any moves that are due.
    assert party.host.client.post(form.action, data=note, follow_redirects=False).status_code == 303
    assert stored.query(party.site.instance, "SELECT bots_due FROM games") == [(None,)]


def test_bots_that_are_left_alone_play_on_at_a_readable_pace(alone):
    party = alone(first_phase="day")
    put_out(party)
    assert "Only bots are left" in watch(party, DEBATE + 8).text
    assert stored.game(party).turn == 1
    watch(party, 12)
    assert stored.game(party).turn == 2
    assert watch(party, 400).phase == "over"


def test_the_dead_can_skip_to_the_end_and_the_living_cannot(alone):
    party = alone()
    assert not party.host.get().find("/hurry")
    assert party.host.forge("hurry").status == 422
    put_out(party)
    form = party.host.get().form("/hurry")
    assert [party.host.send(form).phase for _ in range(2)] == ["over", "over"]


def test_a_bots_mistake_undoes_nothing_and_they_move_at_the_next_change(alone, monkeypatch, caplog):
    party = alone(first_phase="day")
    with monkeypatch.context() as broken:
        broken.setattr(day, "vote", lambda *_, **__: 1 / 0)
        party.host.do("/vote", target=2)
        watch(party, DEBATE + 8)
    assert ballots(party) == {1: 2}
    assert caplog.text.count("could not move") == 1
    party.host.do("/vote", target=3)
    watch(party, 8)
    assert len(ballots(party)) > 3


def test_a_person_can_write_while_bots_think_and_the_stale_thought_is_dropped(alone, monkeypatch):
    party, play = alone(first_phase="day"), BotRun.go

    def interrupted(self):
        play(self)
        assert self.events
        with party.site.app.app_context(), changing(1) as change:  # another connection
            change.apply(c.Vote(1, 2))

    with monkeypatch.context() as busy:
        busy.setattr(BotRun, "go", interrupted)
        party.site.now += DEBATE + 7
        stored.query(party.site.instance, "UPDATE games SET bots_due = dealt_at")
        party.site.wait(0)
    assert ballots(party) == {1: 2}
    party.site.wait(1)
    assert ballots(party)[1] == 2 and len(ballots(party)) > 3


def test_bots_go_on_after_a_restart(alone, reused_site):
    party = alone(first_phase="day")
    reused_site.restart()
    watch(party, DEBATE + 8)
    assert len(ballots(party)) >= 3


def test_bots_are_marked_and_fill_a_table_of_forty_and_no_more(reused_site):
    me = reused_site.phone("Hana").create()
    page = me.do("/bots", count=39)
    assert "40 players" in page.text
    assert page.html.count('<span class="detail">bot</span>') == 39
    assert not page.find("/bots")
    assert "at most 40 players" in me.forge("bots", count=1).text
    assert "39 of 40 have chosen" in me.do("/advance").text


def test_bots_cannot_be_added_to_a_running_game(table):
    assert "The roles are dealt" in table.host.forge("bots", count=1).text


def test_skipping_to_the_end_also_ends_a_pause(alone):
    party = alone("party", wait_for_all=False)
    put_out(party)
    party.host.do("/pause", "desk")
    assert party.host.do("/hurry").phase == "over"


@pytest.mark.parametrize("why", ["excused", "late in the day", "another has voted"])
def test_bots_do_not_wait_all_day_for_an_absent_person(gather, reused_site, why):
    party = gather(2, "forum", first_phase="day")
    for _ in range(7):
        party.host.do("/bots", having={"count": 1})
    watch(party.deal(), 12)
    assert len(ballots(party)) < 7
    if why == "excused":
        for seat in (1, 2):
            party.host.do("/penalty", f"desk/{seat}", {"form_id": "penalty"}, penalty="excuse")
    elif why == "late in the day":
        reused_site.wait(45 * 3600)
    else:
        party.players[0].do("/vote", target=3, reason="A hunch")
    watch(party, 12)
    assert ballots(party).keys() >= {*range(3, 10)}


def test_a_lone_persons_note_goes_out_when_they_vote(alone):
    party = alone(slots=None)
    party.host.do("/order", target="nobody")
    party.advance()
    watch(party, 15)
    party.host.do("/note", signature="commissar", subject=2)
    assert "is mafia." in party.host.do("/vote", target=2).text
    assert stored.game(party).seat(1).note.progress == "published"


def test_a_bot_does_not_say_in_russian_how_an_innocent_player_died():
    with speaking("ru"):
        said = [voices.wording(Statement(1, 2, "hounded", 3, wording=n)) for n in range(6)]
    assert all(
        re.search("[а-я]", each) and not re.search("казн[её]н|казнил|убил|убит", each)
        for each in said
    )
