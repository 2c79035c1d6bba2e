"""Phones that do what a page's scripts do, on a client too light to be the thing measured."""

import asyncio
import gzip
import re
import secrets
import time
from contextlib import closing
from html import unescape
from urllib.parse import urlencode

IDLE_FOR = 4  # seconds after which a connection is not reused: the server closes it at 5
POLL, REFRESH_TIMEOUT = 2, 10  # seconds, as in static/live.js and templates/base.html
errors: list[str] = []


class Phone:
    def __init__(self, port: int, home: str = "/") -> None:
        self.port, self.home = port, home
        self.page = home  # the address of the page that it has open
        self.cookie = self.token = ""
        self.push_size = 0  # of the latest pieces, in bytes
        self._parts = ""  # the hashes of those that its page holds
        self._pushed_forms: list[str] = []  # the addresses of those marked `data-pushed`
        self.phase, self.turn = "lobby", 0  # as its page shows them
        self.holds: asyncio.Future[float] | None = None  # resolved when the next news has arrived
        self.awaits_page = False
        self._link: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        self._used, self._drawn_at, self._busy = 0.0, 0.0, asyncio.Lock()
        self._stream: asyncio.Task[None] | None = None

    def _head(self, method: str, path: str, extra: str = "") -> bytes:
        cookie = f"Cookie: {self.cookie}\r\n" if self.cookie else ""
        common = "Host: mafia.test\r\nAccept-Encoding: gzip\r\nAccept-Language: en\r\n"
        return f"{method} {path} HTTP/1.1\r\n{common}{cookie}{extra}\r\n".encode()

    async def _exchange(self, request: bytes) -> tuple[str, bytes]:
        if not self._link or time.monotonic() - self._used > IDLE_FOR:
            self.hang_up()
            self._link = await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self._link
        writer.write(request)
        head = (await reader.readuntil(b"\r\n\r\n")).decode()
        length = re.search(r"content-length: (\d+)", head)
        body = await reader.readexactly(int(length[1])) if length else b""
        self._used = time.monotonic()
        if cookie := re.search(r"set-cookie: (mafia=[^;]+)", head):
            self.cookie = cookie[1]
        if int(head[9:12]) >= 400:
            errors.append(f"{request.splitlines()[0]!r}: {head[9:12]}")
        return head, body

    def _htmx(self) -> str:
        return f"HX-Request: true\r\nHX-Parts: {self._parts}\r\n"

    def _hold(self, head: str, page: bytes) -> None:
        html = gzip.decompress(page) if "content-encoding: gzip" in head else page
        self._parts = b" ".join(re.findall(rb'data-hash="(\w+)"', html)).decode()
        self.page = unescape(re.findall(rb'data-url="([^"]+)"', html)[0].decode())
        self._drawn_at = float(re.findall(rb'data-now="([^"]+)"', html)[0])
        self.phase = re.findall(rb'data-phase="(\w+)"', html)[0].decode()
        self.turn = int(re.findall(rb'data-turn="(\d+)"', html)[0])
        forms = b"".join(re.findall(rb"<form [^>]*data-pushed[^>]*>", html)).decode()
        self._pushed_forms = re.findall(r' action="([^"]+)"', forms)

    async def get(self, path: str, partial: bool = False) -> bytes:
        async with self._busy:
            head, body = await self._exchange(self._head("GET", path, self._htmx() * partial))
            if partial and path == self.page:
                self._hold(head, body)
            return body

    async def refresh(self) -> None:
        await self.get(self.page, partial=True)

    async def post(self, path: str, follow: bool = True, **fields: object) -> str:
        """Send a form, and get its page in answer. Or else return the address that it leads to.

        A form whose whole result is pushed asks for no page, if the stream is open.
        """
        named = {"page": self.page} if follow else {}
        sent = {"csrf_token": self.token, "key": secrets.token_hex(8), **named, **fields}
        body = urlencode(sent).encode()
        extra = f"Content-Type: application/x-www-form-urlencoded\r\n{self._htmx()}"
        if follow and self._stream and path in self._pushed_forms:
            extra += "HX-Pushed: 1\r\n"
        async with self._busy:
            request = self._head("POST", path, f"{extra}Content-Length: {len(body)}\r\n") + body
            head, page = await self._exchange(request)
            if follow and head[9:12] == "200":
                self._hold(head, page)
        found = re.search(r"location: (\S+)", head)
        return found[1] if found else ""

    async def upload_avatar(self, photo: bytes, bytes_a_second: int) -> None:
        """In the lobby of a room's first game."""
        fields = {"csrf_token": self.token, "game": 1, "turn": 0, "was": ""}
        start = '--edge\r\nContent-Disposition: form-data; name="%s"%s\r\n\r\n'
        text = "".join(f"{start % (name, '')}{value}\r\n" for name, value in fields.items())
        text += start % ("avatar", '; filename="me.jpg"')
        body = text.encode() + photo + b"\r\n--edge--\r\n"
        extra = "Content-Type: multipart/form-data; boundary=edge\r\n"
        head = self._head("POST", f"{self.home}/profile", f"{extra}Content-Length: {len(body)}\r\n")
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        with closing(writer):
            writer.write(head)
            for sent in range(0, len(body), bytes_a_second // 10):
                await asyncio.sleep(0.1)
                writer.write(body[sent : sent + bytes_a_second // 10])
            if b" 303 " not in (answer := await reader.readline()):
                errors.append(f"an upload: {answer!r}")

    async def arrive(self) -> None:
        """Get the cookie and the token that a stranger's first form needs."""
        page = gzip.decompress(await self.get("/")).decode()
        self.token = re.findall(r'name="csrf_token" value="([^"]+)"', page)[0]

    async def listen(self) -> None:
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port, limit=2**20)
        writer.write(self._head("GET", f"{self.home}/stream"))
        assert b" 200 " in await reader.readuntil(b"\r\n\r\n")
        self._stream = asyncio.create_task(self._follow(reader, writer))

    async def open(self, page: str = "") -> None:
        """Go to a page of the room, and follow it."""
        self.leave()
        self.page = self.home + page
        await self.listen()
        await self.refresh()

    async def poll(self) -> None:
        """Follow the room as a page behind a tunnel does, which sees a response only at its end."""
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port, limit=2**20)
        with closing(writer):
            while True:
                writer.write(self._head("GET", f"{self.home}/stream?poll=1"))
                batch = await reader.readuntil(b"\r\n0\r\n\r\n")
                for message in re.findall(rb"event: .*?\n\n", batch, re.S):
                    await self._receive(message)

    async def come_back(self, phase: float) -> int:
        """Try for a stream until there is one, then refresh. Returns how often that timed out."""
        await asyncio.sleep(phase * POLL)
        while True:
            try:
                await self.listen()
                break
            except OSError:
                await asyncio.sleep(POLL)
        time_outs = 0
        while True:
            try:
                await asyncio.wait_for(self.refresh(), REFRESH_TIMEOUT)
                return time_outs
            except TimeoutError:
                time_outs += 1
                self.hang_up()

    async def _follow(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            while size := int(await reader.readline(), 16):  # a chunk is one message
                await self._receive(await reader.readexactly(size + 2))
            errors.append("a stream ended")
        except (ValueError, OSError, EOFError) as error:
            errors.append(f"a stream broke: {error!r}")
        finally:
            writer.close()

    async def _receive(self, message: bytes) -> None:
        if message.startswith(b"event: board"):
            self.push_size = len(message)
            self._arrived(not self.awaits_page)
        elif message.startswith(b"event: changed"):
            async with self._busy:  # the answer to a form on its way may be newer than this
                current = self._drawn_at > float(message.split()[-1])
            if not current:
                await self.refresh()
            self._arrived(self.awaits_page)

    def _arrived(self, awaited: bool) -> None:
        if awaited and self.holds and not self.holds.done():
            self.holds.set_result(time.perf_counter())

    def hang_up(self) -> None:
        if self._link:
            self._link[1].close()
        self._link = None

    def leave(self) -> None:
        self.hang_up()
        if self._stream:
            self._stream.cancel()
        self._stream = None
