"""A game's events, appended once and read through filters."""

from collections.abc import Sequence

import msgspec
from sqlalchemy import Select, bindparam, func, insert, select

from mafia.rules import EVERYONE, NUDGE, Event
from mafia.rules.kinds import As, counting
from mafia.store.database import db
from mafia.store.models import EventRow

VOTES = counting(As.VOTE)
LATEST_VOTES = 10

_APPEND = insert(EventRow)
_ALL = select(EventRow.id, EventRow.body).where(EventRow.game_id == bindparam("game"))
_HEARD = _ALL.where(EventRow.audience.in_(bindparam("audiences", expanding=True)))
_RESULTS = _ALL.where(EventRow.kind == "learned")
_PUBLIC = _ALL.where(EventRow.audience == EVERYONE)
_NEWS = _PUBLIC.where(EventRow.turn >= bindparam("turn"), *(EventRow.kind != k for k in VOTES))
_HEADLINES = _PUBLIC.where(EventRow.kind.in_(counting(As.HEADLINE)))
_VOTES = (
    _PUBLIC.where(EventRow.turn == bindparam("turn"), EventRow.kind.in_(VOTES))
    .order_by(EventRow.id.desc())
    .limit(LATEST_VOTES)
)
_DAYS = _PUBLIC.where(EventRow.kind == "day_began")
_AT = func.json_extract(EventRow.body, "$.at")
_AMONG_POSTS = _PUBLIC.where(
    EventRow.kind.in_(counting(As.VOTE | As.HEADLINE | As.IN_THREAD))
).where(bindparam("after") < _AT, bindparam("until") >= _AT)
_decode = msgspec.json.Decoder(Event).decode


def append(game_id: int, events: Sequence[Event]) -> None:
    rows = [
        {
            "game_id": game_id,
            "audience": event.to,
            "turn": event.turn,
            "kind": event.kind,
            "body": msgspec.json.encode(event).decode(),
        }
        for event in events
        if event.kind != NUDGE
    ]
    if rows:
        db.session.connection().execute(_APPEND, rows)


def _read(query: Select[int, str], **values: object) -> list[Event]:
    rows = db.session.connection().execute(query, values).all()
    return [_decode(body) for _, body in sorted(rows)]


def whole(game_id: int) -> list[Event]:
    """For the referee, and for everyone once the game is over (§40)."""
    return _read(_ALL, game=game_id)


def heard_by(game_id: int, audiences: Sequence[str]) -> list[Event]:
    return _read(_HEARD, game=game_id, audiences=audiences)


def results(game_id: int, unsaved: Sequence[Event]) -> list[Event]:
    return _read(_RESULTS, game=game_id) + [event for event in unsaved if event.kind == "learned"]


def news(game_id: int, since_turn: int) -> list[Event]:
    """The public events from a turn on, without the traffic of votes."""
    return _read(_NEWS, game=game_id, turn=since_turn)


def headlines(game_id: int) -> list[Event]:
    """The public outcome of each night and day so far."""
    return _read(_HEADLINES, game=game_id)


def latest_votes(game_id: int, turn: int) -> list[Event]:
    return _read(_VOTES, game=game_id, turn=turn)


def days(game_id: int) -> dict[int, float]:
    """When each day began."""
    return {event.number: event.at for event in _read(_DAYS, game=game_id)}


def among_posts(game_id: int, after: float, until: float) -> list[Event]:
    """The votes, deaths and daybreaks of a stretch of the public thread."""
    return _read(_AMONG_POSTS, game=game_id, after=after, until=until)
