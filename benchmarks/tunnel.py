"""Forty phones behind a tunnel, which passes a response on only when it has ended."""

import asyncio
from statistics import median

from benchmarks.process import Server
from benchmarks.rooms import Room
from benchmarks.table import report


async def tunnel(server: Server, _room: Room) -> None:
    room = await Room(server.port).gather(40)
    polls = [asyncio.create_task(phone.poll()) for phone in room.players]
    await asyncio.sleep(2)
    votes = await room.paced_votes(40)
    phases = [await room.until_all_hold(room.advance, page=True) for _ in range(4)]
    for poll in polls:
        poll.cancel()
    room.leave()
    for name, samples in (("A vote", votes), ("A new phase", phases)):
        figures = f"median {median(samples):.0f} ms, worst {max(samples):.0f} ms"
        report(f"{name} to the last of 40 phones behind a tunnel", figures)
