"""A Site that a test can look inside: it lists its routes, takes raw requests, records streams."""

import itertools
import re
from collections import defaultdict
from contextlib import contextmanager
from unittest.mock import patch

import pytest
from flask import request
from sqlalchemy.orm import Session

from mafia import rules
from mafia.store import rooms
from mafia.store.change import changing
from mafia.web.live.hub import Hub
from tests.phones import Site, all_edited

HTMX = {"HX-Request": "true"}

# What to put for each variable of an address. A route with a new one fails until it is here.
VARIABLES = {
    "channel": ["everyone"],
    "filename": ["icon.svg"],
    "kind": ["md", "bbcode"],
    "number": [1],
    "role_id": ["doctor"],
    "seat": [2],
    "token": ["unknown"],
    "verb": ["approve", "object", "withdraw"],
}


class RecordingHub(Hub):
    """Records each stream's messages, with their times, instead of sending them."""

    def __init__(self, now):
        super().__init__(loop=None)
        self.now, self.heard = now, defaultdict(list)

    def observe(self, change):
        """The app only logs a failure, and a silent stream would pass for a discreet one."""
        try:
            super().observe(change)
        except Exception as error:
            pytest.fail(f"A change was not pushed: {error!r}")

    def send(self, letters):
        for listener, message in letters:
            self.heard[listener].append((self.now(), message))


class InspectedSite(Site):
    """A Site that records its streams, and takes single requests that no page has offered."""

    def restart(self):
        super().restart()
        self.hub = self.app.extensions["hub"] = RecordingHub(lambda: self.now)
        self.app.extensions["world"].observers.append(self.hub.observe)
        self._client = self.app.test_client(use_cookies=False)

    def routes(self, method=None):
        found = [
            ("POST" if "POST" in rule.methods else "GET", rule)
            for rule in self.app.url_map.iter_rules()
        ]
        assert all(rule.methods <= {used, "HEAD", "OPTIONS"} for used, rule in found)
        return [(used, rule) for used, rule in found if method in (None, used)]

    def addresses(self, rule, home, **variables):
        choices = VARIABLES | {"code": [home.rpartition("/")[2]]} | variables
        names = sorted(rule.arguments)
        return [
            rule.build(dict(zip(names, values, strict=True)))[1]
            for values in itertools.product(*(choices[name] for name in names))
        ]

    def pages(self, home, **variables):
        everything = (self.addresses(rule, home, **variables) for _, rule in self.routes("GET"))
        return list(itertools.chain(*everything))

    def ask(self, phone, address, fields=None, headers=None, scope=None, **options):
        """A GET, or with `fields` a POST. No redirect is followed, and no new cookie is kept."""
        if fields is not None:
            fields = (
                {"csrf_token": csrf_token(phone)}
                | self._holder(phone, address)
                | all_edited(fields)
                | fields
            )
            fields = {name: value for name, value in fields.items() if value is not None}
        held = {} if scope is None else scope
        cookie = {"Cookie": f"mafia={phone.client.cookies.get('mafia', '')}"}
        response = self._client.open(
            address,
            **{"method": "GET" if fields is None else "POST", "base_url": self.url} | options,
            data=fields,
            headers=cookie | (headers or {}),
            environ_overrides={"asgi.scope": held},
            buffered=True,
        )
        if scope is None and "listener" in held and address.endswith("/stream"):
            self.hub.remove(held["listener"])  # as the server does when a phone hangs up
        return response

    def _holder(self, phone, address):
        """The field that every form of a shared phone has, as that phone's page has it now."""
        home = "/".join(address.split("/")[:3])
        with self.app.app_context():
            _room, row, _member = rooms.find(home.rpartition("/")[2], None) or (None, None, None)
        if not (row and '"phones":[{' in row.state):
            return {}
        return dict(re.findall(r'name="(holder)" value="(\d+)"', self.ask(phone, home).text))

    def listen(self, phone, address):
        """Open a stream, and return the list that its messages will be added to."""
        scope, language = {}, {"Accept-Language": phone.client.headers["Accept-Language"]}
        self.ask(phone, address, headers=language, scope=scope)
        return self.hub.heard[scope["listener"]]

    def probe(self, *asked, **options):
        """As `ask`, but the request's writes are rolled back, and it counts against no rate."""
        with patch.object(Session, "commit", Session.flush):
            response = self.ask(*asked, **options)
        if response.request.method == "POST":
            self.app.extensions["boards"].cache_clear()
        self.app.extensions["rates"].storage.reset()
        return response

    def look(self, home):
        """A room and its game, secrets and all."""
        with self.app.app_context():
            room, row, _ = rooms.find(home.rpartition("/")[2], None)
            return room, row and rules.loads(row.state)

    def stamp(self, home):
        room, game = self.look(home)
        return {"game": room.game_number, "turn": game.turn if game else 0}

    @contextmanager
    def changing(self, home):
        with self.app.app_context():
            room, *_ = rooms.find(home.rpartition("/")[2], None)
            with changing(room.id) as change:
                yield change

    def play(self, home, *commands):
        with self.changing(home) as change:
            for command in commands:
                change.apply(command)


def csrf_token(phone):
    """The token that this phone's forms carry. It is fetched once."""
    if not hasattr(phone, "token"):
        phone.token = re.search(r'"csrf_token" value="([^"]+)"', phone.client.get("/").text)[1]
    return phone.token


@contextmanager
def routes_reached(app):
    """A list that gains the endpoint of each request that gets past the gate."""
    reached, dispatch = [], app.dispatch_request

    def noted():
        reached.append(request.endpoint)
        return dispatch()

    with patch.object(app, "dispatch_request", noted):
        yield reached
