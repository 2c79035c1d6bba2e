"""The invite link, which is also the game's page; the shared screen; and their streams."""

from typing import Any

from flask import Blueprint, Response, current_app, g, redirect, request, session
from flask.typing import ResponseReturnValue

from mafia.rules import Refusal, require
from mafia.rules.settings import MINUTE
from mafia.rules.setup import editing
from mafia.rules.setup.lineup import FEWEST_PLAYERS
from mafia.store import games, history, members, profiles, sign_ups
from mafia.store.change import present
from mafia.store.disk.models import Member, Room
from mafia.web import forms, identity, qr_codes, sendings
from mafia.web.gate import open_to
from mafia.web.live import board, feed
from mafia.web.live.hub import Listener
from mafia.web.pages import render
from mafia.web.routes import draft, game, guests
from mafia.web.routes.home import NAME
from mafia.web.site import address, rates
from mafia.web.text import language
from mafia.web.visits import Who, visit
from mafia.web.writing import signing_in

routes = Blueprint("room", __name__)


@routes.get("")
@open_to(Who.ANYONE)
def show() -> ResponseReturnValue:
    here = visit()
    if request.method == "GET" and request.path != here.home:
        return redirect(here.home, 303)
    if not here.member:
        former = members.former_member(here.room.id, identity.person_id())
        departure = former and (former.departure or "left")
        full = sign_ups.newcomer_watches(here.room, present(here.room.id))
        context = {
            "started": here.row and not here.row.outcome,
            "departure": departure,
            "full": full,
        }
        return render("lobby/join.html", view=None, **context)
    if not (here.row and here.game and here.view):
        return _lobby(here.room)
    drawn = board.Board(here.room, here.row, here.game)
    may_sit_out = here.view.outcome and sign_ups.may_sit_out(here.me, present(here.room.id))
    if here.game.settings.one_screen:
        talk = feed.latest(drawn, here.row.id, here.view)
        return render(
            "live/show.html", public=drawn.parts(), may_sit_out=may_sit_out, **talk, **game.card()
        )
    private = game.card() | draft.editor() | guests.tidings()
    return render("game/show.html", public=drawn.parts(), may_sit_out=may_sit_out, **private)


def _lobby(room: Room) -> str:
    everyone = present(room.id)
    written = room.setup.settings.clues == "written"
    return render(
        "lobby/show.html",
        members=everyone,
        seats=sign_ups.limit(room),
        free_seats=sign_ups.free_seats(room, everyone),
        may_sit_out=sign_ups.may_sit_out(visit().me, everyone),
        site=address.site(),
        alone_until=session.get("made_room_at", room.active_at) + MINUTE,
        thin=[member for member in everyone if written and profiles.is_thin(member.profile)],
        last_profiles=history.last_profiles(room.id) if written else {},
        **plan(room, everyone),
    )


def plan(room: Room, members: list[Member]) -> dict[str, Any]:
    """The next game as it would be dealt now, or why it could not be."""
    players, fault = sign_ups.players(room, members), None
    try:
        games.check_guests(room, players)
        room.setup.checked_lineup(len(players))
    except Refusal as refusal:
        fault = refusal
    lineup = room.setup.lineup(max(len(players), FEWEST_PLAYERS))
    style = editing.style_of(room.setup)
    return {"players": players, "lineup": lineup, "fault": fault, "style": style}


@routes.post("/join")
@open_to(Who.ANYONE)
def join() -> ResponseReturnValue:
    name = forms.read({"name": NAME})["name"]
    rates.spend(rates.JOINS)
    with signing_in(visit().room.id) as (change, person):
        require(change.room.code == visit().room.code, "room_is_gone")
        members.join(change, person, name)
    return sendings.back()


@routes.get("/qr.svg")
@open_to(Who.ANYONE)
def qr() -> Response:
    return Response(qr_codes.svg(address.site() + visit().home), mimetype="image/svg+xml")


@routes.get("/screen")
@open_to(Who.ANYONE)
def screen() -> str:
    """Whoever is signed in on this browser, the screen is given only what is public."""
    here = visit()
    context: dict[str, object] = {"me": None, "view": None, "say": None, "unread": {}}
    context["handed_to"] = None
    if here.row and here.game:
        context |= board.Board(here.room, here.row, here.game).for_the_screen()
    else:
        seated = [m for m in present(here.room.id) if not (m.watching or m.sits_out)]
        context |= {"members": seated, "site": address.site()}
    return render("screen/show.html", **context)


@routes.get("/stream")
@open_to(Who.MEMBER)
def stream() -> Response:
    return _listen(visit().me.person_id, identity.token())


@routes.get("/screen/stream")
@open_to(Who.ANYONE)
def screen_stream() -> Response:
    return _listen(None)


def _listen(person_id: int | None, token: str = "") -> Response:
    """Open a live stream. Only `mafia serve` can hold one; under other servers the page polls."""
    if (hub := current_app.extensions.get("hub")) and "answers_a_form" not in g:
        room, poll = visit().room, request.args.get("poll", "")[: forms.LINE]
        code, browser = language.current.get(), sendings.browser()
        listener = Listener(room.id, room.code, person_id, code, poll, token, browser)
        hub.add(listener)
        request.environ["asgi.scope"]["listener"] = listener
    return Response(status=204)
