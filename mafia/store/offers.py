"""Seats that change hands: given up, offered to a watcher, or passed to a replacement (§36)."""

from mafia import rules
from mafia.rules import NOBODY, REFEREE, require
from mafia.rules.commands import Replace
from mafia.store import games, history, members, posts, sign_ups
from mafia.store.change import Change
from mafia.store.disk.models import Member


def make(change: Change, newcomer: Member, seat: int) -> None:
    """Offer a free seat: in the lobby any, and in a game that of a removed player."""
    if change.game:
        # The referee gets any refusal now. To a dead player it would tell the seat's team.
        require(change.game.seat(seat).fate == "removed", "no_free_seat")
        require(newcomer.person_id, "no_such_player")
        rules.apply(change.game, _replacement(change, seat, newcomer), change.now, change.rng)
        for other in [member for member in change.members if member.offer == seat]:
            set_offer(change, other, None)
        set_offer(change, newcomer, seat)
    elif newcomer.offer is None:
        require(newcomer.watching, "no_such_player")
        require(sign_ups.free_seats(change.room, change.members), "no_free_seat")
        newcomer.watching = bool(newcomer.person_id)  # a bot or a guest cannot answer, and sits
        set_offer(change, newcomer, NOBODY if newcomer.watching else None)


def set_offer(change: Change, member: Member, seat: int | None) -> None:
    """In a game, only the referee and the member are told: an offer to the dead reveals a team."""
    member.offer = seat
    change.woken |= {REFEREE, members.audience(member.person_id)}
    if not change.game:
        change.announce()


def accept(change: Change, seat: int) -> None:
    """Take a seat. In the lobby, a watcher's guests sit down too, as far as there are seats."""
    me = change.me
    require(me.offer == seat, "no_offer")
    if seat:
        require(change.dealt.seat(seat).fate == "removed", "no_offer")
        hand_seat_on(change, seat)
    else:
        set_offer(change, me, None)
        free = require(sign_ups.free_seats(change.room, change.members), "no_free_seat")
        guests = [m for m in change.members if m.phone_id == me.id and not m.watching]
        for place, member in enumerate([me, *guests]):
            member.watching = place >= free


def sit_out(change: Change, out: bool) -> None:
    """Give up one's seat in the next game, or take it back unless it has gone to somebody else."""
    me = change.me
    require(not change.running, "stale_form")
    require(sign_ups.may_sit_out(me, change.members), "cannot_sit_out")
    me.watching = me.sits_out and not (out or sign_ups.free_seats(change.room, change.members))
    me.sits_out, me.borrowed = out, me.borrowed and not out  # only a player holds the button
    members.regroup(change)  # where seats have no limit, this ends the watching


def _replacement(change: Change, seat: int, newcomer: Member) -> Replace:
    """The command that gives a seat to this member, who may have held another in this game.

    Anyone else who took part in it, such as a former referee, knows too much.
    """
    require(not newcomer.host, "already_seated")
    # Leaving the room and joining it again does not make a player new to this game.
    seats = history.seats(change.game_id).values()
    held = newcomer.seat or next((r.number for r in seats if r.member_id == newcomer.id), None)
    require(held or not newcomer.took_part_as, "cannot_return", 36)
    return Replace(seat, games.as_player(newcomer), returning=held)


def hand_seat_on(change: Change, seat: int) -> None:
    """Give a seat to the asker: in the game, among the room's members, and in the game's record."""
    change.apply(_replacement(change, seat, change.me))
    if former := members.holder(change, seat):
        members.vacate(former, "replaced")
    games.seat(change, change.me, seat, holder=len(change.dealt.seat(seat).former))
    posts.start_afresh(change.game_id, change.me, seat)
    members.regroup(change)
