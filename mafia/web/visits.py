"""One request to one room, and what its sender is there."""

from contextlib import suppress
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from typing import cast

from flask import abort, g, redirect

from mafia import rules
from mafia.rules import Game, Refusal, View, Viewer, phones
from mafia.store.change import load, present
from mafia.store.disk.models import GameRow, Member, Room
from mafia.web import sendings


class Who(Enum):
    ANYONE = "anyone at all"
    MEMBER = "a member of the room"
    PLAYER = "whoever has a seat, alive or dead; on a shared phone, its holder"
    SEATED = "a device with a seat on it, whether or not it is handed to one now"
    LEADER = "the host, or the player who has borrowed the button"
    HOST = "the host"
    REFEREE = "the host who referees this game"


@dataclass
class Visit:
    room: Room
    row: GameRow | None
    member: Member | None

    @cached_property
    def game(self) -> Game | None:
        return load(self.row) if self.row else None

    @cached_property
    def view(self) -> View | None:
        me = self.member
        refereed = bool(me and me.took_part_as == "referee")
        viewer = Viewer(self.seat_shown, me.host, refereed, me.seat) if me else Viewer()
        return rules.view(self.game, viewer) if self.game else None

    @property
    def seat_shown(self) -> int | None:
        return seat_shown(self.member, self.game) if self.member and self.member.seat else None

    @property
    def user(self) -> Member:
        """The member who is holding the device: its owner, or a guest on a shared phone."""
        seat = self.seat_shown
        others = present(self.room.id) if seat and seat != self.me.seat else ()
        return next((member for member in others if member.seat == seat), self.me)

    @property
    def has_looked(self) -> bool:
        """Whether the asker's seat has seen every role of the running game (§38).

        A host answers for their seat even after it has been moved away from the hosting.
        """
        with suppress(Refusal):  # a room with a damaged game can still be deleted
            if (me := self.member) and self.game and not self.game.outcome:
                others = present(self.room.id) if me.hosts_for else ()
                own = {me.seat, *(m.seat for m in others if m.id == me.hosts_for)}
                return any(seat.has_looked for seat in self.game.seats if seat.number in own)
        return False

    @property
    def home(self) -> str:
        return f"/r/{self.room.code}"

    @property
    def me(self) -> Member:
        return self.member or abort(403)

    @property
    def seat(self) -> int:
        return self.seat_shown or abort(403)

    def playing(self) -> tuple[int, View]:
        """The game's id and the asker's view of it. With no game, it redirects to the lobby."""
        if not (self.row and self.view):
            abort(redirect(self.home, 303))
        return self.row.id, self.view

    def is_(self, who: Who) -> bool:
        match who, self.member:
            case _, None:
                return who is Who.ANYONE
            case Who.PLAYER, _:
                return bool(self.seat_shown)
            case Who.SEATED, _:
                return bool(self.seat_shown or (self.view and self.view.spoken_for))
            case Who.LEADER, _:
                return self.me.has_button
            case Who.HOST, _:
                return self.me.host
        return who is not Who.REFEREE or bool(self.view and self.view.desk)


def seat_shown(member: Member, game: Game | None) -> int | None:
    """The member's own seat or, on a shared phone, the one that it is handed to.

    A hand-over opens a seat in one browser, and not on its owner's other devices.
    """
    if not (game and (phone := phones.owned_by(game, member.seat))):
        return member.seat
    here = member.handed_in in (None, sendings.browser())
    return phone.holder if here and phone.holder else None


def visit() -> Visit:
    return cast(Visit, g.visit)
