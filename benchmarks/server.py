"""The real server, with the two designs that it is measured against and with no rate limits."""

import socket
import sys
from collections.abc import Callable
from typing import cast

from flask import Response, request
from sqlalchemy import update

from mafia.serving import server
from mafia.store.change import Change, world
from mafia.store.disk.database import db, writing
from mafia.store.disk.models import Room
from mafia.web import create_app
from mafia.web.gate import open_to
from mafia.web.live import board
from mafia.web.live.hub import Hub
from mafia.web.site import rates
from mafia.web.visits import Who, visit


def lift_rate_limits() -> None:
    for rate in (rates.NEW_ROOMS, rates.JOINS, rates.POSTS, rates.LINES, rates.FORMS):
        rate.amount = 10**9  # still counted, never reached


def main(port: int) -> None:
    app = create_app()
    lift_rate_limits()

    def broadcast(room_id: int, message: bytes) -> None:
        hub = cast(Hub, app.extensions["hub"])
        hub.send([(listener, message) for listener in hub.listeners(room_id)])

    def announce_only(change: Change) -> None:
        broadcast(change.room.id, b"event: fetch\ndata:\n\n")

    pushing: list[Callable[[Change], None]] = []

    @app.get("/bench/design/<name>")
    @open_to(Who.ANYONE)
    def design(name: str) -> Response:
        """Switch between our design and the baseline, in which a change sends a bare message."""
        observers = world().observers
        if name == "baseline":
            pushing.append(observers.pop())
            observers.append(announce_only)
        else:
            observers[-1] = pushing.pop()
        return Response(status=204)

    @app.get("/r/<code>/bench/board")
    @open_to(Who.MEMBER)
    def fetched_board() -> str:
        """The baseline's fetch: the board alone, rendered for whoever asks."""
        here = visit()
        assert here.row is not None and here.game is not None
        app.extensions["boards"].cache_clear()
        parts = board.Board(here.room, here.row.id, here.game).parts()
        return parts["headline"] + parts["board"]

    @app.get("/bench/floor/<int:room_id>")
    @open_to(Who.ANYONE)
    def floor(room_id: int) -> Response:
        """One committed write, then a fixed string. It checks no cookie and reads no form."""
        with writing() as afterwards:
            db.session.execute(update(Room).filter_by(id=room_id).values(active_at=world().now()))
            message = b"event: board\ndata: %s\n\n" % (b"x" * int(request.args["size"]))
            afterwards.append(lambda: broadcast(room_id, message))
        return Response(status=204)

    server.serve(app, socket.create_server(("127.0.0.1", port), backlog=2048))


if __name__ == "__main__":
    main(int(sys.argv[1]))
