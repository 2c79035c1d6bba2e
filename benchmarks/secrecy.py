"""Whether a stopwatch tells an onlooker who has just tapped."""

import asyncio
from statistics import median

from benchmarks.phones import Phone
from benchmarks.process import Server
from benchmarks.rooms import LiveRoom, Room, TableRoom
from benchmarks.table import ratio, timed

PLAYERS = 20
TAPS = 60  # by each side. They fit into a Live night.


async def _page_after_a_tap(room: Room, tapper: Phone, target: int, watcher: Phone) -> float:
    await room.act(tapper, "order", target=target)
    taken = await timed(watcher.refresh())
    await asyncio.sleep(0.04)  # let the server come to rest
    return taken


async def onlooker(server: Server, _room: Room) -> None:
    """Everybody listens, the tapper's teammates among them."""
    for style, kind in (("Table", TableRoom), ("Live", LiveRoom)):
        room = await kind(server.port, "night").gather(PLAYERS)
        await room.listen()
        game = server.newest_game()
        names = sorted(seat.player.name for seat in game.seats)  # the order in which they came
        phones = {seat.number: room.players[names.index(seat.player.name)] for seat in game.seats}
        mafia = [seat.number for seat in game.seats if seat.team == "mafia"]
        town = [seat.number for seat in game.seats if seat.team == "town"]
        watcher = phones[town[-1]]
        pairs = [
            [
                await _page_after_a_tap(room, phones[side[n % 2]], town[2 + n % 3], watcher)
                for side in (mafia, town)
            ]
            for n in range(TAPS)
        ]
        room.leave()
        after_mafia, after_town = (median(column) for column in zip(*pairs, strict=True))
        measure = f"An onlooker's {style} page just after a mafia tap"
        ratio(measure, after_mafia, after_town, "after a town tap")
