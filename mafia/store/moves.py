"""Moving a member: to another device by a code, onto a neighbour's phone, or out of their seat."""

from mafia.rules import Game, require
from mafia.rules.commands import AnnounceSeatCode
from mafia.rules.hosting import replacements
from mafia.store import codes, members
from mafia.store.change import Change, present
from mafia.store.disk.models import Member, Move, Room


def phones_for(member: Member, present: list[Member], in_game: bool) -> list[Member]:
    """The members onto whose phone this one can move. During a game, watchers are left out."""
    if member.bot or (not member.seat and (member.host or in_game)):
        return []
    others = [m for m in present if m.person_id and m.id not in (member.id, member.phone_id)]
    return [
        other for other in others if other.seat or other.took_part_as == "referee" or not in_game
    ]


def check(
    room: Room, game: Game | None, asker: Member, member: Member, move: Move, phone: Member | None
) -> None:
    """Refuse a move that is not this asker's to make, or that the game does not allow now."""
    running = bool(game and not game.outcome)
    as_borrower = asker.borrowed and running and member.seat and move != "replacement"
    require((asker.host or as_borrower) and member is not asker, "no_code_for_them")
    if game and member.seat and not running:  # the move would open that seat's chats
        require(move == "code" and asker.took_part_as == "referee", "code_after_play_again")
    if move == "phone":
        require(room.setup.settings.allows_guests, "no_guests")
        open_to_them = phones_for(member, present(room.id), game is not None)
        require(phone in open_to_them, "not_onto_that_phone")
    elif move == "replacement":
        seat = require(member.seat, "no_code_for_them")
        replacements.check_replaceable(require(game, "no_game"), seat)
    else:
        require(
            not member.bot and (member.seat or member.took_part_as != "referee"), "no_code_for_them"
        )


def make(change: Change, asker: Member, member: Member, move: Move, phone: Member | None) -> None:
    """Carry out a move that has been checked. Whoever holds a seat is moved in public."""
    if phone:
        _onto_phone(change, member, phone)
    elif move == "replacement":
        codes.mint(member, replace=True, shown_to=asker)
        if not change.room.setup.settings.referee:
            change.publish("request_approved", seat=member.seat)
    else:
        codes.mint(member, shown_to=asker)
        _leave_device(change, member, "moved")
        if member.seat:
            change.apply(AnnounceSeatCode(member.seat))
    members.regroup(change)


def _onto_phone(change: Change, member: Member, owner: Member) -> None:
    """Make a member a guest on `owner`'s phone. Their own guests move with them."""
    _leave_device(change, member, "shared")
    for moved in change.members:
        if moved is member or moved.phone_id == member.id:
            moved.phone_id, moved.ticket = owner.id, None


def _leave_device(change: Change, member: Member, departure: str) -> None:
    """Sign a member's device out. If it is the host's, the seat goes and the hosting stays."""
    member.borrowed = False
    left = members.sign_out(member, departure)
    if left and member.host:
        left.present, left.host, left.watching, left.hosts_for = True, True, True, member.id
        member.host, left.departure = False, None
