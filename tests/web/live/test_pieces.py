"""What is pushed to whom, and that a piece which was drawn once is never out of date."""

import re
import sqlite3
from contextlib import closing

import pytest

from mafia.rules import Player
from mafia.rules import commands as c
from mafia.store import posts
from mafia.store.disk import database
from tests.phones import Party, text_of
from tests.web.inspected_site import HTMX, InspectedSite
from tests.web.room.test_recovery import follow, issued, own_link, replacement_link
from tests.web.shared_phones import take_phone

TWO_MAFIOSI = {"mafioso": 2, "commissar": 1, "doctor": 1}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return InspectedSite(tmp_path_factory.mktemp("pieces") / "instance")


@pytest.fixture
def live(site):
    """Day 1 for Hana (the host) and Ann, who are the mafia, and Bob, Cat, Dan, Eve and Fay."""
    party = Party(site, 7, "live", TWO_MAFIOSI).deal()
    site.wait(30)
    return party


@pytest.fixture
def forum(site):
    """Day 1 for Ann and Bob, who are the mafia, and Cat, Dan, Eve and Fay. Hana referees."""
    return Party(site, 6, "forum", TWO_MAFIOSI, first_phase="day").deal()


class Stream:
    """What an open page is sent."""

    def __init__(self, site, phone, address="stream"):
        self.heard = site.listen(phone, f"{phone.home}/{address}")

    @property
    def kinds(self):
        return [re.match(r"event: (\w+)|", sent.decode())[1] or "end" for _, sent in self.heard]

    @property
    def html(self):
        pushed = (sent.decode() for _, sent in self.heard if sent.startswith(b"event: board"))
        return "\n".join(line for each in pushed for line in re.findall("^data: (.*)", each, re.M))


def lines(html):
    """The names of the posts and events in a feed. A piece may repeat its name inside itself."""
    return re.findall(r'data-piece="[^"]+"\s+data-line="([^"]+)"', html)


def say(phone, channel, text):
    assert phone.forge(f"talk/{channel}", text=text).status == 200


def readers(streams, text):
    return {name for name, stream in streams.items() if text in stream.html}


def listen_to_all(site, party):
    """Every player, the host, a watcher, and a shared screen in a mafioso's own browser."""
    phones = {party.host, *party.players, site.phone("Zed").join(party.home)}
    streams = {phone.name: Stream(site, phone) for phone in phones}
    return streams | {"screen": Stream(site, party.players[0], "screen/stream")}


def execute(site, party, seat):
    living = site.look(party.home)[1].living
    site.play(party.home, *(c.Vote(voter.number, seat, "Why not") for voter in living))
    site.wait(15)


# To whom


def test_a_line_reaches_all_who_may_read_its_chat_and_nobody_has_to_fetch(site, live):
    streams = listen_to_all(site, live)
    say(live.players[2], "everyone", "Good morning")
    say(live.players[1], "team-mafia", "Act natural")
    assert readers(streams, "Good morning") == streams.keys() - {"screen"}
    assert readers(streams, "Act natural") == {"Hana", "Ann"}
    assert streams["Bob"].kinds == ["board"] and streams["Ann"].kinds == ["board", "board"]
    assert streams["screen"].kinds == []


def test_the_dead_of_the_town_hear_each_other_and_a_dead_mafioso_only_the_team(site, live):
    streams = listen_to_all(site, live)
    execute(site, live, 2)
    site.play(live.home, c.GiveOrder(1, "shoot", 5))
    site.wait(45)
    say(live.players[4], "dead", "It was Hana")
    say(live.host, "team-mafia", "Alone now")
    assert readers(streams, "It was Hana") == {"Dan"}
    assert readers(streams, "Alone now") == {"Hana", "Ann"}


def test_a_referee_is_sent_every_chat_and_a_player_only_their_own(site, forum):
    streams = listen_to_all(site, forum)
    say(forum.players[0], "team-mafia", "Act natural")
    say(forum.players[2], "seat-3", "A question")
    say(forum.host, "everyone", "Play nicely")
    assert readers(streams, "Act natural") == {"Hana", "Ann", "Bob"}
    assert readers(streams, "A question") == {"Hana", "Cat"}
    assert readers(streams, "Play nicely") == streams.keys() - {"screen"}


def test_a_recruit_hears_the_team_from_then_on_without_a_new_stream(site):
    party = Party(site, 5, "live", {"recruiter": 1, "drifter": 1}, first_phase="night").deal()
    site.wait(30)
    stream = Stream(site, party.players[1])
    say(party.host, "team-mafia", "Before")
    site.play(party.home, c.GiveOrder(1, "recruit", 2))
    site.wait(45)
    say(party.host, "team-mafia", "Welcome")
    assert "Welcome" in stream.html and "Before" not in stream.html


def test_a_pick_is_pushed_to_the_team_and_a_change_of_it_to_nobody_else(site, live):
    execute(site, live, 7)
    site.play(live.home, c.GiveOrder(1, "shoot", 4))
    streams = listen_to_all(site, live)
    site.play(live.home, c.GiveOrder(1, "shoot", 5))
    assert {name for name, stream in streams.items() if stream.kinds} == {"Hana", "Ann"}
    assert streams["Ann"].kinds == ["board"]
    assert "Victim so far: Dan" in text_of(streams["Ann"].html)


def test_a_teammate_fetches_when_the_referee_changes_what_the_team_can_order(site, forum):
    stream = Stream(site, forum.players[1])
    site.play(forum.home, c.Correct("give", 1, "A prize", "block"))
    assert stream.kinds == ["changed"]


def test_no_browser_of_a_shared_phones_owner_is_pushed_a_secret(site):
    party = Party(site, 4, roles=TWO_MAFIOSI, guests=["Gus", "Ivy"], thread=True)
    laptop = follow(site, own_link(party.host))
    owner, mate = party.deal().players[:2]
    take_phone(owner, 1)
    stream, elsewhere = Stream(site, owner), Stream(site, laptop)
    say(mate, "team-mafia", "Act natural")
    site.play(party.home, c.GiveOrder(2, "shoot", 3))
    assert (stream.kinds.count("changed"), elsewhere.kinds.count("changed")) == (2, 0)
    assert "Act natural" not in stream.html and "picks" not in stream.html
    assert "Act natural" in owner.get("talk/team-mafia").text


@pytest.mark.parametrize("how", ["replaced", "moved", "removed"])
def test_whoever_loses_a_seat_hears_no_more_of_its_team(site, forum, how):
    stream = Stream(site, forum.players[0])
    if how == "replaced":
        site.phone("Zed").join(forum.home).do("/seat", replacement_link(forum, 1))
    elif how == "moved":
        site.phone().do("/recover", issued(forum.host.do("/ticket", "desk/1")))
    else:
        forum.host.do("/penalty", "desk/1", {"penalty": "remove"})
    say(forum.players[1], "team-mafia", "Just us")
    assert stream.kinds[-1] == "end" and "Just us" not in stream.html


def test_a_new_recovery_code_ends_the_streams_of_the_browsers_that_it_signs_out(site, live):
    ann = live.players[1]
    stolen = Stream(site, ann)
    ann.do("/recover/renew", "/recover")
    own = Stream(site, ann)
    say(live.host, "team-mafia", "Just us")
    assert stolen.kinds == ["end"] and "Just us" in own.html


# Once, and in order


def test_a_page_and_what_is_pushed_after_it_add_up_to_the_next_page(site, live):
    ann, bob = live.players[1:3]
    say(bob, "everyone", "First")
    before, stream = lines(ann.get().html), Stream(site, ann)
    for n in range(3):
        for step in (
            lambda: say(bob, "everyone", "The same words"),
            lambda n=n: site.play(live.home, c.Vote(3, 4 + n, change=True)),
            lambda: say(live.host, "team-mafia", "Two\nlines"),
        ):
            site.now += 1
            step()
    after = lines(ann.get().html)
    assert set(stream.kinds) == {"board"} and len(lines(stream.html)) == 11
    assert before + lines(stream.html) == after and len(set(after)) == len(after)


def test_a_line_that_is_sent_again_after_a_restart_is_posted_once(tmp_path):
    site = InspectedSite(tmp_path / "instance")
    party = Party(site, 4, "live").deal()
    site.wait(30)
    form = site.stamp(party.home) | {"text": "Only once", "key": "1-2-3", "page": party.home}

    def send():
        headers = HTMX | {"HX-Pushed": "1"}
        return site.ask(party.host, f"{party.home}/talk/everyone", form, headers).status_code

    assert send() == 204
    site.restart()
    stream = Stream(site, party.players[1])
    assert send() == 204
    assert stream.kinds == [] and party.players[1].get().text.count("Only once") == 1


def test_nightfall_refuses_a_public_line_with_its_text_and_lets_the_teams_through(site, live):
    ann, by_day = live.players[1], site.stamp(live.home) | {"text": "I was saying"}
    execute(site, live, 7)
    streams = listen_to_all(site, live)
    headers = HTMX | {"HX-Pushed": "1"}
    refused = site.ask(ann, f"{live.home}/talk/everyone", by_day, headers)
    assert refused.status_code == 409 and not readers(streams, "I was saying")
    assert "I was saying" in site.ask(ann, f"{live.home}/talk/everyone", by_day).text
    assert site.ask(ann, f"{live.home}/talk/team-mafia", by_day, headers).status_code == 204
    assert readers(streams, "I was saying") == {"Hana", "Ann"}


def test_a_change_that_is_rolled_back_is_neither_pushed_nor_kept(site, live):
    stream = Stream(site, live.players[1])
    with pytest.raises(KeyError), site.changing(live.home) as change:
        posts.add(change, change.members[0], "everyone", "Never said")
        raise KeyError
    say(live.host, "everyone", "Said")
    assert lines(stream.html) == ["everyone-1"]
    assert "Never said" not in stream.html + live.host.get().html


# Never out of date


def test_each_reader_is_pushed_a_vote_in_their_own_language(site, forum):
    russian = site.phone("Zed", "ru").join(forum.home)
    streams = [Stream(site, phone) for phone in (forum.players[1], russian)]
    site.play(forum.home, c.Vote(1, 0))
    assert ["No execution" in stream.html for stream in streams] == [True, False]
    assert "No execution" not in russian.get().html and lines(streams[1].html)


def test_a_hidden_post_leaves_the_feed_and_a_pushed_quote_of_it(site, live, forum):
    for party in (live, forum):
        say(party.players[2], "everyone", "Rude words")
        assert "Rude words" in party.host.get("" if party is live else "talk").text
    reply = forum.players[3].get("talk/everyone?quote=1").form("/talk/everyone").fields["text"]
    assert "Rude words" in reply
    for party in (live, forum):
        party.host.forge("hide", number=1)
    stream = Stream(site, forum.players[0])
    say(forum.players[3], "everyone", f"{reply}Shame")
    assert "Shame" in stream.html and "Rude words" not in stream.html + live.host.get().html


def test_the_next_game_shows_none_of_the_last_ones_lines(site, live):
    say(live.host, "everyone", "In the first game")
    site.play(live.home, c.Stop())
    live.host.forge("advance")
    live.deal()
    site.wait(30)
    say(live.host, "everyone", "In the second game")
    page = live.host.get().text
    assert "In the second game" in page and "In the first game" not in page


def test_after_a_reset_link_no_piece_leads_to_the_old_one(site, forum):
    ann, old = forum.players[0], forum.home
    site.play(old, c.Vote(1, 0))
    assert f"{old}/log" in ann.get().html
    stream = Stream(site, ann)
    ann.home = forum.host.act("/reset-link", "people").removesuffix("/people")
    say(ann, "everyone", "Still here")
    assert "Still here" in stream.html and old not in stream.html + ann.get().html


@pytest.mark.parametrize("style", ["live", "forum"])
def test_a_worker_that_has_kept_its_pieces_draws_what_a_new_one_would(site, request, style):
    """The other worker shares only the database, and is told of no change."""
    party, worker = request.getfixturevalue(style), InspectedSite(site.instance)
    reader = party.players[3]
    say(reader, "everyone", f"Ask @{party.players[2].name}")

    def page():
        worker.now = site.now
        return re.sub(r'"csrf_token" value="[^"]+', "", worker.ask(reader, party.home).text)

    seen = [page()]
    for change in (
        lambda: site.play(party.home, c.Vote(3, 1, "Why not")),
        lambda: site.play(party.home, c.Unvote(3)),
        lambda: site.play(party.home, c.Vote(3, 2, "Why not")),
        lambda: site.play(party.home, c.Replace(3, Player("Newcomer"))),
        lambda: site.play(party.home, c.Penalise("remove", 3)),
        lambda: site.play(party.home, c.Stop()),
    ):
        site.now += 1
        change()
        seen.append(page())
        worker.app.extensions["boards"].cache_clear()
        assert page() == seen[-1] != seen[-2]


def test_a_log_from_before_events_were_numbered_keeps_each_vote_and_gains_new_ones(site, forum):
    site.play(forum.home, c.Vote(1, 3, "First reason"), c.Vote(2, 4, "Second reason"))
    with closing(sqlite3.connect(site.instance / database.FILE)) as db, db:
        (game,) = db.execute("SELECT max(id) FROM games").fetchone()
        db.execute(f"UPDATE events SET body = json_remove(body, '$.serial') WHERE game_id = {game}")
        db.execute(f"UPDATE games SET state = json_remove(state, '$.told') WHERE id = {game}")
    site.app.extensions["boards"].cache_clear()
    history = forum.players[4].get().html.partition('data-feed="votes"')[2]
    assert "First reason" in history and "Second reason" in history
    stream = Stream(site, forum.players[4])
    site.play(forum.home, c.Vote(3, 1, "Third reason"))
    assert lines(stream.html) and set(lines(stream.html)).isdisjoint(lines(history))
