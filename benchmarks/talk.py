"""Talk: a line against a vote, a page with a full feed, and an evening of many Live games."""

import asyncio
import time
from random import Random
from statistics import median

from benchmarks.one_room import page
from benchmarks.process import Server, serving
from benchmarks.rooms import LiveRoom, Room
from benchmarks.table import SAMPLES, against, ratio, report
from mafia.rules import LIVE
from mafia.web.live.board import MOST_LINES

ROOMS, PLAYERS = 100, 10
LINE_EVERY, EVENING = 3, 50  # seconds
DAY_AND_NIGHT = LIVE.day_length + LIVE.night_length


async def lines(server: Server, room: Room) -> None:
    """Fewer posts than make a thread's page fetch itself again."""
    live, forum = await LiveRoom(server.port).gather(), await Room(server.port).gather()
    await live.listen()
    await forum.listen("/talk/everyone")
    acts = ((live, live.say), (live, live.vote), (forum, forum.say), (room, room.vote))
    rounds = [[await each.until_all_hold(act) for each, act in acts] for _ in range(SAMPLES)]
    line, live_vote, post, vote = (list(column) for column in zip(*rounds, strict=True))
    against("A Live line to the last of 20 readers", line, live_vote, "a Live vote")
    against("A post in a thread to the last of 20 readers", post, vote, "a vote")
    live.leave()
    forum.leave()


async def feed(server: Server, _room: Room) -> None:
    full, empty = await LiveRoom(server.port).gather(), await LiveRoom(server.port).gather()
    await full.listen()
    for _ in range(MOST_LINES):
        await full.say()
    full.leave()
    pairs = [(await page(full), await page(empty)) for _ in range(SAMPLES)]
    long, short = (median(column) for column in zip(*pairs, strict=True))
    ratio(f"A Live page with a full feed of {MOST_LINES} lines", long, short, "with none")


async def _play(room: LiveRoom, dice: Random, samples: list[float]) -> None:
    """Talk until the day ends, which is at any time within the length of a day and a night.

    Then all vote, and all answer the night, and the room's own clock ends each of the two.
    """
    dusk = time.monotonic() + dice.uniform(0, DAY_AND_NIGHT)
    await asyncio.sleep(dice.uniform(0, LINE_EVERY))
    while True:
        if time.monotonic() > dusk:
            for form, phase in (("vote", "night"), ("order", "day")):
                for phone in room.players:
                    await room.act(phone, form, target="nobody")
                    await asyncio.sleep(dice.uniform(0, 0.5))
                await room.until(phase)
            dusk += DAY_AND_NIGHT
        samples.append(await room.until_all_hold(room.say))
        await asyncio.sleep(LINE_EVERY * dice.uniform(0.5, 1.5))


async def evening(_server: Server, _room: Room) -> None:
    """On a server of its own, whose memory is then that of these rooms alone."""
    async with serving() as server:
        alone = await LiveRoom(server.port).gather(PLAYERS)
        await alone.listen()
        quiet, busy = await alone.paced(alone.say, SAMPLES), list[float]()
        alone.leave()
        rooms = [await LiveRoom(server.port).gather(PLAYERS, deal=False) for _ in range(ROOMS)]
        for room in rooms:  # only now, so that no day runs out while the others gather
            await room.advance()
            await room.listen()
        used = server.cpu_seconds()
        async with asyncio.TaskGroup() as group:
            games = [group.create_task(_play(r, Random(n), busy)) for n, r in enumerate(rooms)]
            await asyncio.sleep(EVENING)
            for game in games:
                game.cancel()
        load, among = (server.cpu_seconds() - used) / EVENING, f"{ROOMS} Live rooms of {PLAYERS}"
        against(f"A line in {among}", busy, quiet)
        report(f"The server with {among}", f"{load:.0%} of a core; {server.megabytes():.0f} MB")
        for room in rooms:
            room.leave()
