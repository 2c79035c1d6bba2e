"""The posts of every chat: the public thread, the teams', the dead's and the referee's."""

import json
from collections import namedtuple
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import islice
from math import inf
from typing import Any, NamedTuple

from sqlalchemy import Select, bindparam, func, insert, not_, select, text, true
from sqlalchemy.exc import OperationalError

from mafia.rules import EVERYONE, View, require
from mafia.rules.commands import AskToPost
from mafia.rules.day import chats
from mafia.rules.events import seat_audience
from mafia.store.change import Change
from mafia.store.disk.database import Busy, Prepared, db, writing
from mafia.store.disk.models import Member, Post, ReadMark

PAGE = 30

# A read mark under this name holds the last post that its member is not allowed to read.
_CLOSED = "%s/closed"

_in_chat = (Post.game_id == bindparam("game")) & (Post.channel == bindparam("channel"))
_ADD = Prepared(insert(Post))
_LATEST = Prepared(select(func.max(Post.number)).where(_in_chat))
_HIDDEN = Prepared(select(Post.number).where(_in_chat, Post.hidden))
_LAST = Prepared(
    select(Post.__table__).where(_in_chat).order_by(Post.number.desc()).limit(bindparam("count"))
)
_Row = namedtuple("_Row", Post.__table__.columns.keys())  # type: ignore[misc]
_UNREAD = Prepared(
    text("""
    SELECT chat.value,
        ifnull((SELECT max(number) FROM posts WHERE game_id = :game AND channel = chat.value), 0)
        - ifnull(mark.number, 0)
        - (SELECT count(*) FROM posts INDEXED BY ix_posts_game_id_channel_seat_number
            WHERE game_id = :game AND channel = chat.value AND number > ifnull(mark.number, 0)
            AND seat IN (0, :seat) AND author IN (:name, :office))
    FROM json_each(:channels) AS chat
    LEFT JOIN read_marks AS mark
        ON mark.game_id = :game AND mark.member_id = :member AND mark.channel = chat.value
""")
)


class Bylines(NamedTuple):
    """How a reader's own posts are signed, so that they are not counted as unread."""

    seat: int
    name: str
    office: str | None  # "" for the host, whose official posts have no name


def bylines(reader: Member, view: View) -> Bylines:
    name = view.faces[reader.seat].player.name if reader.seat else reader.name
    return Bylines(reader.seat or 0, name, "" if reader.host else None)


def latest(game_id: int, channel: str) -> int:
    return _LATEST(game=game_id, channel=channel)[0][0] or 0


def add(change: Change, author: Member, channel: str, words: str) -> int:
    """Save a post if the rules allow it, and return its number."""
    command = AskToPost(author.seat, channel, author.host, author.took_part_as == "referee")
    change.apply(command)
    seat = chats.signer(change.dealt, command)
    name = seat.player.name if seat else "" if author.host else author.name
    number = latest(change.game_id, channel) + 1
    signed = {"seat": seat.number if seat else 0, "author": name, "at": change.now}
    post = {"game_id": change.game_id, "channel": channel, "number": number, "text": words}
    _ADD(**post, **signed, hidden=False)
    change.posts.append(Post(**post, **signed, hidden=False))
    return number


def hide(change: Change, number: int) -> None:
    """Hide a public post, leaving a notice in its place. Posts are never edited or deleted (§7)."""
    require(get(change.game_id, EVERYONE, number), "no_such_post").hidden = True
    change.woken.add(EVERYONE)


def get(game_id: int, channel: str, number: int) -> Post | None:
    return db.session.get(Post, (game_id, channel, number))


def start_afresh(game_id: int, newcomer: Member, seat: int) -> None:
    """Keep a replacement from reading the former holder's private chat with the referee."""
    line = seat_audience(seat)
    if number := latest(game_id, line):
        for key in (line, _CLOSED % line):
            db.session.merge(
                ReadMark(game_id=game_id, member_id=newcomer.id, channel=key, number=number)
            )


def closed_until(game_id: int, member_id: int, channel: str) -> int:
    """The last post of a chat that this member may not read, or 0."""
    return read_until(game_id, member_id, _CLOSED % channel)


def read_until(game_id: int, member_id: int, channel: str) -> int:
    mark = db.session.get(ReadMark, (game_id, member_id, channel))
    return mark.number if mark else 0


def first_unread(game_id: int, channel: str, marked: int, own: Bylines) -> int | None:
    names = [name for name in (own.name, own.office) if name is not None]
    mine = Post.seat.in_((0, own.seat)) & Post.author.in_(names)
    query = select(Post.number).filter_by(game_id=game_id, channel=channel)
    later = query.where(Post.number > marked, not_(mine))
    return db.session.scalar(later.order_by(Post.number).limit(1))


def page(
    game_id: int,
    channel: str,
    author: int | None,
    start: int | None,
    before: int | None,
    closed: int = 0,
    size: int = PAGE,
    wanted: Callable[[str], bool] | None = None,
) -> tuple[list[Post], bool, bool]:
    """Return a page of posts, and whether older and newer ones exist.

    The page begins at `start`, or else ends just short of `before`, or else is the last one.
    `wanted` picks posts by their text, and is never asked about a hidden one.
    """
    chat = select(Post.number, Post.text).filter_by(game_id=game_id, channel=channel)
    chat = chat.where(Post.number > closed, ~Post.hidden if wanted else true())
    if author is not None:
        chat = chat.filter_by(seat=author)
    if author == 0:  # watchers have seat 0 too, but only the host's posts have no name
        chat = chat.filter_by(author="")

    def numbers(count: int, query: Select[int, str]) -> list[int]:
        """A search reads the whole chat, so only the posts that are shown become models."""
        with db.session.connection().execute(query) as rows:
            return list(islice((n for n, words in rows if not wanted or wanted(words)), count))

    edge, (back, forward) = start or before or inf, (0, size) if start else (size, 0)
    earlier = numbers(back + 1, chat.where(Post.number < edge).order_by(Post.number.desc()))
    later = numbers(forward + 1, chat.where(Post.number >= edge).order_by(Post.number))
    shown = select(Post).filter_by(game_id=game_id, channel=channel).order_by(Post.number)
    found = list(db.session.scalars(shown.where(Post.number.in_(earlier[:back] + later[:forward]))))
    return found, bool(found and earlier[back:]), bool(found and later[forward:])


def hidden(game_id: int, channel: str) -> set[int]:
    return {number for (number,) in _HIDDEN(game=game_id, channel=channel)}


def first_since(game_id: int, channel: str, time: float) -> int | None:
    query = select(func.min(Post.number)).filter_by(game_id=game_id, channel=channel)
    return db.session.scalar(query.where(Post.at >= time))


def last(game_id: int, channel: str, count: int = -1) -> Sequence[Any]:
    """A chat's last posts, or all. They are rows, which load in a fraction of a model's time."""
    return [_Row(*row) for row in reversed(_LAST(game=game_id, channel=channel, count=count))]


def unread(game_id: int, member_id: int, channels: Sequence[str], own: Bylines) -> dict[str, int]:
    values = {"game": game_id, "member": member_id, "channels": json.dumps(channels)}
    return dict(_UNREAD(**values, **own._asdict()))


def mark_read(game_id: int, member_id: int, channel: str, number: int) -> None:
    """Note how far a member has read. If the database is busy, skip it so the page still loads."""
    with suppress(Busy, OperationalError), writing():
        db.session.merge(
            ReadMark(game_id=game_id, member_id=member_id, channel=channel, number=number)
        )
