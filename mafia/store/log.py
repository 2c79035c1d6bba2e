"""A game's events, appended once and read through filters."""

import json
from collections.abc import Iterable, Sequence

import msgspec
from sqlalchemy import ColumnElement, bindparam, func, insert, literal, select

from mafia.rules import EVERYONE, NUDGE, Event
from mafia.rules.events import As, counting
from mafia.store.disk.database import Prepared
from mafia.store.disk.models import EventRow

LATEST_VOTES = 10


def _of_kind(kinds: Iterable[str]) -> ColumnElement[bool]:
    return EventRow.kind.in_([literal(kind) for kind in sorted(kinds)])


_APPEND = Prepared(insert(EventRow))

_events = select(EventRow.id, EventRow.body).where(EventRow.game_id == bindparam("game"))
_public = _events.where(EventRow.audience == EVERYONE)
_audiences = select(func.json_each(bindparam("audiences")).table_valued("value"))
_at = func.json_extract(EventRow.body, "$.at")

_ALL = Prepared(_events)
_HEARD = Prepared(_events.where(EventRow.audience.in_(_audiences)))
_NEWS = Prepared(_public.where(EventRow.turn >= bindparam("turn"), ~_of_kind(counting(As.VOTE))))
_VOTES = Prepared(
    _public.where(EventRow.turn == bindparam("turn"), _of_kind(counting(As.VOTE)))
    .order_by(EventRow.id.desc())
    .limit(LATEST_VOTES)
)
_LATEST = Prepared(_public.order_by(EventRow.id.desc()).limit(bindparam("count")))
_DAYS = Prepared(_public.where(EventRow.kind == "day_began"))
_AMONG_POSTS = Prepared(
    _public.where(
        _of_kind(counting(As.VOTE | As.HEADLINE | As.PROSE | As.IN_THREAD)),
        _at > bindparam("after"),
        _at <= bindparam("until"),
    )
)
_decode = msgspec.json.Decoder(Event).decode


def append(game_id: int, events: Sequence[Event]) -> None:
    for event in events:
        if event.kind != NUDGE:
            body = msgspec.json.encode(event).decode()
            _APPEND(
                id=None,
                game_id=game_id,
                audience=event.to,
                turn=event.turn,
                kind=event.kind,
                body=body,
            )


def _read(query: Prepared, **values: object) -> list[Event]:
    return [_decode(body) for _, body in sorted(query(**values))]


def whole(game_id: int) -> list[Event]:
    """For the referee, and for everyone once the game is over (§40)."""
    return _read(_ALL, game=game_id)


def heard_by(game_id: int, audiences: Sequence[str]) -> list[Event]:
    return _read(_HEARD, game=game_id, audiences=json.dumps(list(audiences)))


def news(game_id: int, since_turn: int = 0) -> list[Event]:
    """The public events from a turn on, without the traffic of votes."""
    return _read(_NEWS, game=game_id, turn=since_turn)


def latest(game_id: int, count: int) -> list[Event]:
    """The last public events."""
    return _read(_LATEST, game=game_id, count=count)


def latest_votes(game_id: int, turn: int) -> list[Event]:
    return _read(_VOTES, game=game_id, turn=turn)


def days(game_id: int) -> dict[int, float]:
    """When each day began."""
    return {event.number: event.at for event in _read(_DAYS, game=game_id)}


def among_posts(game_id: int, after: float, until: float) -> list[Event]:
    """The votes, deaths, stories, clues and daybreaks of a stretch of the public thread."""
    return _read(_AMONG_POSTS, game=game_id, after=after, until=until)
