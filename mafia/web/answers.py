"""Answering a form with a page, in the same request, which saves a phone a round trip."""

import hashlib
from contextlib import suppress
from urllib.parse import unquote, urlsplit

from flask import Flask, Response, current_app, g, request, session
from markupsafe import Markup
from werkzeug.exceptions import HTTPException

from mafia.rules import Refusal
from mafia.web.fields import Returned
from mafia.web.pages import is_htmx

_MOST_REDIRECTS = 3


def draw(address: str, returned: Returned | None = None) -> Response | None:
    """The page that a GET of this address leads to, or None. A `returned` form is shown on it."""
    for _ in range(_MOST_REDIRECTS):
        answer = _get(address, returned)
        if not (answer and answer.status_code == 303):
            break
        address = answer.location
    return (
        answer if answer and (answer.status_code, answer.mimetype) == (200, "text/html") else None
    )


def _get(address: str, returned: Returned | None) -> Response | None:
    """Ask as the same browser, in a context of its own."""
    app, url, signed_in = current_app, urlsplit(address), dict(session)
    asked = {"REQUEST_METHOD": "GET", "CONTENT_LENGTH": "0"}
    asked |= {"PATH_INFO": unquote(url.path, "latin-1"), "QUERY_STRING": url.query}
    with app.app_context(), app.request_context(request.environ | asked), suppress(Refusal):
        session.update(signed_in)
        g.answers_a_form, g.returned = True, returned
        try:
            return app.make_response(app.preprocess_request() or app.dispatch_request())
        except HTTPException as error:
            return app.make_response(error)
    return None


def _part(html: Markup, name: str) -> Markup:
    """Mark a part of a page. It is sent empty if the browser has listed its hash in `HX-Parts`."""
    held = request.headers.get("HX-Parts")
    if held is None:
        return Markup('<div id="part-%s" class="part">%s</div>') % (name, html)
    lasting = str(html).replace(g.get("csrf_token", ""), "")  # the token changes every second
    digest = hashlib.blake2s(f"{name} {lasting}".encode(), digest_size=6).hexdigest()
    shell = Markup('<div id="part-%s" class="part" data-hash="%s">%s</div>')
    return shell % (name, digest, "" if digest in held.split() else html)


def _answer_htmx(response: Response) -> Response:
    """If the next page cannot be drawn here, the redirect stays, and the browser goes there."""
    if response.status_code == 303 and "HX-Pushed" in request.headers:  # its stream will show it
        response = Response(status=204, headers={"HX-Retarget": "#page"})
    if is_htmx() and response.status_code == 303 and "page" in request.form:
        response = draw(response.location) or response
    if is_htmx() and response.status_code == 200:  # scripts use it to know our pages from a proxy's
        response.headers["HX-Retarget"] = "#page"
    return response


def install(app: Flask) -> None:
    app.jinja_env.filters["part"] = _part
    app.after_request(_answer_htmx)
