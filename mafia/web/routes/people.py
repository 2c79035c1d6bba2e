"""The room's own page: who is in it, its title and link, and codes that move or pass on a seat."""

from functools import partial

from flask import Blueprint, request
from wtforms import BooleanField

from mafia.rules import NOBODY, require
from mafia.store import codes, history, members, names, requests, rooms
from mafia.store.change import Change, present
from mafia.store.disk.models import Member
from mafia.web import forms
from mafia.web.gate import open_to
from mafia.web.pages import render
from mafia.web.routes.home import CODE
from mafia.web.site import address, rates
from mafia.web.text.language import N_
from mafia.web.visits import Who, visit
from mafia.web.writing import as_member, changes

routes = Blueprint("people", __name__)

# A form names a player by seat, so that a mask is not revealed, and anyone else by member id.
WHOM: forms.Fields = {"seat": forms.Seat(default=NOBODY), "member": forms.member_id(default=0)}


def _named(change: Change, seat: int, member: int) -> Member:
    if seat:
        return require(members.holder(change, seat), "no_such_player")
    found = members.by_id(change, member)
    require(not (found.seat or _watchers_are_hidden()), "no_such_player")
    return found


def _watchers_are_hidden() -> bool:
    """Under masks, one who came or went as a seat changed hands would be tied to its mask."""
    view = visit().view
    return bool(view and view.settings.masks and not (view.outcome or view.desk))


@routes.get("/people")
@open_to(Who.MEMBER)
def show() -> str:
    room, view = visit().room, visit().view
    me, everyone = visit().me, present(room.id)
    borrowing = me.borrowed and view and not view.outcome
    seated = [m for m in everyone if m.seat not in (None, me.seat) and not (m.bot or me.host)]
    movable = [m for m in seated if borrowing or (m.ticket and m.ticket_for == me.id)]
    return render(
        "people/show.html",
        members=everyone,
        movable=sorted(movable, key=lambda member: member.seat or 0),
        unseated=[member for member in everyone if not (member.seat or _watchers_are_hidden())],
        games=history.games(room.id),
        standings=history.standings(room.id),
        site=address.site(),
    )


@routes.post("/remove")
@changes(Who.HOST, **WHOM)
def remove(change: Change, **whom: int) -> None:
    members.dismiss(change, _named(change, **whom))


@routes.post("/leave")
@changes(Who.MEMBER)
def leave(change: Change) -> str:
    members.dismiss(change, change.me)
    return "/"


@routes.post("/hand-over")
@changes(Who.HOST, **WHOM)
def make_host(change: Change, **whom: int) -> str:
    members.make_host(change, _named(change, **whom))
    return visit().home


@routes.post("/title")
@changes(Who.HOST, title=forms.Text(N_("Room title"), forms.ESSAY))  # its limit is after cleaning
def set_title(change: Change, title: str) -> None:
    change.room.title = names.clean_title(title)
    change.announce()


@routes.post("/reset-link")
@changes(Who.HOST)
def reset_link(change: Change) -> str:
    rooms.reset_link(change)
    return f"/r/{change.room.code}/people"


@routes.post("/delete")
@changes(Who.HOST, partial(as_member, with_game=False))
def delete(change: Change) -> str:
    require(change.me.host, "stale_form")
    rooms.erase(change)
    return "/"


@routes.post("/ticket")
@changes(Who.LEADER, replace=BooleanField(), **WHOM)
def ticket(change: Change, replace: bool, **whom: int) -> None:
    requests.ask_to_move(change, _named(change, **whom), "replacement" if replace else "code")


@routes.post("/share")
@changes(Who.LEADER, owner=forms.member_id(), **WHOM)
def share(change: Change, owner: int, **whom: int) -> None:
    """Move a player onto the phone of the member `owner`."""
    requests.ask_to_move(change, _named(change, **whom), "phone", members.by_id(change, owner))


@routes.post("/ticket/cancel")
@changes(Who.LEADER, **WHOM)
def cancel_ticket(change: Change, **whom: int) -> None:
    codes.cancel(change, _named(change, **whom))


@routes.get("/seat")
@open_to(Who.ANYONE)
def seat_offer() -> str:
    """A replacement link: join, fill in a profile, then take the seat (§36)."""
    code = names.clean_code(request.args.get("code", "")[: forms.LINE])
    found = codes.member_of(code)
    rates.guess(right=found is not None or not code)
    if not (found and found[1].id == visit().room.id and found[0].ticket_replaces):
        return render("people/seat.html", code=None)
    if not visit().member:
        return render("lobby/join.html", view=None, started=False)
    return render("people/seat.html", code=code, seat=found[0].seat)


@routes.post("/seat")
@changes(Who.MEMBER, as_member, code=CODE)
def take_seat(change: Change, code: str) -> str:
    ticket = names.clean_code(code)
    rates.guess(right=codes.member_of(ticket) is not None)
    codes.take_seat(change, ticket)
    return visit().home
