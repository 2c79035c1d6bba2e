"""Every distinct page: each address in the URL map, in each phase, for each kind of viewer."""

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
    """A route with an argument that is not known here raises a KeyError."""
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


class ElementKinds(HTMLParser):
    """The kinds of element on a page: each with its ancestors, and each with the page's theme."""

    def __init__(self, html):
        super().__init__()
        self.found, self._path, self._theme = set(), [], None
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        kind = re.sub(r"\bc\d+", "", attrs.get("class", ""))
        if attrs.get("id") == "page":
            self._theme, _, kind = kind.partition(" ")
        shape = (tag, kind, attrs.get("type"), attrs.get("role"), "disabled" in attrs)
        self.found.add((*self._path, shape))
        if self._path and self._path[-1][0] == "main":
            self.found.add((self._theme, shape))
        if tag not in EMPTY:
            self._path.append(shape)

    def handle_endtag(self, tag):
        if tag not in EMPTY:
            self._path.pop()


class SiteWithNames:
    """Wraps a site, so that each new phone takes the next of these names."""

    def __init__(self, site, names):
        self.site, self.names = site, iter(names)

    def phone(self, _):
        return self.site.phone(next(self.names))


def party_with_long_names(server, players, *style, **settings):
    spare = ["Z" + "W" * 23] if "forum" in style else []  # for the referee
    return Party(SiteWithNames(server, spare + LONG_NAMES), players, *style, **settings)


def table_game(server, players):
    """At each state of the game, yields the party and the viewers whose pages are wanted."""
    party = party_with_long_names(server, players, clues="automatic", last_will=True, day_length=10)
    host, player, dead = party.host, party.players[-2], party.players[-1]
    stranger = server.phone()
    yield party, {"host": host, "player": player, "stranger": stranger}
    party.deal()
    watcher = server.phone("Y" + "W" * 23).join(party.home)
    viewers = {
        "host": host,
        "player": player,
        "dead": dead,
        "watcher": watcher,
        "stranger": stranger,
    }
    for author in party.players[:3]:
        author.act("/note", signature="doctor", subject=players, text="Trust nobody. " * 10)
    yield party, viewers
    party.night({1: players})
    for voter in party.players[:-3]:
        voter.act("/vote", target=voter.seat % (players - 3) + 1, reason="W" * 60)
    host.do("/ticket", "desk/2")
    yield party, viewers
    party.advance()
    yield party, {"host": host}  # the last call
    server.wait(15)
    yield party, viewers
    host.do("/stop", "desk")
    yield party, viewers


def forum_game(server, players):
    party = party_with_long_names(server, players, "forum", no_early_dawn=False)
    referee, mafioso, dead = party.host, party.players[0], party.players[-1]
    viewers = {"referee": referee, "player": mafioso, "dead": dead}
    yield party, viewers
    party.deal()
    mafioso.do("/order", target=players)
    mafioso.do("/note", signature="doctor", text="W" * 60)
    yield party, viewers
    party.advance()
    yield party, viewers
    clue = {"text": "A wet umbrella", "element": "about", "explanation": "It rained"}
    clues = {f"clue{n}-{name}": text for n in (0, 1) for name, text in clue.items()}
    referee.do("/draft", story="It was a dark night", **clues)
    party.advance()
    post = f"> A quote\n\n**Bold**, a [link](/roles), {'W' * 60}\n\n- a list"
    mafioso.do("/talk/everyone", "talk", text=post)
    mafioso.do("/vote", target=2, reason="Too quiet")
    yield party, viewers


def party_game(server, players):
    party = party_with_long_names(server, players, "party")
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
    speaker.do("/lend")
    party.host.do("/ticket", "desk/3")
    yield party, {"player": speaker, "host": host}


def game_with_a_bot(server, players):
    party = party_with_long_names(server, players - 1, "party", wait_for_all=False)
    party.host.act("/bots", count=1)
    party.deal().host.act("/say", kind="claim", role="commissar", clean=2)
    yield party, {"host": party.host}
    party.host.act("/skip")
    yield party, {"host": party.host}


def live_game(server, players):
    party = party_with_long_names(server, players, "live").deal()
    host, dead = party.host, party.players[-1]
    yield party, {"host": host}
    party.advance()
    host.act("/talk/everyone", text=f"@{LONG_NAMES[1]} {'W' * 60}")
    host.act("/talk/team-mafia", text="Not him")
    host.act("/say", kind="claim", role="commissar", mafia=2)
    for voter in party.players:
        voter.act("/vote", target=players)
    yield party, {"player": party.players[1]}
    server.wait(15)
    dead.act("/talk/dead", text="It was the first one")
    yield party, {"host": host, "dead": dead}
    host.do("/stop", "desk")
    yield party, {"host": host}


def with_guests(server, players, **settings):
    party = party_with_long_names(server, 3, **settings)
    for name in LONG_NAMES[4:players]:
        party.host.act("/guests", name=name)
    return party


def shared_phone(server, players):
    party = with_guests(server, players)
    viewers = {"owner of a shared phone": party.host}
    yield party, viewers
    party.deal()
    yield party, viewers
    party.host.act("/hand", having={"seat": 1})
    yield party, viewers | {"player": party.players[1]}
    party.host.act("/hand", having={"form_id": "put-down"})
    party.advance()
    server.wait(15)
    yield party, viewers


def referees_guests(server, players):
    party = with_guests(server, players, referee=True)
    party.deal()
    yield party, {"referee": party.host}
    party.advance()
    yield party, {"referee": party.host}


def distinct_pages(server, players):
    """Yields a name, a phone and an address for each page that shows something new."""
    seen, places = set(), addresses()
    in_room = [place for place in places if "{home}" in place]
    kinds = (
        table_game,
        forum_game,
        party_game,
        game_with_a_bot,
        live_game,
        shared_phone,
        referees_guests,
    )
    games = (game(server, players) for game in kinds)
    for party, viewers in chain.from_iterable(games):
        phase = next(iter(viewers.values())).get().phase
        for who, phone in viewers.items():
            for place in places if who in ("host", "stranger") else in_room:
                address = place.format(home=party.home)
                page = phone.get(address)
                assert page.status in (200, 403, 404), address
                shapes = ElementKinds(page.html).found
                if not shapes <= seen:
                    seen |= shapes
                    yield f"{place} for the {who} ({phase})", phone, address
