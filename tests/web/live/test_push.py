"""Web Push, against a push service of our own on loopback."""

import base64
import json
import re
import threading
from concurrent.futures import wait
from email.utils import formatdate
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from mafia.web.live import push
from tests.store import stored

HOUR = 3600
AUTH = b"sixteen byte key"


def b64(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.open.wait(30)
        self.server.arrived.append((self.path[1:], body, self.headers))
        self.send_response(self.server.answers.get(self.path[1:], 201))
        if self.server.retry_after:
            self.send_header("Retry-After", self.server.retry_after)
        self.send_header("Location", "/elsewhere")
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *_args):
        pass


class Service(ThreadingHTTPServer):
    """Each phone's push address ends in its name."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.keys, self.answers, self.arrived, self.sending = {}, {}, [], []
        self.retry_after = None
        self.open = threading.Event()
        self.open.set()

    def subscribe(self, *phones):
        for phone in phones:
            key = self.keys[phone.name] = ec.generate_private_key(ec.SECP256R1())
            point = key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
            fields = {"endpoint": f"{self.url}/{phone.name}", "p256dh": b64(point)}
            phone.do("/reminders", "reminders", auth=b64(AUTH), **fields)

    def collect(self):
        """Whatever each phone has been sent since the last call, decrypted."""
        assert not wait(self.sending, 30).not_done
        arrived, self.arrived = self.arrived, []
        assert len({name for name, _, _ in arrived}) == len(arrived)
        return {
            name: json.loads(http_ece.decrypt(body, private_key=self.keys[name], auth_secret=AUTH))
            for name, body, _headers in arrived
        }


@pytest.fixture
def service(reused_site, monkeypatch):
    senders = reused_site.app.extensions["reminders"].senders
    submit = senders.submit
    with Service() as mock:
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(push, "SERVICES", re.compile(re.escape(mock.url) + r"/\w+"))
        monkeypatch.setattr(senders, "submit", lambda *job: mock.sending.append(submit(*job)))
        threading.Thread(target=mock.serve_forever, args=(0.01,), daemon=True).start()
        yield mock
        mock.open.set()
        wait(mock.sending, 30)
        mock.shutdown()
        reused_site.app.extensions["reminders"]._latest.clear()
        reused_site.app.extensions["reminders"]._quiet_until.clear()


def test_only_the_browsers_own_push_services_are_accepted(reused_site, monkeypatch):
    monkeypatch.setattr(push.Reminders, "_send", lambda *_: None)
    host = reused_site.phone("Hana").create()
    form = host.get("reminders").form("/reminders")
    expected = {
        "https://fcm.googleapis.com/fcm/send/abc": 200,
        "https://jmt17.google.com/fcm/send/abc": 200,
        "https://jmt17.google.com/other/abc": 422,
        "https://updates.push.services.mozilla.com/wpush/v2/abc": 200,
        "https://web.push.apple.com/abc": 200,
        "https://wns2-by3p.notify.windows.com/w/?token=abc": 200,
        "http://fcm.googleapis.com/abc": 422,
        "https://fcm.googleapis.com.example.org/abc": 422,
        "https://fcm.googleapis.com@example.org/abc": 422,
        "https://example.org/.push.apple.com/abc": 422,
        "https://fcm.googleapis.com:8443/abc": 422,
        "": 422,
    }
    sent = {url: host.send(form, endpoint=url, p256dh="k", auth="a").status for url in expected}
    assert sent == expected


def test_a_new_phase_sends_every_role_the_same_text(service, gather):
    party = gather(5)
    service.subscribe(*party.players)
    party.deal()
    night = {"title": "Mafia · Night 1", "body": "Open the game to see what is new."}
    assert service.collect() == {p.name: night | {"url": party.home} for p in party.players}
    party.host.do("/order", target=5)
    assert service.collect() == {}
    party.night({1: 5})
    assert [message["title"] for message in service.collect().values()] == ["Mafia · Day 1"] * 5
    party.day(1)
    assert [message["title"] for message in service.collect().values()] == ["Mafia · The end"] * 5


def test_a_message_is_in_its_readers_language_and_signed_with_the_key_on_the_page(service, gather):
    party = gather(4)
    ann = party.players[1]
    key = re.search(r'data-push-key="([^"]+)"', ann.get("reminders").html)[1]
    ann.client.headers["Accept-Language"] = "ru"
    service.subscribe(ann)
    party.deal()
    wait(service.sending, 30)
    assert service.arrived[0][2]["Authorization"].endswith(f"k={key}")
    assert service.collect()["Ann"]["title"] == "Мафия · Ночь 1"


def test_a_nearing_deadline_reminds_only_those_yet_to_vote_and_only_once(
    service, forum_day, reused_site
):
    ann, bob, cat = forum_day.players[:3]
    service.subscribe(forum_day.host, ann, bob, cat)
    bob.do("/vote", target="nobody")
    reused_site.wait(46 * HOUR - 1)
    assert service.collect() == {}
    reused_site.wait(1)
    arrived = service.collect()
    assert sorted(arrived) == ["Ann", "Cat"]
    assert arrived["Ann"] == arrived["Cat"]
    assert "you have yet to vote" in arrived["Ann"]["body"]
    reused_site.wait(HOUR)
    assert service.collect() == {}


def test_dawn_calls_the_referee_alone_to_write_the_morning(service, forum, reused_site):
    service.subscribe(forum.host, forum.players[0])
    reused_site.wait(24 * HOUR)
    assert {name: sent["title"] for name, sent in service.collect().items()} == {
        "Hana": "Mafia · Dawn"
    }


def test_a_stalled_service_holds_up_no_request(service, gather):
    party = gather(4)
    service.subscribe(party.host)
    service.open.clear()
    assert party.advance().phase == "night"
    party.host.do("/order", target=2)
    assert service.arrived == []
    service.open.set()
    assert list(service.collect()) == ["Hana"]


def test_dead_subscriptions_are_dropped_and_a_passing_failure_is_forgiven(service, gather):
    party = gather(4)
    service.subscribe(*party.players)
    service.answers = {"Ann": 404, "Bob": 410, "Cat": 503}
    party.deal()
    assert len(service.collect()) == 4
    assert "Reminders are on" not in party.players[1].get("reminders").text
    party.host.do("/stop", "desk")
    assert sorted(service.collect()) == ["Cat", "Hana"]


def test_a_message_is_urgent_replaces_the_last_and_does_not_outlive_its_vote(
    service, gather, reused_site
):
    party = gather(5, "forum", first_phase="day")
    service.subscribe(party.players[0])
    party.deal()
    wait(service.sending, 30)
    reused_site.wait(47 * HOUR)
    wait(service.sending, 30)
    day, closing = (headers for _name, _body, headers in service.arrived)
    assert (int(day["TTL"]), int(closing["TTL"])) == (6 * HOUR, HOUR)
    assert day["Urgency"] == closing["Urgency"] == "high"
    assert day["Topic"] == closing["Topic"]
    assert re.fullmatch(r"([\w-]{4}){1,8}", day["Topic"])


@pytest.mark.parametrize(
    ("status", "header", "delay"),
    [(429, "120", 120), (429, "date", 300), (429, None, 60), (406, "900", 900), (503, "90", 90)],
)
def test_a_message_is_sent_again_when_the_service_says(
    service, forum, reused_site, status, header, delay
):
    service.subscribe(forum.host)
    service.answers = {"Hana": status}
    service.retry_after = (
        formatdate(reused_site.now + delay, usegmt=True) if header == "date" else header
    )
    forum.host.do("/stop", "desk")
    first, service.answers = service.collect(), {}
    reused_site.wait(delay - 1)
    assert service.collect() == {}
    reused_site.wait(1)
    assert service.collect() == first != {}
    reused_site.wait(delay)
    assert service.collect() == {}


def test_a_held_message_is_dropped_once_it_is_old_news_or_unwanted(service, gather, reused_site):
    party = gather(4)
    service.subscribe(*party.players[:2])
    service.answers = {"Hana": 429, "Ann": 429}
    party.deal()
    assert len(service.collect()) == 2
    party.players[1].do("/reminders/off", "reminders")
    service.answers = {}
    party.host.do("/stop", "desk")
    assert list(service.collect()) == ["Hana"]
    reused_site.wait(60)
    assert service.collect() == {}


def test_a_redirect_is_not_followed(service, gather):
    party = gather(4)
    service.subscribe(party.host)
    service.answers = {"Hana": 307}
    party.deal()
    wait(service.sending, 30)
    assert [name for name, _body, _headers in service.arrived] == ["Hana"]


def test_reminders_stop_on_request_on_leaving_and_on_a_signed_out_device(service, forum):
    ann, bob, cat, dan, _eve = forum.players
    service.subscribe(ann, bob, cat, dan)
    ann.do("/reminders/off", "reminders")
    bob.do("/leave", "people")
    forum.host.do("/ticket", "desk/3")
    forum.host.do("/stop", "desk")
    assert list(service.collect()) == ["Dan"]


def test_the_page_says_so_when_the_extra_is_missing(reused_site, monkeypatch):
    monkeypatch.setattr(push, "is_installed", lambda: False)
    page = reused_site.phone("Hana").create().get("reminders")
    assert "has not installed the “push” extra" in page.text
    assert not page.forms


def test_each_stage_reminds_those_who_have_something_to_do(gather, service):
    party = gather(4, "party")
    service.subscribe(*party.players)

    def sent():
        return {name: message["body"] for name, message in service.collect().items()}

    party.deal()
    assert set(sent().values()) == {"The roles are dealt. Open the game to see yours."}
    party.advance()
    assert sent()["Hana"] == "It is your turn to speak."
    party.host.do("/done")
    assert sent() == {"Ann": "It is your turn to speak."}
    party.host.do("/skip")
    assert list(sent().values()) == ["The vote is open."] * 4
    for player in party.players:
        player.do("/vote", target=player.seat % 2 + 2)
    for speaker in ("Ann", "Bob"):
        party.advance()
        assert sent() == {speaker: "It is your turn to speak."}
    party.advance()
    assert list(sent().values()) == ["It is a tie. Vote again."] * 4


def post(phone, text, channel="everyone"):
    phone.act(f"/talk/{channel}", f"talk/{channel}", text=text)


def test_a_mention_tells_those_who_can_read_it_and_says_the_same_from_any_chat(
    service, gather, reused_site
):
    party = gather(8, "forum", first_phase="day").deal()
    ann, bob, cat, dan = party.players[:4]  # the first two are the mafia
    service.subscribe(party.host, ann, bob, cat, dan)
    told = {"title": "Mafia", "body": "Somebody has mentioned you.", "url": f"{party.home}/talk"}
    for author, channel, readers in (
        (ann, "everyone", ["Bob", "Cat"]),
        (ann, "team-mafia", ["Bob"]),
        (party.host, "seat-3", ["Cat"]),
        (cat, "seat-3", []),
    ):
        post(author, "> @Dan said so\n\n@ann, @BOB, @Cat and @Hana", channel)
        assert service.collect() == dict.fromkeys(readers, told)
        reused_site.wait(push.QUIET_AFTER_MENTION)


def test_a_mention_in_the_dead_chat_does_not_reach_the_living(service, gather):
    party = gather(7, "forum", first_phase="day", dead_chat=True).deal()
    ann, *_, fay, gus = party.players
    party.day(7)
    service.subscribe(ann, fay, gus)
    gus.do("/dead-chat", "talk/everyone")
    post(party.host, "@Ann @Fay @Gus", "dead")
    assert list(service.collect()) == ["Gus"]


def test_only_a_mask_is_a_mention_in_a_masked_game(service, gather):
    party = gather(5, "forum", first_phase="day", masks=True).deal()
    service.subscribe(*party.players)
    post(party.host, "@Ann @Bob @Cat @Dan @Eve")
    assert service.collect() == {}
    assert "<mark" not in party.host.get("talk/everyone").html
    post(party.host, f"@{stored.game(party).seat(2).player.name}!")
    assert len(service.collect()) == 1
    assert '<mark class="mention" data-seat="2">' in party.host.get("talk/everyone").html


def test_a_phone_that_others_can_see_does_not_buzz_for_a_private_chat(service, gather):
    table = gather(5, referee=True).deal()
    service.subscribe(table.players[0])
    post(table.host, "@Ann", "seat-1")
    assert service.collect() == {}
    online = gather(8, first_phase="day", thread=True, team_chat=True)
    ann = online.players[1]  # in the mafia, with the host
    ann.act("/guests", name="Zed")
    online.deal()
    service.subscribe(ann)
    post(online.host, "@Ann", "team-mafia")
    post(online.host, "@Zed")
    assert service.collect() == {}
    post(online.host, "@Ann")
    assert list(service.collect()) == ["Ann"]


def test_mentions_can_neither_flood_a_phone_nor_displace_a_reminder(service, gather, reused_site):
    party = gather(5, "forum", first_phase="day")
    ann, bob, cat = party.players[:3]
    service.subscribe(ann)
    service.answers = {"Ann": 429}
    party.deal()
    wait(service.sending, 30)
    topic = service.arrived[0][2]["Topic"]
    held, service.answers = service.collect(), {}
    for author in (bob, cat, bob):
        post(author, "@Ann @Ann")
    wait(service.sending, 30)
    assert service.arrived[0][2]["Topic"] != topic
    assert service.collect()["Ann"]["url"] != held["Ann"]["url"]  # a browser shows one for each
    reused_site.wait(60)
    assert service.collect() == held
