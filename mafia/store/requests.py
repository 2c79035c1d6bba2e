"""Asking for the host's button or for a seat's move, and objecting.

Everyone in the room is shown a request. Those who may answer it approve or object, and silence is
consent once its wait is over, unless a third device could have answered. A request that has lost
its sense, as when its asker has left, is simply no longer open.
"""

from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from msgspec.structs import replace

from mafia.rules import Game, Refusal, require
from mafia.rules.commands import Resume
from mafia.rules.settings import DAY, MINUTE
from mafia.store import members, moves
from mafia.store.change import Change, present
from mafia.store.disk.models import Member, Move, Request, Room

WAIT, SLOW_WAIT = MINUTE, DAY
WAIT_AFTER_OBJECTION = 2 * MINUTE


@dataclass
class OpenRequest:
    """A request, with the members whom it concerns."""

    stored: Request
    asker: Member
    subject: Member
    phone: Member | None
    answerers: list[Member]

    @property
    def for_button(self) -> bool:
        return self.stored.kind == "button"

    @property
    def third_devices(self) -> list[Member]:
        """Those who may answer a move, on neither the asker's device nor the moved player's."""
        moved = self.subject.phone_id or self.subject.id
        return [] if self.for_button else [m for m in self.answerers if m.id != moved]

    def may_answer(self, member: Member | None) -> bool:
        answerers = self.third_devices if self.stored.contested else self.answerers
        return member is not None and member.id in (each.id for each in answerers)


def plays(room: Room, game: Game | None, member: Member) -> bool:
    """Whether a member may ask for the button, or hold it: a player, while the host plays."""
    seated = (member.seat if game else not member.watching) and not member.sits_out
    return bool(seated and member.person_id and not room.setup.settings.referee)


def _examine(room: Room, game: Game | None, request: Request) -> OpenRequest:
    """Find a request's members, or refuse it if it could not be granted now."""
    require(request.game == room.game_number, "request_closed")
    by_id = {member.id: member for member in present(room.id)}
    asker = require(by_id.get(request.asker), "no_such_player")
    subject = require(by_id.get(request.subject), "no_such_player")
    phone = by_id.get(request.phone or 0)
    if request.kind == "button":
        require(plays(room, game, asker) and not asker.has_button, "not_yours_to_ask")
        require(plays(room, game, subject), "cannot_hold_button")
        answerers = [member for member in by_id.values() if member.host]
    else:
        moves.check(room, game, asker, subject, request.kind, phone)
        answerers = [m for m in by_id.values() if m.seat and m.person_id and m is not asker]
    return OpenRequest(request, asker, subject, phone, answerers)


def open_in(room: Room, game: Game | None) -> list[OpenRequest]:
    found = []
    for request in room.requests:
        with suppress(Refusal):
            found.append(_examine(room, game, request))
    return found


def _keep(change: Change, requests: list[Request]) -> None:
    change.room.requests = requests
    change.room.due = min((request.until for request in requests), default=None)
    change.announce()


def ask_for_button(change: Change, seat: int) -> None:
    """Ask that this seat's device hold the button. With no seat, it is the asker's own."""
    holder = require(members.holder(change, seat), "no_such_player") if seat else change.me
    _ask(change, _request(change, "button", holder.phone_id or holder.id, seat))


def ask_to_move(change: Change, subject: Member, move: Move, phone: Member | None = None) -> None:
    """Move a member. A move opens a role, so a playing host has to ask the other players first."""
    request = _request(change, move, subject.id, subject.seat, phone)
    reveals = change.running and subject.seat and not change.room.setup.settings.referee
    if reveals and request.answerers:
        _ask(change, request)
    else:
        moves.make(change, change.me, subject, move, phone)


def _request(
    change: Change,
    kind: Literal["button"] | Move,
    subject: int,
    seat: int | None,
    phone: Member | None = None,
) -> OpenRequest:
    room = change.room
    until = change.now + (SLOW_WAIT if room.setup.settings.is_slow else WAIT)
    key = f"{kind}-{seat or 0}-{phone.seat if phone else 0}-{until * 1000:.0f}"
    onto = phone.id if phone else None
    stored = Request(kind, key, room.game_number, change.me.id, subject, until, onto)
    return _examine(room, change.game, stored)


def _ask(change: Change, new: OpenRequest) -> None:
    waiting = open_in(change.room, change.game)
    require(all(each.for_button != new.for_button for each in waiting), "request_waiting")
    require((new.asker.asks_again_at or 0) <= change.now, "objected_to")
    _keep(change, [each.stored for each in (*waiting, new)])


def _close(change: Change, key: str) -> OpenRequest | None:
    """Take a request off the room's list, and return it if it was still open."""
    named = [each for each in open_in(change.room, change.game) if each.stored.key == key]
    _keep(change, [each for each in change.room.requests if each.key != key])
    return named[0] if named else None


def approve(change: Change, key: str) -> None:
    request = require(_close(change, key), "request_closed")
    require(request.may_answer(change.me), "not_yours_to_answer")
    _grant(change, request)


def object_to(change: Change, key: str) -> None:
    """The moved player's objection yields to a third device, so a stolen seat can be taken back."""
    request = require(_close(change, key), "request_closed")
    require(request.may_answer(change.me), "not_yours_to_answer")
    request.asker.asks_again_at = change.now + WAIT_AFTER_OBJECTION
    if request.third_devices and change.me not in request.third_devices:
        _keep(change, [*change.room.requests, replace(request.stored, contested=True)])
    else:
        _report(change, request, "request_declined")


def withdraw(change: Change, key: str) -> None:
    request = require(_close(change, key), "request_closed")
    require(request.asker is change.me, "not_yours_to_answer")
    _report(change, request, "request_cancelled")


def _report(change: Change, request: OpenRequest, kind: str) -> None:
    if not request.for_button:
        change.publish(kind, seat=request.subject.seat)


def _grant(change: Change, request: OpenRequest) -> None:
    if request.stored.kind != "button":
        moves.make(change, request.asker, request.subject, request.stored.kind, request.phone)
        return
    members.end_loan(change.room)
    request.subject.borrowed = True
    change.publish("button_lent", seat=request.subject.seat)
    if change.game and change.game.paused_at:  # the borrower has no way to end a pause
        change.apply(Resume())


def take_button_back(change: Change) -> None:
    """Call it at each tap on the button. If the host made the tap, any loan ends."""
    if change.me.host and members.end_loan(change.room):
        change.publish("host_returned")


def decide_overdue(change: Change) -> None:
    """Decide each request whose wait is over. The first may take the sense out of the second."""
    for stored in [each for each in change.room.requests if each.until <= change.now]:
        request = _close(change, stored.key)
        if request and (request.third_devices or stored.contested):
            _report(change, request, "request_lapsed")
        elif request:
            _grant(change, request)
