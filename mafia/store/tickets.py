"""Ways back into a seat: a person's own recovery code, and one-time codes for a single place."""

from sqlalchemy import select

from mafia.rules import penalties, require
from mafia.rules.commands import Replace, Reseat
from mafia.store import games, names, record, rooms
from mafia.store.change import Change
from mafia.store.database import db
from mafia.store.models import Member, Person, Room


def owner_of(recovery_code: str) -> Person | None:
    return db.session.scalar(select(Person).filter_by(recovery_code=recovery_code))


def place_of(ticket: str) -> tuple[Member, Room] | None:
    query = select(Member, Room).join(Room).where(Member.ticket == ticket, Member.present)
    found = db.session.execute(query).first()
    return (found[0], found[1]) if found else None


def request(change: Change, place: Member, replace: bool) -> None:
    """A code opens a role, so mid-game a host who is no referee needs a player's approval."""
    game = change.game
    require(not place.host and (replace or not place.bot), "no_code_for_them")
    require(place.seat or not (game or replace), "no_code_for_them")
    if game and replace:
        require(penalties.replacement_is_open(game), "replacement_closed", 36)
        game.living_seat(place.seat or 0, 36)
    if game and change.running and not game.settings.referee:
        change.room.asked_seat, change.room.asked_to_replace = place.seat, replace
    else:
        _issue(change, place, replace)
    change.announce()


def answer(change: Change, seat: int, replace: bool, approve: bool) -> None:
    room = change.room
    require((room.asked_seat, room.asked_to_replace) == (seat, replace), "nothing_to_approve")
    room.asked_seat = None
    if approve:
        place = require(rooms.holder(room.id, seat), "no_such_player")
        _issue(change, place, replace)
    change.announce()


def _issue(change: Change, place: Member, replace: bool) -> None:
    mint(place, replace)
    if not replace:
        place.person_id = None
        rooms.unsubscribe(place)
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


def redeem(change: Change, ticket: str, someone: Person) -> None:
    """Move a place to this browser. A place that it took meanwhile, to watch from, is dropped."""
    place = _spend(ticket, change.room, replace=False)
    other = rooms.former_place(change.room.id, someone.id)
    if other and other is not place:
        require(not (other.host or (other.part and change.running)), "already_seated")
        rooms.vacate(other)
        other.person_id = None
        db.session.flush()
    place.person_id = someone.id
    rooms.unsubscribe(place)
    change.announce()


def replace(change: Change, ticket: str, newcomer: Member) -> None:
    """The newcomer inherits the seat, and its former holder is out of the room (§36)."""
    former = _spend(ticket, change.room, replace=True)
    seat = require(former.seat, "wrong_code")
    require(not newcomer.host, "already_seated")
    # Leaving the room and joining it again does not make a player new to this game.
    seats = record.seats(require(change.row, "no_game").id).values()
    held = next((row.number for row in seats if row.member_id == newcomer.id), None)
    require(held or not newcomer.part, "cannot_return", 36)
    change.play(Replace(seat, games.as_player(newcomer), returning=newcomer.seat or held))
    rooms.vacate(former)
    games.seat(change, newcomer, seat)
    change.announce()
