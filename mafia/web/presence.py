"""Whether a playing host is still there. They have gone when no page of theirs has been open for
a minute.

Any request of theirs counts, and an open page makes one at each ping of its stream. The stream
itself counts only for a while after a request, since that of a dead phone can stay open for many
minutes. The exact time is kept in memory, and a rough one in the room's row for other workers.
"""

import time
from collections.abc import Callable
from dataclasses import dataclass, field

from flask import Flask, current_app

from mafia.store import absence, rooms
from mafia.store.change import world
from mafia.store.models import Member, Room

_GONE_AFTER = 60  # seconds
_STORED_EVERY = 15
_STREAM_COUNTS_FOR = 30  # longer than the wait between two pings


@dataclass
class _Sighting:
    at: float
    asked: float = field(default_factory=time.monotonic)

    @property
    def stream_counts(self) -> bool:
        return time.monotonic() - self.asked < _STREAM_COUNTS_FOR


@dataclass
class _Memory:
    started: float  # a host does not count as gone for the time that the server was down
    by_room: dict[int, _Sighting] = field(default_factory=dict)


def _memory() -> _Memory:
    found: _Memory = current_app.extensions["presence"]
    return found


def notice(room: Room, visitor: Member | None) -> bool:
    """Take note of a request to a running game. Returns whether the room may have changed."""
    now, seen = world().now(), room.host_seen_at
    if visitor and visitor.host and visitor.seat:
        _memory().by_room[room.id] = _Sighting(now)
        if seen is None or not 0 <= now - seen < _STORED_EVERY:
            absence.record(room.id, seen_at=now)
            return True
    elif seen is not None and seen <= now - _GONE_AFTER:
        check(room.id)
        return True
    return False


def on_hang_up(room_id: int) -> Callable[[], None]:
    """What to call when the host's stream closes: their page was open until then."""
    memory, now = _memory(), world().now

    def hung_up() -> None:
        if (sighting := memory.by_room.get(room_id)) and sighting.stream_counts:
            sighting.at = now()

    return hung_up


def doubtful_rooms() -> list[int]:
    return absence.unseen_since(world().now() - _GONE_AFTER)


def check(room_id: int) -> None:
    """Decide whether a host has gone, now that the time stored for them is a minute old."""
    now, memory = world().now(), _memory()
    sighting = memory.by_room.get(room_id)
    last = sighting.at if sighting else memory.started
    if sighting and sighting.stream_counts and _is_listening(room_id):
        last = now
    if last <= now - _GONE_AFTER:
        memory.by_room.pop(room_id, None)
        absence.record(room_id, seen_at=None, unless_seen_after=now - _GONE_AFTER)
    else:
        absence.record(room_id, seen_at=last)


def _is_listening(room_id: int) -> bool:
    hub, host = current_app.extensions.get("hub"), rooms.host(room_id).person_id
    return bool(hub and host and any(each.person_id == host for each in hub.listeners(room_id)))


def install(app: Flask) -> None:
    app.extensions["presence"] = _Memory(app.extensions["world"].now())
