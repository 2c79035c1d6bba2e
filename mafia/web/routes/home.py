"""Pages that belong to no room."""

import hmac
from collections.abc import Iterator
from contextlib import contextmanager

from flask import Blueprint, Response, abort, redirect, request, session
from flask.typing import ResponseReturnValue

from mafia.rules import ROLES, Setup, require
from mafia.rules.settings import STYLES
from mafia.store import games, members, pictures, rooms
from mafia.store.change import Change
from mafia.store.disk import database
from mafia.web import forms, identity, sendings
from mafia.web.gate import find_room, open_to
from mafia.web.pages import render
from mafia.web.site import rates
from mafia.web.site.headers import FOREVER
from mafia.web.site.instance import config
from mafia.web.text.language import N_, _
from mafia.web.visits import Who
from mafia.web.words import aliases
from mafia.web.writing import signing_in

routes = Blueprint("home", __name__)

NAME = forms.Text(N_("Your name"), forms.LINE)
CODE = forms.Text(N_("Code"), forms.LINE, required=True)


@routes.get("/")
@open_to(Who.ANYONE)
def index() -> ResponseReturnValue:
    if config().shared and (key := request.args.get("key")):
        return _let_the_owner_in(key)
    person, may_host = identity.person_id(), _is_password(session.get("key", ""))
    return render(
        "home/index.html",
        rooms=rooms.of_person(person) if person else [],
        gone=rooms.departures(person) if person else [],
        guarded=not may_host,
        closed=config().shared and not may_host,
        practice_roles=[ROLES[role] for role in games.PRACTICE_ROLES],
    )


def _is_password(typed: str) -> bool:
    password = config().room_password.strip()
    return not password or hmac.compare_digest(typed.encode(), password.encode())


def _let_the_owner_in(key: str) -> ResponseReturnValue:
    """The link that `--share` prints. Its key leaves the address bar, where friends can see it."""
    rates.guess(right=_is_password(key))
    require(_is_password(key), "owners_link_only")
    session.permanent, session["key"] = True, key
    return redirect("/", 303)


@routes.post("/rooms")
@open_to(Who.ANYONE)
def create() -> ResponseReturnValue:
    sent = forms.read({"name": NAME, "style": forms.OneOf(N_("Style"), STYLES, default="table")})
    with _new_room(sent["name"]) as change:
        games.redesign(change, Setup(STYLES[sent["style"]]))
    return sendings.back()


@routes.post("/practice")
@open_to(Who.ANYONE)
def practise() -> ResponseReturnValue:
    roles = games.PRACTICE_ROLES
    role = forms.read({"role": forms.OneOf(N_("Role"), roles, default=roles[0])})["role"]
    with _new_room(_("Rookie")) as change:
        if "live" in request.form:
            games.deal_live(change, aliases.bot_names())
        else:
            games.deal_practice(change, role, aliases.bot_names())
    return sendings.back()


@contextmanager
def _new_room(name: str) -> Iterator[Change]:
    sent = forms.read({"password": forms.Text(N_("Server password"), forms.LINE)})
    if not _is_password(session.get("key", "")):
        rates.guess(right := _is_password(sent["password"]))
        require(right or not config().shared, "owners_link_only")
        require(right, "wrong_password")
    rates.spend(rates.NEW_ROOMS)
    with signing_in(None) as (change, person):
        members.join(change, person, name).host = True
        sendings.lead_to(f"/r/{change.room.code}")
        session["made_room_at"] = change.now
        yield change


@routes.post("/find")
@open_to(Who.ANYONE)
def find() -> ResponseReturnValue:
    found = require(find_room(forms.read({"code": CODE})["code"]), "wrong_code")
    return redirect(found.home, 303)


@routes.get("/how-to-play")
@open_to(Who.ANYONE)
def how_to_play() -> str:
    return render("home/how_to_play.html")


@routes.get("/roles")
@open_to(Who.ANYONE)
def roles() -> str:
    return render("home/roles.html", roles=list(ROLES.values()))


@routes.get("/pictures/<token>")
@open_to(Who.ANYONE)
def picture(token: str) -> Response:
    """Open to anyone, so that a log exported to a forum can show it. The token is unguessable."""
    data = pictures.load(token) or abort(404)
    return Response(data, mimetype="image/webp", headers={"Cache-Control": f"private, {FOREVER}"})


@routes.get("/healthz")
@open_to(Who.ANYONE)
def healthz() -> Response:
    database.ping()
    return Response("ok\n", mimetype="text/plain")
