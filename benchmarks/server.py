"""The real server, with the floor that it is measured against and with no rate limits."""

import socket
import sys
from typing import cast

from flask import Response, request
from sqlalchemy import update

from mafia.serving import server
from mafia.store.change import world
from mafia.store.disk.database import db, writing
from mafia.store.disk.models import Room
from mafia.web import create_app
from mafia.web.gate import open_to
from mafia.web.live.hub import Hub
from mafia.web.site import rates
from mafia.web.visits import Who


def lift_rate_limits() -> None:
    for rate in (rates.NEW_ROOMS, rates.JOINS, rates.POSTS, rates.LINES, rates.FORMS):
        rate.amount = 10**9  # still counted, never reached


def main(port: int) -> None:
    app = create_app()
    lift_rate_limits()

    def broadcast(room_id: int, message: bytes) -> None:
        hub = cast(Hub, app.extensions["hub"])
        hub.send([(listener, message) for listener in hub.listeners(room_id)])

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
