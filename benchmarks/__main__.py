"""Measures each target and prints the table. What is compared is measured turn and turn about."""

import asyncio
import gzip
import os
import re
import resource
import socket
import subprocess
import sys
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import uvloop

from benchmarks.phones import Phone, Room, errors

SAMPLES = 100
CROWD_ROOMS, CROWD_VOTES_A_SECOND = 250, 20
IDLE_SECONDS = 20
TIME_LIMIT = 470


class Server:
    def __init__(self, port: int, pid: int) -> None:
        self.port, self.proc = port, Path("/proc", str(pid))

    def megabytes(self) -> float:
        return int(re.findall(r"VmRSS:\s+(\d+)", (self.proc / "status").read_text())[0]) / 1024

    def cpu_seconds(self) -> float:
        user, system = (self.proc / "stat").read_text().rpartition(")")[2].split()[11:13]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


@asynccontextmanager
async def serving() -> AsyncIterator[Server]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with TemporaryDirectory() as instance:
        command = [sys.executable, "-m", "benchmarks.server", str(port)]
        with subprocess.Popen(command, env=os.environ | {"MAFIA_INSTANCE": instance}) as process:
            try:
                while process.poll() is None:
                    try:
                        await Phone(port).get("/healthz")
                        break
                    except OSError:
                        await asyncio.sleep(0.1)
                yield Server(port, process.pid)
            finally:
                process.kill()


def report(measure: str, figures: str, target: str, met: bool) -> None:
    print(f"| {measure} | {figures} | {target} | {'met' if met else 'MISSED'} |", flush=True)


def ratio(measure: str, ours: float, other: float, name: str, most: float) -> None:
    figures = f"{ours:.2f} ms; {name} {other:.2f} ms: {ours / other:.2f}×"
    report(measure, figures, f"at most {most:g}×", ours <= most * other)


def p95(samples: list[float]) -> float:
    return quantiles(samples, n=20)[-1]


STATISTICS: dict[str, Callable[[list[float]], float]] = {"median": median, "p95": p95}


async def timed(request: Awaitable[object]) -> float:
    start = time.perf_counter()
    await request
    return (time.perf_counter() - start) * 1000


async def page(room: Room) -> float:
    return await timed(room.players[0].get(room.host.home))


async def with_history(server: Server, times: int) -> Room:
    """One unit of history is a past game, five other rooms, 100 posts and 40 votes."""
    room = await Room(server.port).gather()
    for _ in range(times):
        for _ in range(5):
            await Room(server.port).gather(7)
        for _ in range(40):
            await room.vote(follow=False)
        await room.play_again()
    for n in range(100 * times):
        await room.act(room.players[n % 20], "talk/everyone", False, text="Who had the key? " * 10)
    for _ in range(40 * times):
        await room.vote(follow=False)
    await room.listen()
    return room


async def idle(server: Server, room: Room) -> None:
    await page(room)
    before = server.cpu_seconds()
    await asyncio.sleep(IDLE_SECONDS)
    share, size = 100 * (server.cpu_seconds() - before) / IDLE_SECONDS, server.megabytes()
    report("Idle with one room open: CPU", f"{share:.2f}% of a core", "under 1%", share < 1)
    report("Idle with one room open: memory", f"{size:.0f} MB", "under 90 MB", size < 90)


async def history(small: Room, large: Room) -> None:
    """Few enough votes that the measuring adds little history of its own."""
    pages = [(await page(small), await page(large)) for _ in range(SAMPLES)]
    votes = [[await room.until_all_hold(room.vote) for room in (small, large)] for _ in range(40)]
    for name, pairs in (("The day's page", pages), ("A vote", votes)):
        once, tenfold = (median(column) for column in zip(*pairs, strict=True))
        ratio(f"{name}, with ten times the history", tenfold, once, "once", 1.3)


async def one_vote(room: Room) -> None:
    ours, baseline, floor = list[float](), list[float](), list[float]()
    operator = Phone(room.port)
    for _ in range(SAMPLES):
        ours.append(await room.until_all_hold(room.vote))
        fixed = f"/bench/floor/1?size={room.players[0].board_size}"
        floor.append(await room.until_all_hold(partial(operator.get, fixed)))
        await operator.get("/bench/design/baseline")
        baseline.append(await room.until_all_hold(partial(room.vote, follow=False)))
        await operator.get("/bench/design/push")
    for name, of in STATISTICS.items():
        measure, gain = f"A vote to the last of 20 phones, {name}", of(baseline) / of(ours)
        figures = f"{of(ours):.2f} ms; baseline {of(baseline):.2f} ms: {gain:.1f}× faster"
        report(measure, figures, "at least 5× faster", gain >= 5)
        ratio(measure, of(ours), of(floor), "floor", 3)


async def pages_and_phases(room: Room) -> None:
    monitor = Phone(room.port)
    pairs = [(await page(room), await timed(monitor.get("/healthz"))) for _ in range(3 * SAMPLES)]
    whole, healthz = (median(column) for column in zip(*pairs, strict=True))
    ratio("A 20-player day's whole page", whole, healthz, "/healthz", 4)
    changes = []
    for _ in range(6):
        changes += [await room.until_all_hold(room.advance, page=True) for _ in range(4)]
        await room.play_again()
        await asyncio.sleep(0.3)
    ratio("A phase change to all 20 private pages", median(changes), whole, "one page", 25)
    for _ in range(20):
        await room.vote()


async def paced_votes(room: Room, count: int = SAMPLES) -> list[float]:
    """About five a second, so that the measured room adds little to the server's load."""
    samples = []
    for _ in range(count):
        samples.append(await room.until_all_hold(room.vote))
        await asyncio.sleep(0.15)
    return samples


async def hurry_bots(port: int) -> None:
    """Game after game of 39 bots with no pauses, which is the most thinking that a room can ask."""
    while True:
        room = Room(port)
        await room.host.arrive()
        room.host.home = await room.host.post("/rooms", follow=False, name="Host")
        await room.act(room.host, "bots", False, count=39)
        await room.advance()
        await room.act(room.host, "desk/1/penalty", False, penalty="remove")
        await room.act(room.host, "hurry", False)
        while b'data-phase="over"' not in gzip.decompress(await room.host.get(room.host.home)):
            await asyncio.sleep(0.1)


async def beside_bots(room: Room) -> None:
    quiet = await paced_votes(room)
    thinking = asyncio.create_task(hurry_bots(room.port))
    busy = await paced_votes(room)
    assert thinking.cancel(), thinking.exception()
    for name, of in STATISTICS.items():
        ratio(f"A vote beside 39 bots that never pause, {name}", of(busy), of(quiet), "quiet", 3)


async def crowd(server: Server, room: Room) -> None:
    quiet = await paced_votes(room)
    others: list[Room] = []
    while len(others) < CROWD_ROOMS:
        pair = await asyncio.gather(Room(server.port).gather(), Room(server.port).gather())
        await asyncio.gather(*(other.listen() for other in pair))
        others += pair

    among = f"among {20 * CROWD_ROOMS:,} more phones"
    silent = await paced_votes(room, SAMPLES // 3)
    ratio(f"A vote {among} that are silent, median", median(silent), median(quiet), "quiet", 2)
    dice, start, used = Random(1), time.perf_counter(), server.cpu_seconds()
    async with asyncio.TaskGroup() as votes:
        measuring = votes.create_task(paced_votes(room))
        while not measuring.done():
            votes.create_task(dice.choice(others).vote())
            await asyncio.sleep(dice.expovariate(CROWD_VOTES_A_SECOND))
    busy, load = measuring.result(), (server.cpu_seconds() - used) / (time.perf_counter() - start)
    among += f" that cast {CROWD_VOTES_A_SECOND} votes a second"
    print(f"| The server's load {among} | {load:.0%} of a core | | |")
    for name, of in STATISTICS.items():
        ratio(f"A vote {among}, {name}", of(busy), of(quiet), "quiet", 2)
    size = server.megabytes()
    report(f"Memory {among}", f"{size:.0f} MB", "at most 200 MB", size <= 200)
    for other in others:
        for phone in other.players:
            phone.leave()


async def main() -> None:
    print("| Measure | Result | Target | |\n|---|---|---|---|")
    async with asyncio.timeout(TIME_LIMIT), serving() as server, serving() as old_server:
        room = await with_history(server, 1)
        long_lived, _ = await asyncio.gather(with_history(old_server, 10), idle(server, room))
        await history(room, long_lived)
        await one_vote(room)
        await pages_and_phases(room)
        await beside_bots(room)
        await crowd(server, room)
        report(
            "Errors in the whole run", ", ".join([str(len(errors)), *errors[:3]]), "0", not errors
        )
        for phone in (*room.players, *long_lived.players):
            phone.leave()


if __name__ == "__main__":
    _soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))  # the servers inherit it
    uvloop.run(main())
