"""The app in this process, with a room whose past is made up, and a stopwatch on each request."""

import gc
import re
import secrets
import sqlite3
import time
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from random import Random
from typing import Any

from msgspec.structs import replace
from sqlalchemy import insert

from benchmarks.server import lift_rate_limits
from mafia.rules import EVERYONE, FORUM, Game
from mafia.rules import commands as c
from mafia.store import rooms
from mafia.store.change import World, changing, load, present
from mafia.store.disk import database
from mafia.store.disk.models import Member, Post, Room
from mafia.web import create_app

# The usual history of a room.
PAST_GAMES, DAYS, VOTES_A_DAY, POSTS = 1, 2, 40, 1000

SETTINGS = replace(
    FORUM,
    first_phase="day",
    idle_removal=False,
    self_votes=False,
    last_will=True,
    zone="Europe/Moscow",
)
_VOCABULARIES = (
    "who had the key last night, and why was she so quiet about it? I would vote for him today.",
    "у кого ночью был ключ, и почему она об этом молчала? Я бы сегодня голосовал против него.",
)
# Of ten posts, two quote another, one has emphasis and one a link.
_SHAPES = (
    *["{0} {1}"] * 5,
    "{0}\n\n{1}",
    *["> #{number} Player 12: {0}\n\n{1}"] * 2,
    "**{0}** ||{1}||",
    "{0} https://example.org/{number} {1}",
)


def _post(number: int) -> str:
    """Thirty words, in either language."""
    dice = Random(number)
    words = dice.choice(_VOCABULARIES).split()
    halves = (" ".join(dice.choices(words, k=15)) for _ in range(2))
    return dice.choice(_SHAPES).format(*halves, number=max(1, number - 3))


class Site:
    """A refereed Forum game by day. `times` multiplies the usual history."""

    def __init__(self, instance: Path, players: int, times: int) -> None:
        self.now, self._file = 1_800_000_000.0, instance / database.FILE
        self.app = create_app(instance, World(lambda: self.now, lambda: Random(1)))
        lift_rate_limits()
        self.costs: defaultdict[str, list[float]] = defaultdict(list)  # in milliseconds of CPU
        self.reached: set[str] = set()
        self.code = ""
        self.host = Browser(self)
        self.code = self.host.post("/rooms", page=None, name="Referee").removeprefix("/r/")
        self.players = [self.join(f"Player {number + 10}") for number in range(players)]
        with self.app.app_context(), changing(self.room.id) as change:
            change.room.setup = replace(change.room.setup, settings=SETTINGS)
        sleuth = {"team": "town", "check": "unlimited", "goal": "Outlive the doctor"}
        self.host.post("setup/roles/commissar", page=None, **sleuth)
        for _ in range(PAST_GAMES * times):
            self.host.post("advance", page=None)
            self._vote(VOTES_A_DAY)
            self.apply(c.Stop())
            self.host.post("advance", page=None)
        self.host.post("advance", page=None)
        self._play(times)
        self.costs.clear()
        self.reached.clear()
        gc.collect()
        gc.freeze()  # as `mafia serve` does
        self._saved = sqlite3.connect(":memory:")
        with closing(sqlite3.connect(self._file)) as file:
            file.backup(self._saved)

    def join(self, name: str) -> "Browser":
        newcomer = Browser(self)
        newcomer.post("join", page=None, name=name)
        return newcomer

    def _play(self, times: int) -> None:
        """Days on which nobody dies. The last, which stays open, has `times` as many votes."""
        days = DAYS * times
        for day in range(days):
            self.write(range(POSTS * times * day // days, POSTS * times * (day + 1) // days))
            self._vote(VOTES_A_DAY * (times if day == days - 1 else 1))
            while day < days - 1 and (self.game.phase, self.game.number) != ("day", day + 2):
                self.now = self.game.deadline or self.now
                with self.app.app_context(), changing(self.room.id) as change:
                    change.dealt.quiet_phases = 0  # or the game would end in a draw
                    if change.dealt.draft:
                        change.apply(c.Advance())

    def write(self, numbers: range) -> None:
        seats = self.game.seats
        with self.app.app_context(), changing(self.room.id) as change:
            rows = [
                {"number": n + 1, "seat": seat.number, "author": seat.player.name}
                | {"game_id": change.game_id, "channel": EVERYONE, "text": _post(n)}
                | {"at": self.now + n - numbers.start}
                for n in numbers
                for seat in [seats[n % len(seats)]]
            ]
            database.db.session.execute(insert(Post), rows)
        self.now += len(rows)

    def _vote(self, count: int) -> None:
        """The votes are spread so that nobody has a majority."""
        size = len(self.players)
        pairs = ((n % size + 1, (n + 1 + n // size % (size - 1)) % size + 1) for n in range(count))
        self.apply(*(c.Vote(*pair, "Was far too quiet yesterday", True) for pair in pairs))

    def apply(self, *commands: c.Command) -> None:
        with self.app.app_context(), changing(self.room.id) as change:
            for command in commands:
                change.apply(command)

    def move_on(self) -> None:
        """Press the host's button, and wait out any last call."""
        self.apply(c.Advance())
        self.now = self.game.last_call or self.now
        self.apply()

    def rewind(self) -> None:
        """Back to the day on which the history ended."""
        with closing(sqlite3.connect(self._file)) as file:
            self._saved.backup(file)
        self.app.extensions["boards"].cache_clear()

    def _found(self) -> Any:
        with self.app.app_context():
            return rooms.find(self.code, None)

    @property
    def room(self) -> Room:
        found: Room = self._found()[0]
        return found

    @property
    def game(self) -> Game:
        return load(self._found()[1])

    def member(self, name: str) -> Member:
        with self.app.app_context():
            return next(member for member in present(self.room.id) if member.name == name)

    def stamp(self) -> dict[str, int]:
        room, row, _member = self._found() or (None, None, None)
        return {"game": room.game_number, "turn": load(row).turn if row else 0} if room else {}


class Browser:
    """An address that does not start with "/" lies within the site's room."""

    def __init__(self, site: Site) -> None:
        self.site, self.client = site, site.app.test_client()
        self._token = self.client.get("/").text.split('name="csrf_token" value="')[1].split('"')[0]

    def _address(self, address: str) -> str:
        return address if address[:1] == "/" else f"/r/{self.site.code}/{address}".rstrip("/")

    def get(self, address: str = "", note: str = "") -> None:
        self._ask("GET", address, note, {})

    def post(self, address: str, note: str = "", /, page: str | None = "", **fields: object) -> str:
        """Send a form from a page, and get the next in answer. With no page, return its address."""
        data = {"csrf_token": self._token, "key": secrets.token_hex(8), **self.site.stamp()}
        data |= {} if page is None else {"page": self._address(page)}
        return self._ask("POST", address, note, {"HX-Request": "true"}, data=data | fields)

    def edit(self, address: str, page: str, note: str = "", /, **fields: object) -> None:
        """Send a form that saves itself, with all of these fields edited."""
        self.post(address, note, page=page, was="&".join(f"{name}=0" for name in fields), **fields)

    def _ask(self, method: str, address: str, note: str, headers: Any, **body: Any) -> str:
        path, headers = self._address(address), headers | {"Accept-Encoding": "gzip"}
        start = time.process_time()
        answer = self.client.open(path, method=method, headers=headers, **body)
        cost = 1000 * (time.process_time() - start)
        if answer.status_code >= 400:
            reasons = re.findall(r'role="alert">(.*?)</p>', answer.text, re.S)
            raise SystemExit(f"{method} {path} was answered with {answer.status}: {reasons}")
        endpoint = self.site.app.url_map.bind("").match(path.partition("?")[0], method)[0]
        self.site.reached.add(endpoint)
        self.site.costs[", ".join(filter(None, (f"`{endpoint}`", note)))].append(cost)
        return answer.headers.get("Location", "")
