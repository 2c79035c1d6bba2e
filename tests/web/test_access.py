"""What each kind of viewer may ask of every route."""

import pytest

from mafia.web.access import Who, open_to
from tests.web.probes import HTMX, routes_reached, token
from tests.web.stages import send

pytest_plugins = "tests.web.towns"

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
    (ANYONE, "recovery.renew home.practise"),
    (ANYONE, "room.show room.join room.qr room.screen room.screen_stream"),
    (MEMBERS, "room.stream people.show people.leave people.take_seat"),
    (MEMBERS, "talk.index talk.show talk.post log.game_rules log.so_far log.final log.download"),
    (MEMBERS, "profiles.index profiles.edit profiles.save profiles.answer profiles.face"),
    (MEMBERS, "reminders.show reminders.subscribe reminders.unsubscribe"),
    (PLAYERS, "play.role play.order play.suspect play.vote play.unvote play.note play.will"),
    (MEMBERS, "guests.add guests.dismiss"),
    (PLAYERS, "play.first_choice play.hurry guests.hand"),
    (PLAYERS, "play.done play.lend play.acknowledge people.approve talk.enter_dead_chat"),
    (HOSTS, "host.advance host.bots host.pause host.resume host.extend host.batch"),
    (HOSTS, "host.skip host.wait"),  # and whoever is lent the button: see test_lending.py
    (HOSTS, "host.announce host.stop desk.show desk.player desk.penalty talk.hide"),
    (HOSTS, "people.remove people.hand_over people.reset_link people.delete people.ticket"),
    (HOSTS, "people.cancel_ticket people.share"),
    (HOSTS, "setup.show setup.style setup.referee setup.settings setup.step setup.suggest"),
    (HOSTS, "setup.clues"),
    (HOSTS, "setup.earlier setup.immunity setup.role setup.save_role setup.reset_role"),
    (REFEREE, "desk.order desk.vote desk.strike desk.approve_note desk.return_note"),
    (REFEREE, "desk.correct draft.save guests.card"),
    (REFEREE, "draft.rule draft.withdraw_ruling referee.deadline referee.batches"),
    (REFEREE, "referee.evening referee.book referee.award"),
    (HOSTS, "setup.online offers.offer"),
    (MEMBERS, "offers.show offers.answer talk.preview talk.search log.past_talk"),
]
TABLE = {endpoint: who for who, endpoints in DOORS for endpoint in endpoints.split()}


def viewers(stages):
    table = stages.table
    return {
        "stranger": (table, stages.stranger),
        "host of another room": (table, stages.day.host),
        "watcher": (table, table.watcher),
        "living player": (table, table.players[1]),
        "dead player": (table, table.players[4]),
        "playing host": (table, table.host),
        "referee": (stages.day, stages.day.host),
    }


def test_the_table_lists_every_route(stages):
    assert {rule.endpoint for _, rule in stages.town.routes()} == set(TABLE)


@pytest.mark.parametrize("viewer", sorted(ANYONE))
def test_each_route_lets_in_those_whom_the_table_names(stages, viewer):
    town, (party, phone) = stages.town, viewers(stages)[viewer]
    for method, rule in town.routes():
        address = town.addresses(rule, party.home)[0]
        with routes_reached(town.app) as reached:
            answer = town.probe(phone, address, party.stamp if method == "POST" else None, HTMX)
        assert bool(reached) == (viewer in TABLE[rule.endpoint]), rule.endpoint
        if reached:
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
def test_a_chat_is_open_only_to_its_audience(stages, channel, readers, writers):
    town, day = stages.town, stages.day
    cast = {"mafioso": day.players[0], "commissar": day.players[1], "dead": day.players[4]}
    cast |= {"referee": day.host, "watcher": day.watcher, "other host": stages.table.host}
    address, post = f"{day.home}/talk/{channel}", day.stamp | {"text": "Hello"}
    read = {who for who in cast if town.probe(cast[who], address).status_code == 200}
    wrote = {who for who in cast if town.probe(cast[who], address, post, HTMX).status_code == 303}
    assert (read, wrote) == (set(readers.split()), set(writers.split()))


def test_a_route_that_nobody_opened_is_closed_even_to_the_host(town):
    def opened():
        return "open"

    town.app.add_url_rule("/forgotten", "outside", lambda: "open")
    town.app.add_url_rule("/r/<code>/forgotten", "inside", lambda: "open")
    town.app.add_url_rule("/r/<code>/opened", "opened", open_to(Who.HOST)(opened))
    host = town.phone("Hana").create()
    assert [host.get(page).status for page in ("/forgotten", "forgotten")] == [403, 403]
    assert host.get("opened").html == "open"


def test_no_form_is_taken_without_this_browsers_own_token(stages):
    for _, rule in stages.town.routes("POST"):
        for wrong in (None, token(stages.paused.players[1])):
            with routes_reached(stages.town.app) as reached:
                answer = send(stages, rule.endpoint, {"csrf_token": wrong}, headers=HTMX)
            assert (answer.status_code, reached) == (400, []), rule.endpoint


@pytest.mark.parametrize("page", ["desk", "desk/1", "role", "talk/team-mafia", "games/2"])
def test_a_refused_form_cannot_name_its_way_into_a_closed_page(stages, page):
    town, table, watcher = stages.town, stages.table, stages.table.watcher
    fields = table.stamp | {"page": f"{table.home}/{page}"}
    answer = town.probe(watcher, f"{table.home}/talk/everyone", fields)
    assert answer.status_code == 422
    assert "You are watching" in answer.text or "A dead end" in answer.text


@pytest.mark.parametrize("page", ["stream", "screen/stream"])
def test_a_refused_form_cannot_open_a_stream(stages, page):
    scope = {}
    answer = send(stages, "play.vote", {"target": 99, "page": f"/r/x/{page}"}, scope=scope)
    assert (answer.status_code, scope) == (422, {})


@pytest.mark.parametrize(
    "page", ["//example.org", "/\\example.org", "https://example.org/", "/\t/x"]
)
def test_a_form_never_leads_to_another_site(stages, page):
    assert send(stages, "play.vote", {"page": page}).location == stages.table.home


def test_a_forged_cookie_is_a_stranger(stages):
    real = stages.table.host.client.cookies["mafia"]
    forged = real.rpartition(".")[0] + "." + "A" * 27
    desk = f"{stages.table.home}/desk"
    answers = [
        stages.town.probe(stages.stranger, desk, headers={"Cookie": f"mafia={cookie}"})
        for cookie in (real, forged)
    ]
    assert [answer.status_code for answer in answers] == [200, 303]
