"""`mafia serve`: uvicorn, with Flask in threads and the streams on the event loop."""

import asyncio
import contextlib
import gc
import socket
import sys
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any
from weakref import WeakValueDictionary

import uvicorn
from a2wsgi import WSGIMiddleware
from flask import Flask
from msgspec.structs import replace

from mafia.serving import awake, bodies
from mafia.serving.streams import Message, Receive, Send, Streams
from mafia.web.live import ticker
from mafia.web.live.hub import END, PING, Hub

HEARTBEAT = 20  # seconds
LONGEST_WAIT = 0.05  # seconds for which a page gives way to the forms in progress
# Pages are CPU work, and more threads would only fight over the interpreter. Forms wait for the
# write lock, so they get many. Uploads wait for the picture decoder, so they get their own.
PAGE_THREADS, FORM_THREADS, _UPLOAD_THREADS = 2, 32, 2
_OPEN_FILES = 10_240 if sys.platform == "darwin" else 65_536  # macOS may refuse more
BODY_HEADERS = (b"content-length", b"transfer-encoding")


class Streaming:
    """Flask answers every request. When it admits one to a stream, we keep that one open."""

    def __init__(self, app: Flask) -> None:
        wsgi: Any = app
        with_body: Any = self._with_body
        self.pages: Any = WSGIMiddleware(wsgi, workers=PAGE_THREADS)
        self.forms: Any = WSGIMiddleware(with_body, workers=FORM_THREADS)
        self._uploads: Any = WSGIMiddleware(with_body, workers=_UPLOAD_THREADS)
        self._spool = bodies.Spool()
        self._turns: WeakValueDictionary[object, asyncio.Lock] = WeakValueDictionary()
        self._answering: set[asyncio.Task[None]] = set()  # the forms in progress
        self.app = app

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        has_body = any(name in BODY_HEADERS for name, _value in scope["headers"])
        flask = self._read_and_answer if has_body else partial(self._in_turn, self.pages)
        if not _is_stream(scope):
            await flask(scope, receive, send)
            return

        async def unless_admitted(message: Message) -> None:
            if "listener" not in scope:
                await send(message)

        await flask(scope, receive, unless_admitted)
        if "listener" in scope:
            await self.app.extensions["streams"].serve(scope["listener"], receive, send)

    async def _read_and_answer(self, scope: Message, receive: Receive, send: Send) -> None:
        async with self._spool.read(dict(scope["headers"]), receive) as body:
            scope["body"] = body
            if body.is_upload:
                await self._in_turn(self._uploads, scope, receive, send)
            else:
                self._answering.add(form := asyncio.create_task(self.forms(scope, receive, send)))
                form.add_done_callback(self._answering.remove)
                await form

    async def _in_turn(self, threads: Any, scope: Message, receive: Receive, send: Send) -> None:
        """A room gets one of these threads at a time, so another room never queues behind it.

        Its streams queue apart from its pages. After a restart, the phones that are let in first
        then get their pages while the rest are still waiting, and no page times out.
        """
        room = "/".join(scope["path"].split("/")[:3])
        queue = (threads, room, _is_stream(scope))
        async with contextlib.AsyncExitStack() as turn:
            await turn.enter_async_context(self._turns.setdefault(queue, asyncio.Lock()))
            if self._answering:  # somebody has tapped, and a page beside it would halve its speed
                await asyncio.wait(self._answering, timeout=LONGEST_WAIT)

            async def end_turn_and_send(message: Message) -> None:
                await turn.aclose()  # the work is done, however slowly the phone reads the answer
                await send(message)

            await threads(scope, receive, end_turn_and_send)

    def _with_body(self, environ: Message, start_response: Any) -> Iterable[bytes]:
        body: bodies.Body = environ["asgi.scope"]["body"]
        environ.pop("HTTP_TRANSFER_ENCODING", None)  # the chunks have been joined
        environ |= {"wsgi.input": body.stream, "CONTENT_LENGTH": str(body.size)}
        return self.app(environ, start_response)


def _is_stream(scope: Message) -> bool:
    return bool(scope["path"].endswith("/stream"))


class Server(uvicorn.Server):
    def __init__(self, app: Flask, is_reachable: Callable[[], bool] = lambda: True) -> None:
        self.app, self._is_reachable = app, is_reachable
        super().__init__(
            uvicorn.Config(
                Streaming(app),
                # On Windows, asyncio's usual loop closes the listening socket for good if a phone
                # drops a connection as it is accepted, and its other loop holds only 512 sockets.
                loop="winloop:new_event_loop" if sys.platform == "win32" else "auto",
                interface="asgi3",
                lifespan="off",
                ws="none",
                log_level="warning",
                access_log=False,  # addresses hold room and recovery codes
                proxy_headers=False,  # `trusted_proxies` decides that
                server_header=False,
                timeout_graceful_shutdown=1,
            )
        )

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        self.hub = self.app.extensions["hub"] = Hub(asyncio.get_running_loop())
        self.app.extensions["world"].observers.append(self.hub.observe)
        self.app.extensions["streams"] = Streams(self.hub)
        ticker.start(self.app)
        awake.start(self.app)
        await super().startup(sockets)

    async def on_tick(self, counter: int) -> bool:
        # uvicorn ticks ten times a second. Pinging all rooms on one tick would stall the votes.
        self.hub.send_to_rooms(PING, counter, of=10 * HEARTBEAT)
        return await super().on_tick(counter) or not self._is_reachable()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.hub.send_to_rooms(END)  # uvicorn would wait for the streams to finish
        await super().shutdown(sockets)


def _allow_many_connections() -> None:
    """Each open page is an open file, and a shell often allows only 1,024 of those, or 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if soft < _OPEN_FILES:
            resource.setrlimit(resource.RLIMIT_NOFILE, (min(_OPEN_FILES, hard), hard))


def _keep_pauses_short() -> None:
    """A vote gives up the interpreter at each query, and by default then waits 5 ms for a busy
    thread to hand it back. Every room also waits for the garbage collector, which need not look at
    what was made at start.
    """
    sys.setswitchinterval(0.001)
    gc.collect()
    gc.freeze()


def serve(
    app: Flask, listening: socket.socket, is_reachable: Callable[[], bool] = lambda: True
) -> None:
    """Serve until Ctrl-C, or until the tunnel through which the server is reached has closed."""
    host, port, *_ = listening.getsockname()
    app.config["MAFIA"] = replace(app.config["MAFIA"], host=host, port=port)  # for invite links
    _allow_many_connections()
    _keep_pauses_short()
    with contextlib.suppress(KeyboardInterrupt):
        Server(app, is_reachable).run([listening])
