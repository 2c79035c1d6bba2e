"""Rooms of phones, and what their players do."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterable
from typing import Self
from urllib.parse import urlencode

from benchmarks.phones import Phone

Act = Callable[[], Awaitable[object]]


def all_edited(names: Iterable[str]) -> str:
    """The field `was` of a form that saves itself, when each of these fields has been edited."""
    return urlencode(dict.fromkeys(names, "other"))


class Room:
    """A refereed Table game with a thread. The referee only presses."""

    def __init__(self, port: int, first_phase: str = "day") -> None:
        self.port, self.host, self.first_phase = port, Phone(port), first_phase
        self.players: list[Phone] = []
        self.game, self.turn, self.votes, self.lines = 1, 0, 0, 0

    async def open(self) -> None:
        await self.host.arrive()
        self._stranger = self.host.cookie, self.host.token  # with no key, each form is a new person
        self.host.home = await self.host.post("/rooms", follow=False, key="", name="Host")

    async def set_up(self) -> None:
        switches = dict.fromkeys(("referee", "cover", "team_chat", "thread"), 1)
        await self.adjust(note_batches=1, clues="off", shown_on_death="nothing", **switches)

    async def adjust(self, **settings: object) -> None:
        """Change these settings. None switches one off."""
        settings["first_phase"] = self.first_phase
        given = {name: value for name, value in settings.items() if value is not None}
        await self.act(self.host, "setup/settings", False, was=all_edited(settings), **given)

    async def gather(self, players: int = 20, deal: bool = True) -> Self:
        await self.open()
        await self.set_up()
        for number in range(players - len(self.players)):
            phone = Phone(self.port, self.host.home)
            phone.cookie, phone.token = self._stranger
            await phone.post(f"{phone.home}/join", False, key="", name=f"Player {number + 10}")
            phone.hang_up()
            self.players.append(phone)
        if deal:
            await self.advance()
        return self

    async def act(self, phone: Phone, form: str, follow: bool = True, /, **fields: object) -> None:
        await phone.post(f"{phone.home}/{form}", follow, game=self.game, turn=self.turn, **fields)

    async def advance(self) -> None:
        await self.act(self.host, "advance", False)
        self.turn += 1

    async def play_again(self) -> None:
        await self.act(self.host, "stop", False)
        self.turn += 1
        await self.advance()
        self.game, self.turn = self.game + 1, 0
        await self.advance()

    async def vote(self, follow: bool = True) -> None:
        """The players take turns to move their vote among five candidates."""
        self.votes += 1
        voter, target = self.players[self.votes % len(self.players)], 1 + self.votes // 3 % 5
        reason = f"Was far too quiet yesterday, and then there is clue {self.votes % 10}"
        await self.act(voter, "vote", follow, target=target, reason=reason, change=1)

    async def say(self) -> None:
        """The players take turns to say a line, of about the usual length."""
        self.lines += 1
        speaker = self.players[self.lines % len(self.players)]
        await self.act(speaker, "talk/everyone", text=f"Who had key {self.lines}?")

    async def listen(self, page: str = "") -> None:
        for phone in self.players:
            await phone.open(page)

    def leave(self) -> None:
        for phone in (self.host, *self.players):
            phone.leave()

    async def paced(self, act: Act, count: int) -> list[float]:
        """About five a second, so that the measured room adds little to the server's load."""
        samples = []
        for _ in range(count):
            samples.append(await self.until_all_hold(act))
            await asyncio.sleep(0.15)
        return samples

    async def paced_votes(self, count: int) -> list[float]:
        return await self.paced(self.vote, count)

    async def until_all_hold(self, act: Act, page: bool = False) -> float:
        """Milliseconds from an act until the last phone holds its pieces, or its new page."""
        arrivals = []
        for phone in self.players:
            phone.holds, phone.awaits_page = asyncio.get_running_loop().create_future(), page
            arrivals.append(phone.holds)
        start = time.perf_counter()
        await act()
        last = max(await asyncio.wait_for(asyncio.gather(*arrivals), 10))
        await asyncio.sleep(0.02)  # let the server come to rest
        return (last - start) * 1000


class TableRoom(Room):
    """A Table game whose host plays."""

    async def set_up(self) -> None:
        self.players.append(self.host)
        await self.adjust()

    async def vote(self, follow: bool = True) -> None:
        """The last player never votes, so that the day cannot end early."""
        self.votes += 1
        voter, target = self.players[self.votes % (len(self.players) - 1)], 1 + self.votes // 3 % 5
        await self.act(voter, "vote", follow, target=target, change=1)

    async def until(self, phase: str) -> None:
        """Wait for the room's own clock, until every phone shows this phase."""
        while any(phone.phase != phase for phone in self.players):
            await asyncio.sleep(0.1)
        self.turn = self.host.turn


class LiveRoom(TableRoom):
    """A Live game, with no wait at the deal."""

    async def set_up(self) -> None:
        self.players.append(self.host)
        await self.act(self.host, "setup/style", False, style="live")
        await self.adjust(wait_for_all=None)
