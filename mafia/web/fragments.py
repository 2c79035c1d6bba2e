"""Answers to htmx: the page that a form leads to, without the parts that the browser has."""

import hashlib
from urllib.parse import urlsplit

from flask import Flask, Response, g, make_response, request
from markupsafe import Markup
from werkzeug.exceptions import HTTPException

from mafia.rules import Refusal
from mafia.web import access, pages

_MOST_REDIRECTS = 3


def _part(html: Markup, name: str) -> Markup:
    """Mark a part of a page. It is sent empty if the browser has listed its hash in `HX-Parts`."""
    held = request.headers.get("HX-Parts")
    if held is None:
        return Markup('<div id="part-%s" class="part">%s</div>') % (name, html)
    lasting = str(html).replace(g.get("csrf_token", ""), "")  # the token changes every second
    digest = hashlib.blake2s(f"{name} {lasting}".encode(), digest_size=6).hexdigest()
    shell = Markup('<div id="part-%s" class="part" data-hash="%s">%s</div>')
    return shell % (name, digest, "" if digest in held.split() else html)


def _get(address: str) -> object:
    """What a GET of that address would be answered with, now that the form has done its work."""
    route, arguments = pages.match(address)
    g.here = urlsplit(address)._replace(fragment="").geturl()
    g.pop("shared_fields", None)
    try:
        access.enter(route, arguments.pop("code", None), "GET")
        return pages.call(route, arguments, address)
    except HTTPException as error:
        return error.get_response()


def _follow(redirect: Response) -> Response:
    """Draw the next page here, to save a round trip. If that fails, the browser can go there."""
    answer = redirect
    for _ in range(_MOST_REDIRECTS):
        try:
            answer = make_response(_get(answer.location))
        except (HTTPException, Refusal):
            break
        if answer.status_code != 303:
            break
    return answer if answer.status_code == 200 and answer.mimetype == "text/html" else redirect


def _answer(response: Response) -> Response:
    if not pages.is_htmx():
        return response
    if request.method == "POST" and response.status_code == 303 and "page" in request.form:
        response = _follow(response)
    if response.status_code == 200:  # scripts use it to know our pages from a proxy's
        response.headers["HX-Retarget"] = "#page"
    return response


def install(app: Flask) -> None:
    app.jinja_env.filters["part"] = _part
    app.after_request(_answer)
