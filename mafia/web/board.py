"""The public part of a game's page. It is the only thing that is ever cached."""

import threading
from collections import OrderedDict
from typing import Any

from flask import Flask, current_app
from markupsafe import Markup

from mafia import rules
from mafia.rules import Game, View, honours
from mafia.store import log, record
from mafia.store.models import Room
from mafia.web import language, pages
from mafia.web.words import story
from mafia.web.words.story import Narrator

PARTS = ("headline", "news", "board")  # the private part of the page goes between them
MOST_KEPT = 500

Parts = dict[str, Markup]
_tidying = threading.Lock()


def parts(room: Room, game_id: int, game: Game) -> Parts:
    """Rendered from the view of nobody, once for each public change and language."""
    kept: OrderedDict[tuple[str, str], tuple[int, Parts]] = current_app.extensions["boards"]
    key = (room.code, language.current.get())
    version, found = kept.get(key, (-1, {}))
    if version == room.version:
        return found
    found = _render(room, game_id, rules.view(game))
    with _tidying:
        kept[key] = (room.version, found)
        kept.move_to_end(key)
        if len(kept) > MOST_KEPT:
            kept.popitem(last=False)
    return found


def _render(room: Room, game_id: int, view: View) -> Parts:
    context = {
        "home": f"/r/{room.code}",
        "view": view,
        "say": Narrator(view),
        "news": story.news(view, log.news(game_id, view.turn - 1)),
        "votes": log.latest_votes(game_id, view.turn) if view.phase == "day" else [],
    }
    if view.phase == "over":
        context |= ending(game_id, view)
    return {part: pages.fragment(f"room/_{part}.html", **context).strip() for part in PARTS}


def ending(game_id: int, view: View) -> dict[str, Any]:
    """What a finished game makes public (§40)."""
    events = log.whole(game_id)
    return {
        "chapters": story.chapters(events),
        "suspecters": honours.best_suspecters(view, events)[:3],
        "real_names": {number: seat.name for number, seat in record.seats(game_id).items()},
    }


def install(app: Flask) -> None:
    app.extensions["boards"] = OrderedDict()
