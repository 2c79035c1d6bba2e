"""A seat that is given up for one game, or is offered to a watcher by the host or the referee."""

from flask import Blueprint, abort, redirect
from wtforms import BooleanField

from mafia.rules import NOBODY, require
from mafia.store import members, offers
from mafia.store.change import Change
from mafia.web import forms
from mafia.web.gate import open_to
from mafia.web.pages import render
from mafia.web.text.language import N_
from mafia.web.visits import Who, visit
from mafia.web.writing import as_member, changes

routes = Blueprint("offers", __name__)


@routes.post("/offer")
@changes(
    Who.HOST, member=forms.member_id(), seat=forms.Seat(default=NOBODY), withdraw=BooleanField()
)
def offer(change: Change, member: int, seat: int, withdraw: bool) -> None:
    require(not change.game or visit().is_(Who.REFEREE), "referee_only", 36)
    if withdraw:
        offers.set_offer(change, members.by_id(change, member), None)
    else:
        offers.make(change, members.by_id(change, member), seat)


@routes.get("/offer")
@open_to(Who.MEMBER)
def show() -> str:
    """The page on which a newcomer to a running game fills in a profile and takes the seat."""
    seat, (_game_id, view) = visit().me.offer, visit().playing()
    if seat not in view.refillable:
        abort(redirect(visit().home, 303))
    return render("people/seat.html", offered=True, seat=seat)


@routes.post("/offer/answer")
@changes(Who.MEMBER, as_member, seat=forms.Seat(default=NOBODY), decline=BooleanField())
def answer(change: Change, seat: int, decline: bool) -> str:
    """Take or decline an offer. It outlasts phases, so the form's stamp is not checked."""
    if decline:
        offers.set_offer(change, change.me, None)
    else:
        offers.accept(change, seat)
    return visit().home


@routes.post("/sit-out")
@changes(Who.MEMBER, as_member, out=forms.Number(N_("Sit one out"), 0, 1))
def sit_out(change: Change, out: int) -> None:
    """The form's stamp is not checked, so a tap still counts if “Play again” overtakes it."""
    offers.sit_out(change, bool(out))
