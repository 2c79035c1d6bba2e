"""Who plays the next game.

An online game can limit its seats. Whoever joins later watches, until they are offered one. In any
game, a member can choose to sit out.
"""

from collections.abc import Sequence

from mafia.rules import NOBODY
from mafia.store.disk.models import Member, Room


def limit(room: Room) -> int | None:
    settings = room.setup.settings
    return settings.seats if settings.is_forum and settings.seats else None


def players(room: Room, members: Sequence[Member]) -> list[Member]:
    """Who has a seat in the next game. A guest sits out with the owner of their phone."""
    watchers = {member.id for member in members if member.watching or member.sits_out}
    return [
        member
        for member in members
        if watchers.isdisjoint((member.id, member.phone_id))
        and not (member.host and room.setup.settings.referee)
    ]


def free_seats(room: Room, members: Sequence[Member]) -> int:
    """How many seats are neither taken nor on offer. It is 0 if there is no limit."""
    offered = sum(member.offer == NOBODY for member in members)
    return max(0, (limit(room) or 0) - len(players(room, members)) - offered)


def newcomer_watches(room: Room, members: Sequence[Member]) -> bool:
    """Whether someone who joins now must watch: the seats are full, or others are waiting."""
    waiting = any(member.watching and member.person_id for member in members)
    return bool(limit(room)) and (waiting or not free_seats(room, members))


def may_sit_out(member: Member, members: Sequence[Member]) -> bool:
    """Whether they have a seat to give up, and nobody needs them or their phone."""
    has_guests = any(other.phone_id == member.id for other in members)
    return not (member.host or member.watching or member.phone_id or has_guests)


def fit(room: Room, members: Sequence[Member], first_out: Member | None = None) -> None:
    """Make watchers of the players beyond the limit, starting with the latest to join.

    Call it whenever the limit or the players may have changed.
    """
    seats = limit(room)
    for member in members:
        plays_elsewhere = any(other.id == member.hosts_for for other in members)
        member.watching = plays_elsewhere or bool(member.watching and seats and not member.host)
        member.sits_out = member.sits_out and may_sit_out(member, members)
        if member.offer == NOBODY and not member.watching:
            member.offer = None
    seated = sorted(
        players(room, members), key=lambda m: (not m.host, not m.seat, m is first_out, m.id)
    )
    for member in seated[seats:] if seats else []:
        member.watching = True
