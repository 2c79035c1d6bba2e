"""A long game's referee: moving deadlines, booking penalties, telling evenings, awarding wins."""

from typing import get_args

from flask import Blueprint, request
from flask.typing import ResponseReturnValue
from wtforms import BooleanField, Form

from mafia.rules import commands as c
from mafia.rules import require
from mafia.rules.hours import zone_of
from mafia.rules.state import Bookable, Booking
from mafia.store import pictures
from mafia.web import forms
from mafia.web.access import Who, acting, open_to, play, visit
from mafia.web.language import N_
from mafia.web.pages import back
from mafia.web.routes.setup_forms import MOST_BATCHES

pages = Blueprint("referee", __name__)


class _MomentForm(Form):
    time = forms.Moment(N_("When"))

    def moment(self) -> float:
        return self.time.in_zone(zone_of(visit().room.setup.settings))


class _EveningForm(Form):
    text = forms.Text(N_("The story of the evening"), forms.ESSAY)


class _BookingForm(Form):
    penalty = forms.OneOf(N_("Penalty"), get_args(Bookable))
    reason = forms.Text(N_("Reason"), forms.PARAGRAPH)
    cancel = BooleanField()


class _AwardForm(Form):
    reason = forms.Text(N_("Reason"), forms.PARAGRAPH)
    won = BooleanField()


@pages.post("/deadline")
@open_to(Who.REFEREE)
def deadline() -> ResponseReturnValue:
    play(c.MoveDeadline(forms.read(_MomentForm).moment()))
    return back()


@pages.post("/batches")
@open_to(Who.REFEREE)
def batches() -> ResponseReturnValue:
    """Set the times of today's batches of notes. Empty fields are skipped."""
    fields = (forms.read(_MomentForm, f"batch{n}") for n in range(MOST_BATCHES))
    play(c.SetBatches(tuple(field.moment() for field in fields if field.time.data)))
    return back()


@pages.post("/evening")
@open_to(Who.REFEREE, uploads=True)
def evening() -> ResponseReturnValue:
    text, upload = forms.read(_EveningForm).text.data, forms.picture("picture", pictures.WIDE)
    with acting() as change:
        change.play(c.TellEvening(text, pictures.keep(change.room, upload) if upload else ""))
    return back()


@pages.post("/desk/<int:seat>/book")
@open_to(Who.REFEREE)
def book(seat: int) -> ResponseReturnValue:
    form = forms.read(_BookingForm)
    numbers = require(sorted(set(request.form.getlist("number", type=int))), "choose_a_day")
    with acting() as change:
        for number in numbers:
            booking = Booking(form.penalty.data, seat, number, form.reason.data)
            change.play(c.Book(booking, form.cancel.data))
    return back()


@pages.post("/desk/<int:seat>/award")
@open_to(Who.REFEREE)
def award(seat: int) -> ResponseReturnValue:
    form = forms.read(_AwardForm)
    play(c.AwardWin(seat, form.reason.data, form.won.data))
    return back()
