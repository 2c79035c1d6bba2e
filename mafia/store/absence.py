"""Noticing that a playing host has gone, and lending their button to another player."""

from math import inf

from sqlalchemy import select

from mafia.rules import require
from mafia.rules.commands import HostAway, Lend
from mafia.store import rooms, tickets
from mafia.store.change import Change, changing
from mafia.store.database import db
from mafia.store.models import Room


def unseen_since(moment: float) -> list[int]:
    return list(db.session.scalars(select(Room.id).where(Room.host_seen_at <= moment)))


def record(room_id: int, seen_at: float | None, unless_seen_after: float = inf) -> None:
    """Store when the host was last seen or, if `seen_at` is None, that they have gone."""
    with changing(room_id) as change:
        room, game = change.room, change.game
        if (room.host_seen_at or 0) > unless_seen_after:
            return
        if not (game and change.running and not game.settings.referee):
            room.host_seen_at = None
            return
        room.host_seen_at = seen_at
        if game.host_gone != (seen_at is None):
            if game.deputy:
                _change_hands(change)
            change.play(HostAway(gone=seen_at is None))
            change.announce()


def lend(change: Change, seat: int, to: int) -> None:
    """Back a player to borrow the button: oneself, or someone who has already volunteered.

    If anyone could be named, the refusal for naming the host would show which mask they wear.
    """
    require(to in (seat, *require(change.game, "no_game").backing.values()), "not_a_volunteer")
    lenders = tuple(player.seat or 0 for player in tickets.approvers(change.room.id))
    change.play(Lend(seat, to, lenders))
    if any(event.kind == "button_lent" for event in change.events):
        _change_hands(change)
    change.announce()


def _change_hands(change: Change) -> None:
    """Cancel the seat codes and the request that were made for whoever had the button so far."""
    change.drop_request()
    for place in rooms.members(change.room.id):
        if place.seat and (place.ticket_replaces or not place.person_id):
            place.ticket = None
