"""Getting a seat back in another browser. Opening a link spends nothing: only its button does."""

from flask import Blueprint, redirect, request
from flask.typing import ResponseReturnValue

from mafia.rules import require
from mafia.store import names, rooms, tickets
from mafia.store.change import changing
from mafia.web import access, address, forms, rates
from mafia.web.access import Who, open_to
from mafia.web.pages import render
from mafia.web.routes.home import CodeForm

pages = Blueprint("recovery", __name__)


@pages.get("/recover")
@open_to(Who.ANYONE)
def show() -> str:
    person = access.person_id()
    return render(
        "recovery/show.html",
        code=request.args.get("code", "")[: forms.LINE],
        own_code=rooms.person(person).recovery_code if person else None,
        site=address.site(),
    )


@pages.post("/recover")
@open_to(Who.ANYONE)
def recover() -> ResponseReturnValue:
    code = names.clean_code(forms.read(CodeForm).code.data)
    owner, ticket = tickets.owner_of(code), tickets.place_of(code)
    rates.guess(right=bool(owner or ticket))
    if owner:
        access.sign_in(owner)
        theirs = rooms.of_person(owner.id)
        return redirect(f"/r/{theirs[0][0]}" if len(theirs) == 1 else "/", 303)
    place, room = require(ticket, "wrong_code")
    if place.ticket_replaces:
        return redirect(f"/r/{room.code}/seat?code={code}", 303)
    with changing(room.id) as change:
        person = rooms.person(access.person_id())
        tickets.redeem(change, code, person)
    access.sign_in(person)
    return redirect(f"/r/{room.code}", 303)
