"""Clearing away rooms that nobody uses any more."""

from sqlalchemy import select

from mafia.store import rooms
from mafia.store.change import Change, world
from mafia.store.database import db, writing
from mafia.store.models import Room


def prune(idle: float) -> int:
    """Delete the rooms that have not changed for that many seconds, and count them.

    Each has a transaction of its own, so a running server is not kept waiting. Its game is not
    loaded, so a broken one goes too.
    """
    now, deleted = world().now(), 0
    while True:
        with writing():
            room = db.session.scalar(select(Room).where(Room.active_at < now - idle).limit(1))
            if not room:
                return deleted
            rooms.erase(Change(room, None, None, now, world().dice()))
            db.session.commit()
        deleted += 1
