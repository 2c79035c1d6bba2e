"""The one way that a room or its game changes: lock, load, settle, act, save, commit, notify."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from random import Random, SystemRandom
from typing import cast

import msgspec
from flask import current_app
from sqlalchemy import bindparam, insert, select

from mafia import rules
from mafia.rules import EVERYONE, NUDGE, Event, Game, Refusal, Setup, require
from mafia.rules.commands import Command
from mafia.rules.events import As, Play, counting, seat_audience
from mafia.store import history, log, names, receipts
from mafia.store.disk.database import db, writing
from mafia.store.disk.models import GameRow, Member, Post, Receipt, Room

# Public events that change the board alone, so nobody's private part needs fetching.
_BOARD_ONLY = (NUDGE, *counting(As.BOARD_ONLY | As.VOTE))


@dataclass
class World:
    """The clock and the dice, which tests replace, and the functions to call after each commit."""

    now: Callable[[], float] = time.time
    dice: Callable[[], Random] = SystemRandom
    observers: list[Callable[["Change"], None]] = field(default_factory=list)


def world() -> World:
    return cast(World, current_app.extensions["world"])


@dataclass
class Change:
    """A room under the write lock. `game` is None in the lobby."""

    room: Room
    row: GameRow | None
    member: Member | None
    now: float
    rng: Random
    game: Game | None = None
    before: Game | None = None  # the game as it was loaded
    events: list[Event] = field(default_factory=list)
    posts: list[Post] = field(default_factory=list)
    public: bool = False  # whether anything that everyone sees has changed
    woken: set[str] = field(default_factory=set)  # the audiences who must fetch their page again
    by_bots: bool = False

    @property
    def running(self) -> bool:
        return self.game is not None and self.game.phase != "over"

    @property
    def me(self) -> Member:
        """The member for whom the change is made. They may have left since their page was drawn."""
        return require(self.member, "stale_form")

    @property
    def members(self) -> list[Member]:
        return present(self.room.id)

    @property
    def game_id(self) -> int:
        return require(self.row, "no_game").id

    @property
    def dealt(self) -> Game:
        return require(self.game, "no_game")

    def apply(self, command: Command) -> None:
        self.take(*rules.apply(self.dealt, command, self.now, self.rng))

    def take(self, game: Game, events: list[Event]) -> None:
        self.game = game
        self.events += events
        # On one screen the board shows a voter their own vote, so they need fetch no page either.
        votes = (each for each in events if game.settings.one_screen and each.counts_as(As.VOTE))
        on_the_board = {EVERYONE, *(seat_audience(vote.args["seat"]) for vote in votes)}
        for event in events:
            self.public |= event.to == EVERYONE
            is_pushed = event.kind in _BOARD_ONLY if event.to in on_the_board else event.is_a_pick
            if not is_pushed:
                self.woken.add(event.to)

    def publish(self, kind: str, /, **args: object) -> None:
        """Give everyone news of the room, such as a change of host. A game keeps it in its log."""
        if self.game:
            play = Play(self.game, self.now, self.rng)
            play.tell(EVERYONE, kind, **args)
            self.take(self.game, play.events)
        self.announce()

    def announce(self) -> None:
        """Refresh every page, after a change to the room that is not an event of a game."""
        self.public = True
        self.woken.add(EVERYONE)


ROOM_GAME_AND_MEMBER = (
    select(Room, GameRow, Member)
    .outerjoin(GameRow, (GameRow.room_id == Room.id) & (GameRow.number == Room.game_number))
    .outerjoin(
        Member,
        (Member.room_id == Room.id) & (Member.person_id == bindparam("person")) & Member.present,
    )
)
_BY_ID = ROOM_GAME_AND_MEMBER.where(Room.id == bindparam("room"))


def present(room_id: int) -> list[Member]:
    """A room's members, in the order in which they came."""
    query = select(Member).filter_by(room_id=room_id, present=True).order_by(Member.id)
    return list(db.session.scalars(query))


def load(row: GameRow) -> Game:
    try:
        return rules.loads(row.state)
    except (msgspec.DecodeError, ValueError) as error:
        raise Refusal("game_damaged") from error


@contextmanager
def changing(
    room_id: int | None,
    person_id: int | None = None,
    receipt: Receipt | None = None,
    with_game: bool = True,
) -> Iterator[Change]:
    """Change a room, or with no id a new one. An exception, such as a Refusal, leaves no trace.

    With a receipt that is already stored, the block does not run and AlreadyDone is raised.
    `with_game=False` leaves the game unread, so that a room with a damaged one can be deleted.
    """
    with writing() as afterwards, receipts.once(receipt, now := world().now()):
        wanted = {"room": room_id or _new_room(now), "person": person_id}
        room, row, member = require(db.session.execute(_BY_ID, wanted).first(), "room_is_gone")
        change = Change(room, row, member, now, world().dice())
        if row and with_game:
            change.before = change.game = load(row)
            if row.due and row.due <= now:
                change.take(*rules.settle(change.game, now, change.rng))
        yield change
        _save(change)
        if receipt and room in db.session:  # a deleted room's receipt has to outlive it
            receipt.room_id = room.id
        afterwards.append(partial(_notify, change))


def _new_room(now: float) -> int:
    new = insert(Room).values(code=names.new_code(names.ROOM_CODE), setup=Setup(), active_at=now)
    return db.session.execute(new.returning(Room.id)).scalar_one()


def _wake_bots(change: Change, row: GameRow, game: Game) -> None:
    """Only a public change wakes the bots. Else their moves would show when somebody acted."""
    if game.outcome or not any(seat.player.bot for seat in game.living):
        row.bots_due = None
    elif change.public and not change.by_bots:
        row.bots_due = min(row.bots_due or change.now, change.now)


def _save(change: Change) -> None:
    room, row, game = change.room, change.row, change.game
    room.active_at = change.now
    room.version += change.public
    room.edition += change.public and EVERYONE in change.woken
    if row and game:
        row.state, row.due = rules.dumps(game).decode(), rules.next_due(game)
        _wake_bots(change, row, game)
        log.append(row.id, change.events)
        if game.outcome and (change.events or not row.outcome):  # a win can be awarded later
            history.close(row, game)


def _notify(change: Change) -> None:
    """Runs under the write lock, so that boards go out in order. A failure here undoes nothing."""
    for observer in world().observers:
        try:
            observer(change)
        except Exception:
            logging.getLogger(__name__).exception("A saved change could not be announced")
