"""The referee offers a removed player's seat to a watcher, or to a player who has died (§36)."""

from mafia import rules
from mafia.rules import require
from mafia.rules.events import REFEREE
from mafia.store import rooms, tickets
from mafia.store.change import Change
from mafia.store.models import Member


def make(change: Change, seat: int, newcomer: Member) -> None:
    """Offer a seat, after trying the replacement on a copy of the game.

    The referee gets any refusal now. If a dead player got it later, it would tell them the seat's
    team.
    """
    game = require(change.game, "no_game")
    require(game.seat(seat).fate == "removed", "no_free_seat")
    require(newcomer.person_id, "no_such_player")
    command = tickets.replacement(change, seat, newcomer)
    rules.apply(game, command, change.now, change.rng)
    for member in rooms.members(change.room.id):
        if member.offer == seat:
            withdraw(change, member)
    newcomer.offer = seat
    _tell(change, newcomer)


def withdraw(change: Change, member: Member) -> None:
    member.offer = None
    _tell(change, member)


def take(change: Change, newcomer: Member, seat: int) -> None:
    game = require(change.game, "no_offer")
    require(newcomer.offer == seat and game.seat(seat).fate == "removed", "no_offer")
    tickets.hand_seat_on(change, seat, newcomer)


def _tell(change: Change, member: Member) -> None:
    """Refresh only the referee and the recipient: an offer to a dead player reveals a team."""
    change.woken.add(REFEREE)
    change.woken.add(rooms.audience(member.person_id))
    if not change.game:
        change.announce()
