"""Turning every refusal and failure into a message and a status."""

from contextlib import suppress
from typing import Any

from flask import Flask, current_app, g, make_response, request
from sqlalchemy.exc import OperationalError, SQLAlchemyError
from werkzeug import Response
from werkzeug.exceptions import HTTPException

from mafia.rules import Refusal
from mafia.store import receipts, rooms
from mafia.store.disk.database import Busy
from mafia.web import answers, identity, pages, sendings, words
from mafia.web.fields import Notice, Returned
from mafia.web.text.language import _
from mafia.web.visits import Visit, Who, visit
from mafia.web.words.refusals import FAILURES, TOO_LATE

STATUS = {
    "form_expired": 400,
    "wrong_code": 404,
    "room_deleted": 404,
    "link_reset": 404,
    "game_damaged": 409,
    "past_game_damaged": 409,
    "stale_form": 409,
    "list_changed": 409,
    "changed_meanwhile": 409,
    "phone_changed_hands": 409,
    "edited_elsewhere": 409,
    "too_often": 429,
    "too_many_guesses": 429,
    "too_many_streams": 429,
}


def _answer(error: Exception) -> Response:
    """A form that has already taken effect gets its first answer again, whatever the error is.

    The repeat may fail only because the first one worked: its code is spent, or its sender has
    left.
    """
    try:
        with suppress(HTTPException, SQLAlchemyError):  # the form or the database is unreadable
            receipts.check(sendings.receipt())
    except receipts.AlreadyDone:
        if person_id := sendings.current().person_id:
            identity.sign_in(rooms.person(person_id))
        return sendings.back()
    return _refused(error) if isinstance(error, Refusal) else _failed(error)


def _refused(refusal: Refusal) -> Response:
    """Show the reason on the page that the form came from, keeping what was typed into it."""
    text = words.refusal(refusal.code, refusal.details)
    if refusal.code == "stale_form" and request.endpoint in TOO_LATE:
        text = f"{_(TOO_LATE[request.endpoint])} {text}"
    status = STATUS.get(refusal.code, 422)
    overtaken = request.endpoint in ("host.advance", "game.done")  # the stage has ended anyway
    cited = refusal.rule if "visit" in g and visit().room.setup.settings.is_forum else None
    notice = Notice(text, cited, form_is_gone=status in (404, 409) and not overtaken)
    if refusal.code == "game_damaged" and "visit" in g:
        _log_crash(refusal.__cause__)
        # Leave the game out, so that the form that deletes the room can still be drawn.
        g.visit = Visit(visit().room, None, visit().member)
        return _notice_alone(notice, status, damaged=True, may_delete=visit().is_(Who.HOST))
    if request.method == "POST" and not pages.is_htmx() and status != 429:
        for address in (sendings.origin(), visit().home if "visit" in g else "/"):
            if page := answers.draw(address, Returned(request.form, notice)):
                return make_response(page, status)
    return _notice_alone(notice, status)


def _failed(error: Exception) -> Response:
    if isinstance(error, HTTPException):
        status = error.code or 500
    else:
        status, cause = 503, getattr(error, "orig", repr(error))
        current_app.logger.error("The database is not available: %s", cause)
    text = _(FAILURES.get(status, FAILURES[400]))
    return _notice_alone(Notice(text, form_is_gone=status in (403, 404)), status)


def _notice_alone(notice: Notice, status: int, **options: bool) -> Response:
    """Show only the message. It does not read the database, which may be what is broken."""
    with suppress(HTTPException):  # the form is too large, or its sender hung up
        g.returned = Returned(request.form or request.args)  # a search is sent in the address
    context = {"notice": notice, "home": visit().home if "visit" in g else None}
    if not pages.is_htmx():
        return make_response(pages.fragment("error.html", here="/", **options, **context), status)
    response = make_response(pages.fragment("_notice.html", partial=True, **context), status)
    response.headers.update({"HX-Retarget": "#notice", "HX-Reswap": "innerHTML"})
    if request.method != "POST" and status < 500:
        response.headers["HX-Refresh"] = "true"  # they may no longer see the page that is open
    return response


def _log_crash(exc_info: Any) -> None:
    """Log a crash by its route. Flask would log the address, which is a room's invite link."""
    current_app.logger.error("%s %s failed", request.method, request.url_rule, exc_info=exc_info)


def install(app: Flask) -> None:
    app.log_exception = _log_crash  # type: ignore[method-assign]
    for kind in (receipts.AlreadyDone, Refusal, HTTPException, OperationalError, Busy, OSError):
        app.register_error_handler(kind, _answer)
