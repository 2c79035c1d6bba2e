"""Whether the asker may. A route is closed unless `open_to` opens it."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from flask import Flask, abort, current_app, g, redirect, request
from flask_wtf.csrf import generate_csrf, validate_csrf
from sqlalchemy.exc import OperationalError
from wtforms import ValidationError

from mafia.rules import Refusal, require
from mafia.store import bots, deadlines, names, rooms
from mafia.store.change import world
from mafia.store.disk.database import Busy
from mafia.store.disk.models import GameRow, Room
from mafia.web.identity import person_id
from mafia.web.site import rates
from mafia.web.visits import Visit, Who, visit

LARGEST_FORM = 500_000
LARGEST_UPLOAD = 32 * 2**20  # a picture at its limit, and the rest of the form

Route = TypeVar("Route", bound=Callable[..., object])

DOORS: dict[object, tuple[Who, int]] = {}  # who may use each route, and the most they may send

# All that is left to a host, or a borrower, who has seen every role: the button, the clock and
# End the game, and the page that has them (§38).
AFTER_LOOKING = {
    *("host.advance", "host.skip", "host.wait"),
    *("host.pause", "host.resume", "host.extend"),
    *("host.stop", "desk.show"),
}


def open_to(who: Who, uploads: bool = False) -> Callable[[Route], Route]:
    def register(route: Route) -> Route:
        DOORS[route] = who, LARGEST_UPLOAD if uploads else LARGEST_FORM
        return route

    return register


def find_room(typed_code: str) -> Visit | None:
    """Wrong codes are counted, and past the limit only a room's own members still get in."""
    code = names.clean_code(typed_code)
    found = rooms.find(code, person_id())
    if not (found and found[2]):
        rates.check_guesses()  # past the limit, nobody learns that a code works, or once did
    if not found:
        rooms.refuse_if_gone(code)
        rates.guess(right=False)
    elif _catch_up(found[0], found[1]):
        found = rooms.find(found[0].code, person_id())
    return Visit(*found) if found else None


def _catch_up(room: Room, row: GameRow | None) -> bool:
    """Do what has fallen due, as the ticker would. Returns whether the room may have changed."""
    times = (room.due, row.due if row else None)
    overdue = any(due is not None and due <= world().now() for due in times)
    # Neither a form nor its answer waits for bots to think.
    may_wait = request.method == "GET" and "answers_a_form" not in g
    bots_due = may_wait and bool(row and (overdue or bots.is_due(row)))
    with suppress(Busy, OperationalError, Refusal):  # the page is shown even if this fails
        if overdue:
            deadlines.settle(room.id)
        if bots_due:
            bots.move(room.id)
    return overdue or bots_due


def _admit() -> None:
    if request.endpoint in (None, "static"):
        return
    g.began = world().now()  # before the first read, so the page holds all that was saved by then
    if code := (request.view_args or {}).pop("code", None):
        g.visit = find_room(code) or abort(404)
    who, largest = DOORS.get(current_app.view_functions[request.endpoint or ""]) or abort(403)
    if who is not Who.ANYONE and not visit().is_(who):
        _turn_away(who)
    if who in (Who.HOST, Who.LEADER) and request.endpoint not in AFTER_LOOKING:
        require(not visit().has_looked, "has_looked", 38)
    if request.method == "POST":
        _check_form(largest)


def _turn_away(wanted: Who) -> None:
    here, is_page = visit(), request.method == "GET" and not request.path.endswith("/stream")
    if is_page and (not here.member or wanted is Who.PLAYER):
        abort(redirect(here.home, 303))
    was_put_down = wanted is Who.PLAYER and here.member and here.member.seat
    require(not was_put_down, "phone_changed_hands")
    abort(403)


def _check_form(largest: int) -> None:
    if "visit" in g and visit().member:
        rate = rates.UNSENT if request.endpoint == "unsent.keep" else rates.FORMS
        rates.spend(rate, visit().me.id)
    request.max_content_length = largest  # only now, so that an unwanted upload is never parsed
    try:
        validate_csrf(request.form.get("csrf_token"))
    except ValidationError:
        # A browser that has lost its cookie needs a new secret for the form that is drawn again.
        # Another site's form also comes with no cookie, and a new one would sign its player out.
        if not request.origin or request.origin.endswith(f"://{request.host}"):
            generate_csrf()
        raise Refusal("form_expired") from None


def install(app: Flask) -> None:
    app.before_request(_admit)
