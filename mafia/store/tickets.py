"""Codes that get a person back into a room.

A recovery code is a person's own, and signs them in anywhere. A ticket is a one-time code for one
member. As a seat code it moves that member to another browser, and as a replacement link it gives
their seat to someone else.
"""

import secrets
from contextlib import suppress

from sqlalchemy import select

from mafia.rules import EVERYONE, Game, Refusal, penalties, require
from mafia.rules.commands import Replace, Reseat
from mafia.store import archive, games, guests, names, receipts, record, rooms
from mafia.store.change import Change, changing, world
from mafia.store.database import db, writing
from mafia.store.models import Member, Person, Receipt, Room


def owner_of(recovery_code: str) -> Person | None:
    return db.session.scalar(select(Person).filter_by(recovery_code=recovery_code))


def renew(person_id: int, receipt: Receipt | None = None) -> Person:
    """Replace a person's recovery code, and sign out every browser that may have seen the old."""
    with writing():
        receipts.check(receipt)
        person = rooms.person(person_id)
        person.recovery_code = names.new_code(names.PRIVATE_CODE)
        person.token = secrets.token_urlsafe(24)
        receipts.forget_sign_ins(person)
        for place in db.session.scalars(select(Member).filter_by(person_id=person.id)):
            rooms.unsubscribe(place)
        if receipt:
            receipt.person_id = person.id
        receipts.keep(receipt, world().now())
        db.session.commit()
    return person


def drop_stand_ins(stand_in: int, owner: int) -> None:
    """Remove the duplicates of a person who joined their rooms anew before using their code."""
    theirs = select(Member.room_id).filter_by(person_id=owner, present=True)
    shared = select(Member.room_id).filter_by(person_id=stand_in, present=True, host=False)
    for room_id in db.session.scalars(shared.where(Member.room_id.in_(theirs))).all():
        # A room whose game is damaged refuses, and must not stop the recovery.
        with suppress(Refusal), changing(room_id, stand_in) as change:
            place = change.member
            if place and not place.host and not (place.seat and change.running):
                rooms.dismiss(change, place)


def place_of(ticket: str) -> tuple[Member, Room] | None:
    query = select(Member, Room).join(Room).where(Member.ticket == ticket, Member.present)
    found = db.session.execute(query).first()
    return (found[0], found[1]) if found else None


def approvers(room_id: int) -> list[Member]:
    """The players with their own device, except the host. They approve codes and loans."""
    return [m for m in rooms.members(room_id) if m.seat and m.person_id and not m.host]


def others_can_approve(room_id: int, *interested: int | None) -> bool:
    """Whether there is an approver apart from the `interested` seats."""
    return any(member.seat not in interested for member in approvers(room_id))


def request(change: Change, place: Member, replace: bool) -> None:
    """Issue a ticket, or ask for approval first.

    A ticket reveals a seat's role, so during a game a playing host needs another player to approve.
    """
    game = change.game
    if change.member and not change.member.host:  # a borrower of the button may only move seats
        require(place.seat and place is not change.member and not replace, "no_code_for_them")
    else:
        require(not place.host, "no_code_for_them")
    require(replace or not place.bot, "no_code_for_them")
    require(place.seat or not (replace or place.part == "referee"), "no_code_for_them")
    if game and place.seat and not change.running:  # the code would open that seat's chats
        require(rooms.host(change.room.id).part == "referee", "code_after_play_again")
    if game and replace:
        penalties.check_replaceable(game, place.seat or 0)
    if game and change.running and place.seat and not game.settings.referee:
        _ask(change, place.seat, replace)
    else:
        _issue(change, place, replace)
    change.announce()


def request_phone(change: Change, place: Member, owner: Member) -> None:
    """Move a member onto another's phone, with the same approval that a ticket needs.

    If the only device that could approve is the one being left, the move is just announced. That
    phone's battery may be dead, and every later look at the seat will be public anyway.
    """
    require(place is not change.member, "not_onto_that_phone")
    guests.check_move(change, place, owner)
    game = change.game
    if game and place.seat and not game.settings.referee and _has_witness(change, game, place):
        _ask(change, place.seat, replace=False, phone=owner.seat)
        change.announce()
    else:
        guests.move(change, place, owner)


def _has_witness(change: Change, game: Game, place: Member) -> bool:
    """Whether anyone could approve this move: a third device, or a guest on the asker's phone."""
    asker = require(change.member, "stale_form")
    theirs = any(member.phone_id == asker.id for member in rooms.members(change.room.id))
    return theirs or others_can_approve(change.room.id, place.seat, game.deputy)


def _ask(change: Change, seat: int, replace: bool, phone: int | None = None) -> None:
    """Store a request for approval. With no second device, a guest approves during their turn."""
    room, game = change.room, require(change.game, "no_game")
    require(not room.asked_seat, "request_waiting")
    require(others_can_approve(room.id, game.deputy) or game.phones, "nobody_to_approve")
    room.asked_seat, room.asked_to_replace, room.asked_phone = seat, replace, phone


def answer(
    change: Change, seat: int, replace: bool, approve: bool, phone: int | None = None
) -> None:
    room = change.room
    asked = (room.asked_seat, room.asked_to_replace, room.asked_phone)
    require(asked == (seat, replace, phone), "nothing_to_approve")
    room.asked_seat = None
    if approve:
        place = require(rooms.holder(room.id, seat), "no_such_player")
        if phone:
            guests.move(change, place, require(rooms.holder(room.id, phone), "no_such_player"))
        else:
            _issue(change, place, replace)
    if replace or not approve:  # an approved move has its own announcement
        change.tell(EVERYONE, "request_approved" if approve else "request_declined", seat=seat)
    change.announce()


def cancel(change: Change, place: Member) -> None:
    """Take back the request for a seat's code, or else its unused code."""
    if place.seat and change.room.asked_seat == place.seat:
        change.room.asked_seat = None
        change.tell(EVERYONE, "request_cancelled", seat=place.seat)
    else:
        require(place.ticket and not place.host, "nothing_to_cancel")
        place.ticket = None
    change.announce()


def _issue(change: Change, place: Member, replace: bool) -> None:
    mint(place, replace)
    if not replace:
        rooms.sign_out(place)
        if place.seat:
            change.play(Reseat(place.seat))


def mint(place: Member, replace: bool = False) -> str:
    place.ticket, place.ticket_replaces = names.new_code(names.PRIVATE_CODE), replace
    return place.ticket


def _spend(ticket: str, room: Room, replace: bool) -> Member:
    place, its_room = require(place_of(ticket), "wrong_code")
    require(its_room is room and place.ticket_replaces == replace, "wrong_code")
    place.ticket = None
    return place


def can_be_given_up(place: Member, running: bool) -> bool:
    """Whether a browser may abandon this member for the one that a seat code opens."""
    return not (place.host or (running and place.part in ("player", "referee")))


def redeem(change: Change, ticket: str, someone: Person) -> None:
    """Move the ticket's member to this person. A member that they made meanwhile is dropped."""
    place = _spend(ticket, change.room, replace=False)
    other = rooms.former_place(change.room.id, someone.id)
    if other and other is not place:
        require(can_be_given_up(other, change.running), "already_seated")
        rooms.vacate(other)
        other.person_id = None
        db.session.flush()
    if other is not place:
        archive.follow(place, rooms.host(change.room.id), someone.id)
        rooms.sign_out(place)
        place.person_id, place.phone_id = someone.id, None
        rooms.tell_phones(change)
    if place.host:
        change.tell(EVERYONE, "host_moved", name=place.name)
        change.room.host_news = None if change.game else "host_moved"
    change.announce()


def replace(change: Change, ticket: str, newcomer: Member) -> None:
    """Give the ticket's seat to the newcomer, and take its holder out of the room (§36)."""
    former = _spend(ticket, change.room, replace=True)
    seat = require(former.seat, "wrong_code")
    penalties.check_replaceable(require(change.game, "no_game"), seat)
    hand_seat_on(change, seat, newcomer)


def replacement(change: Change, seat: int, newcomer: Member) -> Replace:
    """The command that would give a seat to this member."""
    require(not newcomer.host, "already_seated")
    # Leaving the room and joining it again does not make a player new to this game.
    seats = record.seats(require(change.row, "no_game").id).values()
    held = next((row.number for row in seats if row.member_id == newcomer.id), None)
    player = games.as_player(newcomer)
    return penalties.replacement(seat, player, newcomer.seat or held, bool(newcomer.part))


def hand_seat_on(change: Change, seat: int, newcomer: Member) -> None:
    """Change who holds a seat: in the game, in the room's members, and in the game's record."""
    change.play(replacement(change, seat, newcomer))
    if former := rooms.holder(change.room.id, seat):
        rooms.vacate(former, "replaced")
    games.seat(change, newcomer, seat)
    rooms.tell_phones(change)
    change.announce()
