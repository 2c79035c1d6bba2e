"""The tables. A change here needs a migration."""

from collections.abc import Callable
from typing import Any, Literal, TypeVar

import msgspec
from sqlalchemy import Dialect, ForeignKey, Index, MetaData, Text, TypeDecorator, UniqueConstraint
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column

from mafia.rules import Setup
from mafia.rules.setup import lineup

T = TypeVar("T")


class Profile(msgspec.Struct, frozen=True, omit_defaults=True):
    """What clues may rest on, beside the nickname (§20). Pictures are tokens."""

    name: str = ""
    avatar: str = ""
    cover_picture: str = msgspec.field(name="cover", default="")
    motto: str = msgspec.field(name="signature", default="")
    location: str = ""
    site: str = ""
    about: str = ""
    answers: dict[str, int] = {}
    animal: str = ""  # the face that they wear while they have no avatar


Move = Literal["code", "replacement", "phone"]


class Request(msgspec.Struct, frozen=True, omit_defaults=True):
    """A request for the host's button, or for a seat's move. It names members by their ids."""

    kind: Literal["button"] | Move
    key: str  # names it in a form, where a member's id would show who wears a mask
    game: int
    asker: int
    subject: int  # who would hold the button, or be moved
    until: float
    phone: int | None = None  # whose phone they would move onto
    contested: bool = False  # the player who would be moved has objected


class Json(TypeDecorator[T]):
    """A typed value in a text column. Assign a new value to change it."""

    impl = Text
    cache_ok = True

    def __init__(self, kind: type[T], complete: Callable[[T], T] = lambda value: value) -> None:
        """`complete` adds what a value that was stored by an earlier release lacks."""
        super().__init__()
        self.kind, self.complete = kind, complete

    def process_bind_param(self, value: T | None, dialect: Dialect) -> str:
        return msgspec.json.encode(value).decode()

    def process_result_value(self, value: Any, dialect: Dialect) -> T | None:
        return None if value is None else self.complete(msgspec.json.decode(value, type=self.kind))


class Base(DeclarativeBase):
    metadata = MetaData(
        naming_convention={
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "pk": "pk_%(table_name)s",
        }
    )


def owned_by(column: str) -> ForeignKey:
    return ForeignKey(column, ondelete="CASCADE")


class Person(Base):
    """Whoever holds a browser's cookie. There is no password, only a recovery code."""

    __tablename__ = "people"

    id: Mapped[int] = mapped_column(primary_key=True)
    token: Mapped[str] = mapped_column(unique=True)
    recovery_code: Mapped[str] = mapped_column(unique=True)


class Room(Base):
    __tablename__ = "rooms"

    id: Mapped[int] = mapped_column(primary_key=True)
    code: Mapped[str] = mapped_column(unique=True)
    setup: Mapped[Setup] = mapped_column(Json(Setup, lineup.with_stock_roles))
    game_number: Mapped[int] = mapped_column("round", default=1)  # of the game in play, or next
    # These two show whether the cached board is current. They are never sent to a browser.
    version: Mapped[int] = mapped_column(default=0)  # counts public changes
    edition: Mapped[int] = mapped_column(default=0)  # counts those that were more than a vote
    active_at: Mapped[float] = mapped_column(index=True)
    requests: Mapped[list[Request]] = mapped_column(
        Json(list[Request]), default=list, server_default="[]"
    )
    due: Mapped[float | None] = mapped_column(index=True)  # when the first request's wait ends
    host_news: Mapped[str | None]  # a change of host, kept here since a lobby has no log
    # Whether it shows the hints of a practice game. "Play again" turns this off.
    practice: Mapped[bool] = mapped_column(default=False, server_default="0")
    title: Mapped[str] = mapped_column(default="", server_default="")  # shown in place of the code


class FormerCode(Base):
    """A link that was reset. It still opens the room for its members, and for nobody else."""

    __tablename__ = "former_codes"

    code: Mapped[str] = mapped_column(primary_key=True)
    room_id: Mapped[int] = mapped_column(owned_by("rooms.id"), index=True)


class DeletedCode(Base):
    """All that is left of a deleted room, so that its link can say what happened."""

    __tablename__ = "deleted_codes"

    code: Mapped[str] = mapped_column(primary_key=True)
    at: Mapped[float] = mapped_column(index=True)


class Member(Base):
    """Someone in a room. A bot or a guest has no person, nor has someone who was signed out."""

    __tablename__ = "members"
    __table_args__ = (UniqueConstraint("room_id", "person_id"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    room_id: Mapped[int] = mapped_column(owned_by("rooms.id"))
    person_id: Mapped[int | None] = mapped_column(ForeignKey("people.id"), index=True)
    name: Mapped[str]
    profile: Mapped[Profile] = mapped_column(Json(Profile), default=Profile())
    bot: Mapped[bool] = mapped_column(default=False)
    host: Mapped[bool] = mapped_column(default=False)
    present: Mapped[bool] = mapped_column(default=True)  # those who left stay for the record
    immune: Mapped[bool] = mapped_column(default=False)
    seat: Mapped[int | None]  # in the current game
    # "player", "referee", or "former" for a browser that was signed out of either. It is
    # kept if they leave, since they still know what they saw.
    took_part_as: Mapped[str | None] = mapped_column("part")
    ticket: Mapped[str | None] = mapped_column(unique=True)  # a one-time code for this member
    ticket_replaces: Mapped[bool] = mapped_column(default=False)
    # Why they are not present: "removed", "replaced", "moved" to another device, or "shared" for a
    # move onto another's phone. It is None if they left.
    departure: Mapped[str | None]
    phone_id: Mapped[int | None]  # for a guest: the member on whose phone they play
    handed_in: Mapped[str | None]  # the browser in which this member's phone was last handed over
    watching: Mapped[bool] = mapped_column(default=False, server_default="0")  # no seat was free
    sits_out: Mapped[bool] = mapped_column(default=False, server_default="0")  # of the next deal
    offer: Mapped[int | None]  # the seat that they are offered; in the lobby, 0 for any
    ticket_for: Mapped[int | None]  # the member who asked for the ticket, and alone is shown it
    borrowed: Mapped[bool] = mapped_column(default=False, server_default="0")  # the host's button
    asks_again_at: Mapped[float | None]  # after an objection to their request
    hosts_for: Mapped[int | None]  # for a host whose seat was moved away: the member who has it

    @property
    def has_button(self) -> bool:
        return self.host or self.borrowed

    @property
    def can_play(self) -> bool:
        """Whether there is any device on which this member could see a role."""
        return bool(self.person_id or self.bot or self.phone_id)


class GameRow(Base):
    """A game's state, and the few facts that are looked up without reading it."""

    __tablename__ = "games"
    __table_args__ = (UniqueConstraint("room_id", "number"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    room_id: Mapped[int] = mapped_column(owned_by("rooms.id"))
    number: Mapped[int]
    host_id: Mapped[int] = mapped_column(owned_by("members.id"), index=True)
    dealt_at: Mapped[float]
    due: Mapped[float | None] = mapped_column(index=True)
    outcome: Mapped[str | None]
    state: Mapped[str]
    bots_due: Mapped[float | None] = mapped_column(index=True)  # when the bots next think
    seed: Mapped[int] = mapped_column(default=0, server_default="0")  # for the bots' random choices
    hurried: Mapped[bool] = mapped_column(default=False, server_default="0")  # bots do not pause


class SeatRow(Base):
    """One holder of a seat, under their real name and with their profile frozen (§22)."""

    __tablename__ = "seats"

    game_id: Mapped[int] = mapped_column(owned_by("games.id"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    member_id: Mapped[int] = mapped_column(owned_by("members.id"), index=True)
    name: Mapped[str]
    profile: Mapped[Profile] = mapped_column(Json(Profile))
    status: Mapped[str | None]  # this and `won` are filled in when the game ends
    won: Mapped[bool] = mapped_column(default=False)
    # How many had held the seat before. Only its last holder gets a status or a win.
    holder: Mapped[int] = mapped_column(primary_key=True, server_default="0")


class Reader(Base):
    """A person who may still read their private chats of a past game."""

    __tablename__ = "readers"

    game_id: Mapped[int] = mapped_column(owned_by("games.id"), primary_key=True)
    person_id: Mapped[int] = mapped_column(owned_by("people.id"), primary_key=True, index=True)
    seat: Mapped[int]  # 0 for the referee
    member_id: Mapped[int] = mapped_column(owned_by("members.id"), index=True)


class EventRow(Base):
    __tablename__ = "events"
    __table_args__ = (Index(None, "game_id", "audience", "turn", "kind"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    game_id: Mapped[int] = mapped_column(owned_by("games.id"))
    audience: Mapped[str]
    turn: Mapped[int]
    kind: Mapped[str]
    body: Mapped[str]


class Post(Base):
    """Numbered within its own chat, so that a gap cannot show that another chat is active."""

    __tablename__ = "posts"
    __table_args__ = (Index(None, "game_id", "channel", "seat", "number"),)

    game_id: Mapped[int] = mapped_column(owned_by("games.id"), primary_key=True)
    channel: Mapped[str] = mapped_column(primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    seat: Mapped[int]  # 0 for the host, and for a watcher after the end
    author: Mapped[str]  # empty for the host
    text: Mapped[str]
    at: Mapped[float]
    hidden: Mapped[bool] = mapped_column(default=False)


class ReadMark(Base):
    __tablename__ = "read_marks"

    game_id: Mapped[int] = mapped_column(owned_by("games.id"), primary_key=True)
    member_id: Mapped[int] = mapped_column(owned_by("members.id"), primary_key=True)
    channel: Mapped[str] = mapped_column(primary_key=True)
    number: Mapped[int]


class Unsent(Base):
    """What a person has typed into a form. The text is empty once the form has been accepted."""

    __tablename__ = "unsent"

    room_id: Mapped[int] = mapped_column(owned_by("rooms.id"), primary_key=True)
    person_id: Mapped[int] = mapped_column(owned_by("people.id"), primary_key=True, index=True)
    place: Mapped[str] = mapped_column(primary_key=True)
    version: Mapped[int]
    text: Mapped[str]


class Picture(Base):
    __tablename__ = "pictures"

    token: Mapped[str] = mapped_column(primary_key=True)
    room_id: Mapped[int] = mapped_column(owned_by("rooms.id"), index=True)
    data: Mapped[bytes]


class Subscription(Base):
    """One browser's address for Web Push, for one room."""

    __tablename__ = "subscriptions"

    member_id: Mapped[int] = mapped_column(owned_by("members.id"), primary_key=True)
    endpoint: Mapped[str]
    p256dh: Mapped[str]
    auth: Mapped[str]
    site: Mapped[str]  # push services want to know who is sending
    language: Mapped[str]


class Receipt(Base):
    """Proof that a form has acted, and the answer that it got."""

    __tablename__ = "receipts"

    browser: Mapped[str] = mapped_column(primary_key=True)
    key: Mapped[str] = mapped_column(primary_key=True)
    digest: Mapped[str]  # of the form's fields
    address: Mapped[str]  # where it led, or empty for the page that it was on
    # Whom the form signed in, if anyone.
    person_id: Mapped[int | None] = mapped_column(owned_by("people.id"), index=True)
    room_id: Mapped[int | None] = mapped_column(owned_by("rooms.id"), index=True)
    at: Mapped[float] = mapped_column(index=True)
