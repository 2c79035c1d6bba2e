"""A free seat, offered to a watcher: in the lobby by the host, and in a game by its referee."""

from flask import Blueprint, abort, redirect
from flask.typing import ResponseReturnValue
from wtforms import BooleanField, Form

from mafia.rules import NOBODY, require
from mafia.store import offers, rooms, sign_ups
from mafia.web import forms, sendings
from mafia.web.access import Who, acting, as_member, open_to, visit
from mafia.web.language import N_
from mafia.web.pages import back, render

pages = Blueprint("offers", __name__)


class _OfferForm(Form):
    member = forms.Number(N_("Player"), 1, forms.LARGEST_ID)
    seat = forms.Seat(default=NOBODY)
    withdraw = BooleanField()


class _AnswerForm(Form):
    seat = forms.Seat(default=NOBODY)
    decline = BooleanField()


@pages.post("/offer")
@open_to(Who.HOST)
def offer() -> ResponseReturnValue:
    form = forms.read(_OfferForm)
    require(not visit().row or visit().is_(Who.REFEREE), "referee_only", 36)
    with acting() as change:
        member = rooms.member(change.room.id, form.member.data)
        if form.withdraw.data:
            offers.withdraw(change, member)
        elif change.game:
            offers.make(change, form.seat.data, member)
        else:
            sign_ups.offer(change, rooms.members(change.room.id), member)
    return back()


@pages.get("/offer")
@open_to(Who.MEMBER)
def show() -> str:
    """The page on which a newcomer to a running game fills in a profile and takes the seat."""
    seat, (_game_id, view) = visit().me.offer, visit().playing()
    if seat not in view.refillable:
        abort(redirect(visit().home, 303))
    return render("people/seat.html", offered=True, seat=seat)


@pages.post("/offer/answer")
@open_to(Who.MEMBER)
def answer() -> ResponseReturnValue:
    """Take or decline an offer. It outlasts phases, so the form's stamp is not checked."""
    form = forms.read(_AnswerForm)
    sendings.lead_to(visit().home)
    with as_member() as change:
        me = require(change.member, "stale_form")
        if form.decline.data:
            offers.withdraw(change, me)
        elif form.seat.data:
            offers.take(change, me, form.seat.data)
        else:
            sign_ups.accept(change, rooms.members(change.room.id), me)
    return back()
