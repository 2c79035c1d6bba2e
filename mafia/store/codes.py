"""The codes that get a person back into a room.

A recovery code is a person's own, and signs them in anywhere. A ticket is a one-time code for one
member. As a seat code it moves that member to another browser, and as a replacement link it gives
their seat to someone else.
"""

import secrets
from contextlib import suppress
from itertools import permutations
from math import inf

from sqlalchemy import CompoundSelect, exists, select, union

from mafia.rules import Refusal, require
from mafia.rules.commands import MoveSeat
from mafia.rules.hosting import replacements
from mafia.store import history, members, names, offers, receipts, rooms, subscriptions, unsent
from mafia.store.change import Change, changing, world
from mafia.store.disk.database import db, writing
from mafia.store.disk.models import FormerCode, GameRow, Member, Person, Receipt, Room


def of_room(room: Room) -> list[str]:
    """What an export must not hold: a room's codes, old and new, and those of its members."""
    theirs: CompoundSelect[str] = union(
        select(FormerCode.code).filter_by(room_id=room.id),
        select(Member.ticket).filter_by(room_id=room.id).where(Member.ticket.is_not(None)),
        select(Person.recovery_code).join(Member).filter_by(room_id=room.id),
    )
    return [room.code, *db.session.scalars(theirs)]


# Recovery codes


def owner_of(recovery_code: str) -> Person | None:
    return db.session.scalar(select(Person).filter_by(recovery_code=recovery_code))


def renew(person_id: int, receipt: Receipt | None) -> Person:
    """Replace a person's recovery code, and sign out every browser that may have seen the old."""
    with writing(), receipts.once(receipt, world().now()):
        person = rooms.person(person_id)
        person.recovery_code = names.new_code(names.PRIVATE_CODE)
        person.token = secrets.token_urlsafe(24)
        receipts.forget_sign_ins(person)
        for member in db.session.scalars(select(Member).filter_by(person_id=person.id)):
            subscriptions.end(member)
    return person


def drop_stand_ins(stand_in: int, owner: int) -> None:
    """Remove the duplicates of a person who joined their rooms anew before using their code."""
    theirs = select(Member.room_id).filter_by(person_id=owner, present=True)
    shared = select(Member.room_id).filter_by(person_id=stand_in, present=True, host=False)
    for room_id in db.session.scalars(shared.where(Member.room_id.in_(theirs))).all():
        # A room whose game is damaged refuses, and must not stop the recovery.
        with suppress(Refusal), changing(room_id, stand_in) as change:
            member, host = change.me, members.host(change)
            if host.hosts_for == member.id and host.person_id == owner:
                _reunite(change, host, member, owner)
            elif not member.host and not (member.seat and change.running):
                members.dismiss(change, member)


# Tickets


def mint(member: Member, replace: bool = False, shown_to: Member | None = None) -> str:
    """Make a member's one-time code. One made for the server's owner is shown on no page."""
    member.ticket, member.ticket_replaces = names.new_code(names.PRIVATE_CODE), replace
    member.ticket_for = shown_to.id if shown_to else None
    return member.ticket


def cancel(change: Change, member: Member) -> None:
    require(member.ticket and member.ticket_for == change.me.id, "nothing_to_cancel")
    member.ticket = None
    change.announce()


def member_of(ticket: str) -> tuple[Member, Room] | None:
    query = select(Member, Room).join(Room).where(Member.ticket == ticket, Member.present)
    return db.session.execute(query).first()


def _spend(ticket: str, room: Room, replace: bool) -> Member:
    member, its_room = require(member_of(ticket), "wrong_code")
    require(its_room is room and member.ticket_replaces == replace, "wrong_code")
    member.ticket = None
    return member


def redeem(change: Change, ticket: str, someone: Person) -> None:
    """Move the ticket's member to this person. A member that they made meanwhile is dropped."""
    member = _spend(ticket, change.room, replace=False)
    if change.running and member.seat and member.person_id != someone.id:
        change.apply(MoveSeat(member.seat))
    other = members.former_member(change.room.id, someone.id)
    for host, player in permutations(filter(None, (member, other)), 2):
        if host.host and host.hosts_for == player.id and player.present:
            _reunite(change, host, player, someone.id)
            return
    if other and other is not member:
        require(can_be_given_up(other, change.running), "already_seated")
        members.vacate(other)
        other.person_id = None
        db.session.flush()
    if other is not member:
        history.follow(member, members.host(change), someone.id)
        if member.ticket_for in (None, member.id):  # no host is giving this place to anyone else
            unsent.follow(member, someone.id)
        members.sign_out(member)
        member.person_id, member.phone_id = someone.id, None
    if member.host:
        change.publish("host_moved", name=member.name)
        change.room.host_news = None if change.game else "host_moved"
    members.regroup(change)


def can_be_given_up(member: Member, running: bool) -> bool:
    """Whether a browser may abandon this member for the one that a seat code opens."""
    return not (member.host or (running and member.took_part_as in ("player", "referee")))


def _reunite(change: Change, host: Member, player: Member, person_id: int) -> None:
    """Give one person both the hosting and the seat that was moved away from it."""
    for member in (player, host):
        if member.person_id != person_id:
            members.sign_out(member)
    members.vacate(host)
    host.person_id, host.host = None, False
    db.session.flush()
    player.person_id, player.phone_id, player.host, player.ticket = person_id, None, True, None
    members.end_loan(change.room)
    members.regroup(change)


def take_seat(change: Change, ticket: str) -> None:
    """Give the ticket's seat to the asker, and take its holder out of the room (§36)."""
    former = _spend(ticket, change.room, replace=True)
    seat = require(former.seat, "wrong_code")
    replacements.check_replaceable(change.dealt, seat)
    offers.hand_seat_on(change, seat)


# For the server's owner


def rooms_in_play(or_changed_since: float = inf) -> list[Room]:
    """The rooms with a game running. Practice is left out, since it is often just abandoned."""
    running = exists().where(GameRow.room_id == Room.id, GameRow.outcome.is_(None))
    query = select(Room).where(running | (Room.active_at > or_changed_since), ~Room.practice)
    return list(db.session.scalars(query.order_by(Room.active_at)))


def links(room_id: int, site: str, everyone: bool) -> list[tuple[str, str]]:
    """The name and a one-time link of the host, or of each member who has a device.

    Nobody is signed out until their link is used, and no page shows these links.
    """
    with changing(room_id) as change:
        return [
            (member.name, f"{site}/recover?code={mint(member)}")
            for member in change.members
            if member.host or (everyone and member.person_id)
        ]
