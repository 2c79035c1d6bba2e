"""What each kind of viewer may ask of every route."""

import pytest

from mafia.web.gate import open_to
from mafia.web.visits import Who
from tests.web.inspected_site import HTMX, csrf_token, routes_reached
from tests.web.sample_rooms import probe_form

REFEREE = {"referee"}
HOSTS = {"playing host", "referee"}
PLAYERS = {"living player", "dead player", "playing host"}
MEMBERS = {"watcher", *PLAYERS, *HOSTS}
ANYONE = {"stranger", "host of another room", *MEMBERS}

# Who gets past the door. The rules then decide whether the move is legal.
DOORS = [
    (ANYONE, "static"),
    (ANYONE, "home.index home.create home.find home.how_to_play home.roles"),
    (ANYONE, "home.picture home.healthz recovery.show recovery.recover people.seat_offer"),
    (ANYONE, "recovery.renew home.practise to_phone.show"),
    (ANYONE, "room.show room.join room.qr room.screen room.screen_stream"),
    (MEMBERS, "room.stream people.show people.leave people.take_seat"),
    (MEMBERS, "talk.index talk.show talk.post log.game_rules log.so_far log.final log.download"),
    (MEMBERS, "profiles.index profiles.edit profiles.save profiles.answer profiles.choose_animal"),
    (MEMBERS, "reminders.show reminders.subscribe reminders.unsubscribe"),
    (PLAYERS, "game.role game.order game.suspect game.vote game.unvote game.note game.will"),
    (MEMBERS, "guests.add guests.dismiss requests.lend requests.answer unsent.keep"),
    (PLAYERS, "game.first_choice game.say game.hurry guests.hand"),
    (PLAYERS, "game.done game.acknowledge game.look talk.enter_dead_chat"),
    (HOSTS, "host.advance host.bots host.pause host.resume host.extend host.batch"),
    (HOSTS, "host.skip host.wait"),  # and whoever is lent the button: see test_requests.py
    (HOSTS, "host.announce host.stop desk.show desk.player desk.penalty talk.hide"),
    (HOSTS, "people.remove people.make_host people.reset_link people.delete people.ticket"),
    (HOSTS, "people.cancel_ticket people.share people.set_title"),
    (HOSTS, "setup.show setup.style setup.referee setup.settings setup.step setup.suggest"),
    (HOSTS, "setup.clues to_phone.begin"),
    (HOSTS, "setup.earlier setup.immunity setup.role setup.save_role setup.reset_role"),
    (REFEREE, "desk.order desk.vote desk.strike desk.approve_note desk.return_note"),
    (REFEREE, "desk.correct draft.save guests.card guests.between_cards"),
    (REFEREE, "draft.rule draft.withdraw_ruling referee.deadline referee.batches"),
    (REFEREE, "referee.evening referee.book referee.award"),
    (HOSTS, "setup.online offers.offer"),
    (MEMBERS, "offers.sit_out"),
    (MEMBERS, "offers.show offers.answer talk.preview talk.search log.past_talk"),
]
TABLE = {endpoint: who for who, endpoints in DOORS for endpoint in endpoints.split()}


def viewers(sample_rooms):
    table = sample_rooms.table
    return {
        "stranger": (table, sample_rooms.stranger),
        "host of another room": (table, sample_rooms.day.host),
        "watcher": (table, table.watcher),
        "living player": (table, table.players[1]),
        "dead player": (table, table.players[4]),
        "playing host": (table, table.host),
        "referee": (sample_rooms.day, sample_rooms.day.host),
    }


def test_the_table_lists_every_route(sample_rooms):
    assert {rule.endpoint for _, rule in sample_rooms.site.routes()} == set(TABLE)


@pytest.mark.parametrize("viewer", sorted(ANYONE))
def test_each_route_lets_in_those_whom_the_table_names(sample_rooms, viewer):
    site, (party, phone) = sample_rooms.site, viewers(sample_rooms)[viewer]
    for method, rule in site.routes():
        address = site.addresses(rule, party.home)[0]
        with routes_reached(site.app) as reached:
            answer = site.probe(phone, address, party.stamp if method == "POST" else None, HTMX)
        assert (rule.endpoint in reached) == (viewer in TABLE[rule.endpoint]), rule.endpoint
        if rule.endpoint in reached:
            assert answer.status_code < 500 and answer.status_code != 403, rule.endpoint
        else:
            led_home = method == "GET" and answer.location == party.home
            assert answer.status_code == 403 or led_home, rule.endpoint


@pytest.mark.parametrize(
    ("channel", "readers", "writers"),
    [
        ("everyone", "referee mafioso commissar dead watcher", "referee mafioso commissar"),
        ("team-mafia", "referee mafioso", "referee mafioso"),
        ("seat-2", "referee commissar", "referee commissar"),
        ("dead", "referee", "referee"),  # a dead player has to enter it first
        ("referee", "", ""),
    ],
)
def test_a_chat_is_open_only_to_its_audience(sample_rooms, channel, readers, writers):
    site, day = sample_rooms.site, sample_rooms.day
    cast = {"mafioso": day.players[0], "commissar": day.players[1], "dead": day.players[4]}
    cast |= {"referee": day.host, "watcher": day.watcher, "other host": sample_rooms.table.host}
    address, post = f"{day.home}/talk/{channel}", day.stamp | {"text": "Hello"}
    read = {who for who in cast if site.probe(cast[who], address).status_code == 200}
    wrote = {who for who in cast if site.probe(cast[who], address, post, HTMX).status_code == 303}
    assert (read, wrote) == (set(readers.split()), set(writers.split()))


def test_a_route_that_nobody_opened_is_closed_even_to_the_host(inspected_site):
    def opened():
        return "open"

    inspected_site.app.add_url_rule("/forgotten", "outside", lambda: "open")
    inspected_site.app.add_url_rule("/r/<code>/forgotten", "inside", lambda: "open")
    inspected_site.app.add_url_rule("/r/<code>/opened", "opened", open_to(Who.HOST)(opened))
    host = inspected_site.phone("Hana").create()
    assert [host.get(page).status for page in ("/forgotten", "forgotten")] == [403, 403]
    assert host.get("opened").html == "open"


def test_no_form_is_taken_without_this_browsers_own_token(sample_rooms):
    for _, rule in sample_rooms.site.routes("POST"):
        for wrong in (None, csrf_token(sample_rooms.paused.players[1])):
            with routes_reached(sample_rooms.site.app) as reached:
                answer = probe_form(
                    sample_rooms, rule.endpoint, {"csrf_token": wrong}, headers=HTMX
                )
            assert answer.status_code == 400 and rule.endpoint not in reached, rule.endpoint


@pytest.mark.parametrize("page", ["desk", "desk/1", "role", "talk/team-mafia", "games/2"])
def test_a_refused_form_cannot_name_its_way_into_a_closed_page(sample_rooms, page):
    site, table, watcher = sample_rooms.site, sample_rooms.table, sample_rooms.table.watcher
    fields = table.stamp | {"page": f"{table.home}/{page}"}
    answer = site.probe(watcher, f"{table.home}/talk/everyone", fields)
    assert answer.status_code == 422
    assert "You are watching" in answer.text or "A dead end" in answer.text


@pytest.mark.parametrize("page", ["stream", "screen/stream"])
def test_a_refused_form_cannot_open_a_stream(sample_rooms, page):
    scope = {}
    answer = probe_form(
        sample_rooms, "game.vote", {"target": 99, "page": f"/r/x/{page}"}, scope=scope
    )
    assert (answer.status_code, scope) == (422, {})


@pytest.mark.parametrize(
    "page", ["//example.org", "/\\example.org", "https://example.org/", "/\t/x"]
)
def test_a_form_never_leads_to_another_site(sample_rooms, page):
    assert probe_form(sample_rooms, "game.vote", {"page": page}).location == sample_rooms.table.home


def test_a_forged_cookie_is_a_stranger(sample_rooms):
    real = sample_rooms.table.host.client.cookies["mafia"]
    forged = real.rpartition(".")[0] + "." + "A" * 27
    desk = f"{sample_rooms.table.home}/desk"
    answers = [
        sample_rooms.site.probe(sample_rooms.stranger, desk, headers={"Cookie": f"mafia={cookie}"})
        for cookie in (real, forged)
    ]
    assert [answer.status_code for answer in answers] == [200, 303]
