"""A vote in one room, while other rooms ask as much of the server as they can."""

import asyncio
import gzip
import io
from collections.abc import Coroutine
from functools import partial
from random import Random

from PIL import Image

from benchmarks.process import Server
from benchmarks.rooms import Room
from benchmarks.table import SAMPLES, against

UPLOADS, UPLOAD_BYTES, UPLOAD_BYTES_A_SECOND = 40, 3 * 10**6, 160_000
HEAVY_POSTS, POST_LETTERS = 30, 5000


async def _beside(room: Room, what: str, work: Coroutine[None, None, None]) -> None:
    """Measures for as long as the work lasts."""
    quiet, busy = await room.paced_votes(SAMPLES // 2), list[float]()
    working = asyncio.create_task(work)
    while not working.done():
        busy += await room.paced_votes(1)
    await working
    against(f"A vote beside {what}", busy, quiet)


def _photo() -> bytes:
    """A JPEG of 12 megapixels, with enough grain to weigh what a phone's photo does."""
    grain = Image.frombytes("RGB", (400, 300), Random(1).randbytes(400 * 300 * 3))
    file = io.BytesIO()
    grain.resize((4000, 3000)).save(file, "JPEG", quality=80)
    return file.getvalue().ljust(UPLOAD_BYTES, b"\0")


async def uploads(server: Server, room: Room) -> None:
    lobbies = [await Room(server.port).gather(UPLOADS // 2, deal=False) for _ in range(2)]
    photo = _photo()

    async def upload_all() -> None:
        async with asyncio.TaskGroup() as group:
            for phone in (phone for lobby in lobbies for phone in lobby.players):
                group.create_task(phone.upload_avatar(photo, UPLOAD_BYTES_A_SECOND))

    await _beside(room, f"{UPLOADS} slow uploads", upload_all())


def _heavy_post(number: int) -> str:
    """Each is different, since a post's HTML is kept by its text."""
    lines = (f"> - **{number}** [a clue](https://example.org/{number}/{n})\n" for n in range(200))
    return "".join(lines)[:POST_LETTERS]


async def thread(server: Server, room: Room) -> None:
    forum = await Room(server.port).gather()
    await forum.listen("/talk/everyone")

    async def post_and_read() -> None:
        for number in range(HEAVY_POSTS):
            text = _heavy_post(number)
            post = partial(forum.act, forum.host, "talk/everyone", False, text=text)
            await forum.until_all_hold(post)

    await _beside(room, "a heavy thread", post_and_read())
    forum.leave()


async def bots(server: Server, room: Room) -> None:
    """Games of 39 bots with no pauses, which is the most thinking that a room can ask for."""

    async def play_for(seconds: float) -> None:
        clock = asyncio.get_running_loop().time
        end = clock() + seconds
        while clock() < end:
            game = Room(server.port)
            await game.open()
            await game.act(game.host, "bots", False, count=39)
            await game.advance()
            await game.act(game.host, "desk/1/penalty", False, penalty="remove")
            await game.act(game.host, "hurry", False)
            while b'data-phase="over"' not in gzip.decompress(await game.host.get(game.host.home)):
                await asyncio.sleep(0.1)

    await _beside(room, "39 bots that never pause", play_for(10))
