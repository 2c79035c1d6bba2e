"""Thousands of phones on one server: voting, and coming back after a restart."""

import asyncio
import time
from random import Random

from benchmarks.process import Server
from benchmarks.rooms import Room
from benchmarks.table import SAMPLES, against, ratio, report, timed

ROOMS, VOTES_A_SECOND = 250, 20
ROOMS_AT_A_RESTART = 50


async def _rooms(server: Server, count: int) -> list[Room]:
    rooms: list[Room] = []
    while len(rooms) < count:
        rooms += await asyncio.gather(Room(server.port).gather(), Room(server.port).gather())
    return rooms


async def crowd(server: Server, room: Room) -> None:
    quiet = await room.paced_votes(SAMPLES // 2)
    others = await _rooms(server, ROOMS)
    for other in others:
        for phone in other.players:
            await phone.listen()

    dice, start, used = Random(1), time.perf_counter(), server.cpu_seconds()
    async with asyncio.TaskGroup() as votes:
        measuring = votes.create_task(room.paced_votes(SAMPLES))
        while not measuring.done():
            votes.create_task(dice.choice(others).vote())
            await asyncio.sleep(dice.expovariate(VOTES_A_SECOND))
    load = (server.cpu_seconds() - used) / (time.perf_counter() - start)
    among = f"among {20 * ROOMS:,} more phones that cast {VOTES_A_SECOND} votes a second"
    report(f"The server's load {among}", f"{load:.0%} of a core")
    against(f"A vote {among}", measuring.result(), quiet)
    report(f"Memory {among}", f"{server.megabytes():.0f} MB")
    for other in others:
        other.leave()


async def restart(server: Server, room: Room) -> None:
    """Both times are taken on a server that has just started, with nothing drawn yet."""
    room.leave()
    rooms = await _rooms(server, ROOMS_AT_A_RESTART)
    phones = [phone for each in rooms for phone in each.players]

    async def draw_pages() -> None:
        for phone in phones:
            await phone.refresh()
            phone.hang_up()

    await draw_pages()
    server.kill()
    await server.start()
    drawing = await timed(draw_pages())

    server.kill()
    dice = Random(1)
    coming_back = asyncio.gather(*(phone.come_back(dice.random()) for phone in phones))
    await server.start()
    back = await timed(coming_back)
    measure = f"{len(phones):,} phones back after a restart"
    ratio(measure, back / 1000, drawing / 1000, "their pages alone", "s")
    report(f"{measure}: requests that timed out", str(sum(coming_back.result())))
    for each in rooms:
        each.leave()
    await room.listen()
