"""Clearing away rooms that nobody uses any more."""

from sqlalchemy import select

from mafia.store import rooms
from mafia.store.change import Change, world
from mafia.store.database import db, writing
from mafia.store.models import Room


def prune(idle: float) -> int:
    """Delete the rooms that have not changed for that many seconds, and return how many.

    Each room has its own transaction, so a running server is not kept waiting. Games are not
    loaded, so a room with a damaged game is deleted too.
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
