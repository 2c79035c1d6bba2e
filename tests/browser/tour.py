"""Every page in the URL map, in each phase and through each kind of eyes."""

import re
from html.parser import HTMLParser
from itertools import chain

from flask import Flask

from mafia.web import routes
from tests.phones import Party

# Names of the greatest length, in the widest letters, with and without a place to break.
LONG_NAMES = [
    *(f"{letter}WMWMWMWMWMWMWMWMWMWMWMW" for letter in "ABCDEFG"),
    *(f"{letter}ЩШЖЮЩШЖЮЩШЖЮЩШЖЮЩШЖЮЩШЖ" for letter in "БГДЖЗИ"),
    *(f"Александра Воскресенск{ending}" for ending in ("ая", "ий", "ое", "ие", "ой", "ую", "их")),
]
ARGUMENTS = {
    "<channel>": ["everyone", "team-mafia"],
    "<int:seat>": ["2", "5"],
    "<role_id>": ["don", "new"],
}
NOT_PAGES = re.compile(r"/static/|/pictures/|/healthz|/stream$|\.svg$|/log\.")
EMPTY = {"br", "hr", "img", "input", "link", "meta"}


def addresses():
    """A route with an argument that is not known here stops the tour."""
    app = Flask(__name__)
    routes.install(app)
    found = []
    for rule in app.url_map.iter_rules():
        if "GET" in rule.methods and not NOT_PAGES.search(rule.rule):
            address = re.sub(r"(?<=/games/)<.*?>", "1", rule.rule.replace("/r/<code>", "{home}"))
            argument = re.search("<.*?>", address)
            values = ARGUMENTS[re.sub(r"\(.*\)", "", argument[0])] if argument else [""]
            found += [re.sub("<.*?>", value, address) for value in values]
    return found


class Shapes(HTMLParser):
    """The kinds of element on a page: each in its nesting, and each under this phase's sky."""

    def __init__(self, html):
        super().__init__()
        self.found, self._path, self._sky = set(), [], None
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        kind = re.sub(r"\bc\d+", "", attrs.get("class", ""))
        if attrs.get("id") == "page":
            self._sky, _, kind = kind.partition(" ")
        shape = (tag, kind, attrs.get("type"), attrs.get("role"), "disabled" in attrs)
        self.found.add((*self._path, shape))
        if self._path and self._path[-1][0] == "main":
            self.found.add((self._sky, shape))
        if tag not in EMPTY:
            self._path.append(shape)

    def handle_endtag(self, tag):
        if tag not in EMPTY:
            self._path.pop()


class Crowd:
    """A site on which whoever comes next has the next of these names."""

    def __init__(self, site, names):
        self.site, self.names = site, iter(names)

    def phone(self, _):
        return self.site.phone(next(self.names))


def long_named(stage, players, *style, **settings):
    spare = ["Z" + "W" * 23] if "forum" in style else []  # for the referee
    return Party(Crowd(stage, spare + LONG_NAMES), players, *style, **settings)


def table_game(stage, players):
    """Yields the party and who is worth looking through, at each stop."""
    party = long_named(stage, players, clues="automatic", last_will=True, day_length=10)
    host, player, dead = party.host, party.players[-2], party.players[-1]
    stranger = stage.phone()
    yield party, {"host": host, "player": player, "stranger": stranger}
    party.deal()
    watcher = stage.phone("Y" + "W" * 23).join(party.home)
    eyes = {"host": host, "player": player, "dead": dead, "watcher": watcher, "stranger": stranger}
    for author in party.players[:3]:
        author.act("/note", signature="doctor", subject=players, text="Trust nobody. " * 10)
    yield party, eyes
    party.night({1: players})
    for voter in party.players[:-3]:
        voter.act("/vote", target=voter.seat % (players - 3) + 1, reason="W" * 60)
    host.do("/ticket", "desk/2")
    yield party, eyes
    party.advance()
    yield party, {"host": host}  # the last call
    stage.wait(15)
    yield party, eyes
    host.do("/stop", "desk")
    yield party, eyes


def forum_game(stage, players):
    party = long_named(stage, players, "forum", no_early_dawn=False)
    referee, mafioso, dead = party.host, party.players[0], party.players[-1]
    eyes = {"referee": referee, "player": mafioso, "dead": dead}
    yield party, eyes
    party.deal()
    mafioso.do("/order", target=players)
    mafioso.do("/note", signature="doctor", text="W" * 60)
    yield party, eyes
    party.advance()
    yield party, eyes
    clue = {"text": "A wet umbrella", "element": "about", "explanation": "It rained"}
    clues = {f"clue{n}-{name}": text for n in (0, 1) for name, text in clue.items()}
    referee.do("/draft", story="It was a dark night", **clues)
    party.advance()
    post = f"> A quote\n\n**Bold**, a [link](/roles), {'W' * 60}\n\n- a list"
    mafioso.do("/talk/everyone", "talk", text=post)
    mafioso.do("/vote", target=2, reason="Too quiet")
    yield party, eyes


def party_game(stage, players):
    party = long_named(stage, players, "party")
    host, speaker, other = party.host, party.players[1], party.players[2]
    party.deal()
    yield party, {"host": host}
    party.advance()
    host.do("/done")
    yield party, {"host": host, "player": speaker, "next": other}
    host.do("/skip")
    mayor, *voters = sorted(party.players, key=lambda player: player.role != "Mayor")
    for abstainer in (mayor, voters.pop()):  # a second vote would break the tie
        abstainer.act("/vote", target="nobody")
    for n, voter in enumerate(voters):
        voter.act("/vote", target=n % 2 + 2)
    party.advance()
    yield party, {"player": speaker}
    for accused in (speaker, other):
        accused.do("/done")
    stage.wait(120)  # the host has gone
    speaker.do("/lend")
    for lender in party.players[2 : players // 2 + 1]:
        lender.act("/lend", having={"target": 2})
    yield party, {"player": speaker}


def with_guests(stage, players, **settings):
    party = long_named(stage, 3, **settings)
    for name in LONG_NAMES[4:players]:
        party.host.act("/guests", name=name)
    return party


def shared_phone(stage, players):
    party = with_guests(stage, players)
    eyes = {"owner of a shared phone": party.host}
    yield party, eyes
    party.deal()
    yield party, eyes
    party.host.act("/hand", having={"seat": 1})
    yield party, eyes | {"player": party.players[1]}
    party.host.act("/hand", having={"form_id": "put-down"})
    party.advance()
    stage.wait(15)
    yield party, eyes


def referees_guests(stage, players):
    party = with_guests(stage, players, referee=True)
    party.deal()
    yield party, {"referee": party.host}
    party.advance()
    yield party, {"referee": party.host}


def tour(stage, players):
    """Yields a name, a phone and an address for each page that shows something new."""
    seen, places = set(), addresses()
    in_room = [place for place in places if "{home}" in place]
    kinds = (table_game, forum_game, party_game, shared_phone, referees_guests)
    games = (game(stage, players) for game in kinds)
    for party, eyes in chain.from_iterable(games):
        phase = next(iter(eyes.values())).get().phase
        for who, phone in eyes.items():
            for place in places if who in ("host", "stranger") else in_room:
                address = place.format(home=party.home)
                page = phone.get(address)
                assert page.status in (200, 403, 404), address
                shapes = Shapes(page.html).found
                if not shapes <= seen:
                    seen |= shapes
                    yield f"{place} for the {who} ({phase})", phone, address
