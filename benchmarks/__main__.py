"""Prints the tables of docs/performance.md. Name some of the parts to run only those."""

import asyncio
import resource
import sys

import uvloop

from benchmarks import crowd, neighbours, one_room, routes, secrecy, table, talk, tunnel
from benchmarks.phones import errors
from benchmarks.process import serving

TIME_LIMIT = 900  # seconds
PARTS = {
    part.__name__: part
    for part in (
        *(one_room.idle, one_room.history, one_room.vote, one_room.cpu, one_room.pages),
        *(talk.lines, talk.feed, talk.evening, secrecy.onlooker),
        *(neighbours.bots, neighbours.thread, neighbours.uploads, tunnel.tunnel),
        *(crowd.restart, crowd.crowd),
    )
}


async def main(names: list[str]) -> None:
    print(table.HEAD)
    async with asyncio.timeout(TIME_LIMIT), serving() as server:
        room = await one_room.with_history(server)
        for name in names:
            await PARTS[name](server, room)
        room.leave()
    table.report("Errors in the whole run", ", ".join([str(len(errors)), *errors[:3]]))


if __name__ == "__main__":
    every = [*PARTS, "routes"]
    names = sys.argv[1:] or every
    if not set(names) <= set(every):
        sys.exit(f"The parts of the benchmark are: {', '.join(every)}.")
    _soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))  # the servers inherit it
    if served := [name for name in names if name in PARTS]:
        uvloop.run(main(served))
    if "routes" in names:
        routes.main()
    sys.exit(bool(errors))
