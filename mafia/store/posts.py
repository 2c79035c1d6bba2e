"""Every chat: the public thread, the teams', the dead's, and each line to the referee."""

import json
from collections.abc import Sequence
from contextlib import suppress

from sqlalchemy import ColumnElement, bindparam, func, select, text
from sqlalchemy.exc import OperationalError

from mafia.rules import EVERYONE, require
from mafia.rules.commands import Speak
from mafia.store.change import Change
from mafia.store.database import Busy, db, writing
from mafia.store.models import Member, Post, ReadMark

PAGE = 30

_LATEST = select(func.max(Post.number)).where(
    Post.game_id == bindparam("game"), Post.channel == bindparam("channel")
)
_UNREAD = text("""
    SELECT chat.value,
        ifnull((SELECT max(number) FROM posts WHERE game_id = :game AND channel = chat.value), 0)
        - ifnull(mark.number, 0)
    FROM json_each(:channels) AS chat
    LEFT JOIN read_marks AS mark
        ON mark.game_id = :game AND mark.member_id = :member AND mark.channel = chat.value
""")


def latest(game_id: int, channel: str) -> int:
    return db.session.connection().scalar(_LATEST, {"game": game_id, "channel": channel}) or 0


def add(change: Change, author: Member, channel: str, words: str) -> None:
    change.play(Speak(author.seat, channel, author.host))
    assert change.row is not None and change.game is not None
    seat = change.game.seat(author.seat) if author.seat else None
    if seat and author.host and channel == EVERYONE and change.running and not seat.alive:
        seat = None  # the dead do not speak here (§6), but the host does
    name = seat.player.name if seat else "" if author.host else author.name
    number = latest(change.row.id, channel) + 1
    db.session.add(
        Post(
            game_id=change.row.id,
            channel=channel,
            number=number,
            seat=seat.number if seat else 0,
            author=name,
            text=words,
            at=change.now,
        )
    )
    change.woken.add(channel)


def hide(change: Change, number: int) -> None:
    """Nobody edits or deletes (§7). The host can hide a public post, which leaves a mark."""
    row = require(change.row, "no_game")
    require(get(row.id, EVERYONE, number), "no_such_post").hidden = True
    change.woken.add(EVERYONE)


def get(game_id: int, channel: str, number: int) -> Post | None:
    return db.session.get(Post, (game_id, channel, number))


def page(
    game_id: int, channel: str, author: int | None, start: int | None, before: int | None
) -> tuple[list[Post], bool, bool]:
    """A page from `start`, or up to `before`, or the last; and if there are older or newer ones."""
    chat = select(Post).filter_by(game_id=game_id, channel=channel)
    if author is not None:
        chat = chat.filter_by(seat=author)
    if start:
        query = chat.where(Post.number >= start).order_by(Post.number)
    else:
        query = (chat.where(Post.number < before) if before else chat).order_by(Post.number.desc())
    found = sorted(db.session.scalars(query.limit(PAGE)), key=lambda post: post.number)

    def any_where(condition: ColumnElement[bool]) -> bool:
        return db.session.scalar(chat.where(condition).limit(1)) is not None

    if not found:
        return [], False, False
    older, newer = Post.number < found[0].number, Post.number > found[-1].number
    return found, any_where(older), any_where(newer)


def unread(game_id: int, member_id: int, channels: Sequence[str]) -> dict[str, int]:
    values = {"game": game_id, "member": member_id, "channels": json.dumps(channels)}
    return dict(db.session.connection().execute(_UNREAD, values).all())


def mark_read(game_id: int, member_id: int, channel: str, number: int) -> None:
    """A reader is not turned away for the sake of a bookmark."""
    with suppress(Busy, OperationalError), writing():
        db.session.merge(
            ReadMark(game_id=game_id, member_id=member_id, channel=channel, number=number)
        )
        db.session.commit()
