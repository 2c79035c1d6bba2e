"""Rendering. A template is given a viewer's view, and has no way to reach the game."""

from urllib.parse import parse_qsl, urlencode, urlsplit

from flask import Flask, current_app, g, request
from markupsafe import Markup

from mafia import rules
from mafia.bots import pace
from mafia.rules import View
from mafia.rules.events import As, counting, is_team
from mafia.rules.views import wake_list
from mafia.store import animals, moves, posts, requests
from mafia.web import fields, qr_codes, scenery, words
from mafia.web.site import address
from mafia.web.text import bidi, language, markdown
from mafia.web.visits import Visit, visit
from mafia.web.words.story import Narrator


def fragment(template: str, **context: object) -> Markup:
    """Render with nothing but what is passed in. It needs no request."""
    return Markup(bidi.finish(current_app.jinja_env.get_template(template).render(context)))


def render(template: str, **context: object) -> str:
    notice = fields.returned().notice
    shared = {"partial": is_htmx(), "here": fields.here(), "now": g.began, "notice": notice}
    room = _room_context(visit()) if "visit" in g else {}
    return fragment(template, **(shared | room | context))


def _room_context(here: Visit) -> dict[str, object]:
    view, me = here.view, here.member
    unread = {}
    if here.row and view and me and (chats := _chats_in_plain_sight(view)):
        reader = here.user
        unread = posts.unread(here.row.id, reader.id, chats, posts.bylines(reader, view))
    return {
        "room": here.room,
        "home": here.home,
        "me": me,
        "view": view,
        "dealt_at": here.row and here.row.dealt_at,
        "say": Narrator(view) if view else None,
        "unread": unread,
        "handed_to": here.seat_shown if view and view.phone else None,
        "is_forum": here.room.setup.settings.is_forum,
        "requests": requests.open_in(here.room, here.game),
        "has_looked": here.has_looked,
        "may_ask": me and not me.has_button and requests.plays(here.room, here.game, me),
    }


def _chats_in_plain_sight(view: View) -> list[str]:
    """The chats that get a tab and a badge. Under cover, a team's is reached from the role card."""
    if not (view.settings.is_forum or view.settings.referee):
        return []
    discreet = view.settings.cover and not view.desk
    return [channel for channel in view.channels if not (discreet and is_team(channel))]


def is_htmx() -> bool:
    return "HX-Request" in request.headers


def in_language(page: str, code: str) -> str:
    url = urlsplit(page)
    return f"{url.path}?{urlencode(dict(parse_qsl(url.query), lang=code))}"


def install(app: Flask) -> None:
    jinja = app.jinja_env
    jinja.trim_blocks = jinja.lstrip_blocks = True
    for back_door in ("g", "session", "config", "request"):
        del jinja.globals[back_door]
    jinja.globals.update(
        in_language=in_language,
        qr_code=qr_codes.svg,
        language=language.current.get,
        LANGUAGES=language.LANGUAGES,
        NOBODY=rules.NOBODY,
        reach=address.reach,
        As=As,
        counting=counting,
        words=words,
        animals=animals,
        phones_for=moves.phones_for,
        scenery=scenery,
        night_calls=wake_list.calls,
        runs_by_itself=pace.runs_by_itself,
    )
    # Jinja would chain each template's globals to these, and walk the chain at every include.
    jinja.make_globals = lambda d: jinja.globals  # type: ignore[method-assign]
    jinja.filters["markdown"] = markdown.render
