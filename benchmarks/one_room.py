"""What one room costs on a server that has nothing else to do."""

import asyncio
from functools import partial
from statistics import median

from benchmarks.phones import Phone
from benchmarks.process import Server, serving
from benchmarks.rooms import Act, LiveRoom, Room
from benchmarks.table import SAMPLES, against, ratio, report, timed

IDLE_SECONDS = 10


async def page(room: Room) -> float:
    return await timed(room.players[0].get(room.host.home))


async def with_history(server: Server, times: int = 1) -> Room:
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
    share = 100 * (server.cpu_seconds() - before) / IDLE_SECONDS
    report("Idle with one room open: CPU", f"{share:.2f}% of a core")
    sizes = {"first": server.megabytes()}

    room.leave()
    server.kill()
    await server.start()
    other = await with_history(server)  # the same work, so that the same code is loaded
    await page(other)
    sizes["later"] = server.megabytes()
    other.leave()
    await room.listen()
    for start, size in sizes.items():
        report(f"Idle memory, on a {start} start", f"{size:.0f} MB")


async def history(_server: Server, small: Room) -> None:
    """Few enough votes that the measuring adds little history of its own."""
    async with serving() as old_server:
        large = await with_history(old_server, 10)
        rooms = (small, large)
        pages = [[await page(room) for room in rooms] for _ in range(SAMPLES)]
        votes = [[await room.until_all_hold(room.vote) for room in rooms] for _ in range(40)]
        large.leave()
    for name, pairs in (("The day's page", pages), ("A vote", votes)):
        once, tenfold = (median(column) for column in zip(*pairs, strict=True))
        ratio(f"{name}, with ten times the history", tenfold, once, "once")


async def vote(_server: Server, room: Room) -> None:
    ours, floor, operator = list[float](), list[float](), Phone(room.port)
    for _ in range(SAMPLES):
        ours.append(await room.until_all_hold(room.vote))
        fixed = f"/bench/floor/1?size={room.players[0].push_size}"
        floor.append(await room.until_all_hold(partial(operator.get, fixed)))
    against("A vote to the last of 20 phones", ours, floor, "floor")


async def cpu(server: Server, room: Room) -> None:
    """All that the server does because of a form: its answer, its pieces, and any page fetched."""

    async def milliseconds_for(request: Act, times: int) -> float:
        before = server.cpu_seconds()
        for _ in range(times):
            await request()
        return 1000 * (server.cpu_seconds() - before) / times

    live = await LiveRoom(server.port).gather()
    await live.listen()
    check = partial(Phone(server.port).get, "/healthz")
    forms = {"a vote": room.vote, "a Live vote": live.vote, "a Live line": live.say}
    rounds = [
        [await milliseconds_for(form, 40) for form in forms.values()]
        + [await milliseconds_for(check, 200)]
        for _ in range(5)
    ]
    live.leave()
    *costs, healthz = (median(column) for column in zip(*rounds, strict=True))
    for name, cost in zip(forms, costs, strict=True):
        ratio(f"The server's CPU for {name} and its answer", cost, healthz, "/healthz")


async def pages(_server: Server, room: Room) -> None:
    monitor = Phone(room.port)
    pairs = [(await page(room), await timed(monitor.get("/healthz"))) for _ in range(3 * SAMPLES)]
    whole, healthz = (median(column) for column in zip(*pairs, strict=True))
    ratio("A 20-player day's whole page", whole, healthz, "/healthz")
    changes, days = list[float](), list[float]()
    for _ in range(6):
        for _ in room.players:
            await room.vote(follow=False)
        days += [await page(room) for _ in room.players]
        changes += [await room.until_all_hold(room.advance, page=True) for _ in range(4)]
        await room.play_again()
        await asyncio.sleep(0.3)
    ratio("A phase change to all 20 private pages", median(changes), median(days), "one page")
    for _ in room.players:
        await room.vote()
