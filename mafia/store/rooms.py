"""People, who are known by a cookie, and rooms: finding them, resetting a link, deleting them.

A room is made by `change.changing`, and `members` says who is in it.
"""

import secrets
from collections.abc import Sequence
from contextlib import suppress

from sqlalchemy import bindparam, delete, exists, insert, select

from mafia.rules import Refusal, require
from mafia.rules.settings import DAY
from mafia.store import names
from mafia.store.change import ROOM_GAME_AND_MEMBER, Change, changing, world
from mafia.store.disk.database import Prepared, db
from mafia.store.disk.models import DeletedCode, FormerCode, GameRow, Member, Person, Room

_DELETED_CODES_KEPT_FOR = 366 * DAY

_BY_CODE = ROOM_GAME_AND_MEMBER.where(Room.code == bindparam("code"))
_BY_FORMER_CODE = ROOM_GAME_AND_MEMBER.join(FormerCode, FormerCode.room_id == Room.id).where(
    FormerCode.code == bindparam("code"), Member.id.is_not(None)
)
_PERSON = Prepared(select(Person.id).where(Person.token == bindparam("token")))


# People


def person_id(token: str) -> int | None:
    return next((found for (found,) in _PERSON(token=token)), None)


def person(known_id: int | None) -> Person:
    """The person with that id, or else a new one, which needs the write lock."""
    if known_id:
        return db.session.get_one(Person, known_id)
    new = Person(token=secrets.token_urlsafe(24), recovery_code=names.new_code(names.PRIVATE_CODE))
    db.session.add(new)
    db.session.flush()
    return new


def of_person(asker: int) -> Sequence[tuple[str, str, str, bool]]:
    """Each of a person's rooms: its code and title, its host's name, and whether a game is on.

    A practice room is left out once its game is over.
    """
    mine = select(Member.room_id).filter_by(person_id=asker, present=True)
    playing = exists().where(GameRow.room_id == Room.id, GameRow.outcome.is_(None))
    query = (
        select(Room.code, Room.title, Member.name, playing)
        .join(Member)
        .where(Room.id.in_(mine), Member.host, playing | ~Room.practice)
    )
    return db.session.execute(query.order_by(-Room.id)).all()


def departures(asker: int) -> list[str]:
    """Why a person is out of the rooms that they were in. It has no codes: they may be new ones."""
    gone = select(Member.departure).filter_by(person_id=asker, present=False).distinct()
    return [departure or "left" for departure in db.session.scalars(gone)]


# Rooms


def find(code: str, asker: int | None) -> tuple[Room, GameRow | None, Member | None] | None:
    """A room, its current game, and the asker's member in it, if they have one."""
    values = {"code": code, "person": asker}
    found = db.session.execute(_BY_CODE, values).first()
    return found or db.session.execute(_BY_FORMER_CODE, values).first()


def refuse_if_gone(code: str) -> None:
    """If this code belonged to a room that was deleted or got a new link, refuse and say so."""
    require(not db.session.get(DeletedCode, code), "room_deleted")
    require(not db.session.get(FormerCode, code), "link_reset")


def with_their_hosts() -> Sequence[tuple[Room, str]]:
    query = select(Room, Member.name).join(Member).where(Member.host, Member.present)
    return db.session.execute(query.order_by(-Room.active_at)).all()


def reset_link(change: Change) -> None:
    """Give the room a new code. Replacement links are cancelled, as they would reveal it."""
    for member in change.members:
        if member.ticket_replaces:
            member.ticket = None
    db.session.add(FormerCode(code=change.room.code, room_id=change.room.id))
    change.room.code = names.new_code(names.ROOM_CODE)
    change.announce()


def erase(change: Change) -> None:
    """Delete a room with its games, talk and pictures, and the people who had no other room.

    Its codes are remembered for a year, so that its links can say what happened to it.
    """
    room, run = change.room, db.session.execute
    former = db.session.scalars(select(FormerCode.code).filter_by(room_id=room.id))
    codes = [{"code": code, "at": change.now} for code in (room.code, *former)]
    people = db.session.scalars(select(Member.person_id).filter_by(room_id=room.id)).all()
    db.session.expunge_all()
    change.row = change.game = None
    run(insert(DeletedCode).prefix_with("OR REPLACE"), codes)
    run(delete(DeletedCode).where(DeletedCode.at < change.now - _DELETED_CODES_KEPT_FOR))
    run(delete(Room).filter_by(id=room.id))
    run(delete(Person).where(Person.id.in_(people), ~exists().where(Member.person_id == Person.id)))
    change.announce()


def prune(idle: float) -> int:
    """Delete the rooms that have not changed for that many seconds, and return how many.

    Each has its own transaction, so a running server is not kept waiting. Games are not loaded, so
    a room with a damaged game is deleted too.
    """
    since, deleted = world().now() - idle, 0
    for room_id in db.session.scalars(select(Room.id).where(Room.active_at < since)).all():
        # By the time of its turn, a room may have come to life, or been deleted by its host.
        with suppress(Refusal), changing(room_id, with_game=False) as change:
            if change.room.active_at < since:
                erase(change)
                deleted += 1
    return deleted
