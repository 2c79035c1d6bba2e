"""The rules of this game, its log so far, and the log and chats of any finished game (§40)."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import chain, groupby
from math import inf
from urllib.parse import quote, urlencode

import msgspec
from flask import Blueprint, Response, abort, current_app, redirect, request
from flask.typing import ResponseReturnValue

from mafia import rules
from mafia.rules import EVERYONE, FORUM, Refusal, View
from mafia.store import codes, history, log, posts
from mafia.store.change import present
from mafia.web import exports, forms, threads
from mafia.web.gate import open_to
from mafia.web.live import board
from mafia.web.pages import render
from mafia.web.routes.room import plan
from mafia.web.site import address
from mafia.web.text import bidi
from mafia.web.visits import Who, visit
from mafia.web.words import story

routes = Blueprint("log", __name__)

GAME = "/games/<int(max=1000000):number>"
PAGE = 500  # lines of a log


@routes.get("/rules")
@open_to(Who.MEMBER)
def game_rules() -> str:
    """This game's own rules page, drawn from the same settings that the rules read."""
    room, view = visit().room, visit().view
    if view:
        settings, lineup = view.settings, view.lineup
        immune = [face.player.name for face in view.faces.values() if face.player.immune]
    else:
        planned = plan(room, present(room.id))
        settings, lineup = room.setup.settings, planned["lineup"]
        immune = [m.name for m in planned["players"] if m.immune and not settings.masks]
    immune = [bidi.name(name) for name in immune]
    return render("log/rules.html", settings=settings, lineup=lineup, immune=immune, forum=FORUM)


@routes.get("/log")
@open_to(Who.MEMBER)
def so_far() -> ResponseReturnValue:
    """The log so far. A player's has only public events, so it is safe to show to a neighbour."""
    game_id, view = visit().playing()
    if view.phase == "over":
        return redirect(f"{visit().home}/games/{visit().room.game_number}", 303)
    events = log.whole(game_id) if view.desk else log.heard_by(game_id, [EVERYONE])
    secret = codes.of_room(visit().room)
    counts = {
        name: exports.write(form, exports.vote_count(view), secret)
        for name, form in exports.FORMATS.items()
    }
    page = _page_of(story.chapters(events), usual_end=len(events))
    return render("log/so_far.html", counts=counts, **page)


def _page_of(chapters: list[story.Chapter], usual_end: int) -> dict[str, object]:
    """A page of a log, which begins at `from` or ends `before`, and where its neighbours do.

    Only the events that the reader may see are counted, so a place tells nothing of the others.
    """
    told = [(chapter, event) for chapter in chapters for event in chapter.events]
    first = forms.query_number("from")
    end = min(first + PAGE if first else forms.query_number("before") or usual_end, len(told))
    start = first if first and first < end else max(0, end - PAGE)
    runs = groupby(told[start:end], key=lambda pair: pair[0])
    return {
        "chapters": [replace(chapter, events=[e for _, e in run]) for chapter, run in runs],
        "earlier": start,
        "later": end if end < len(told) else None,
    }


@contextmanager
def _as_i_saw_it(number: int) -> Iterator[tuple[int, View]]:
    """A finished game's id and the asker's view of it, which lists the chats they may read.

    Damage to its state, or to a log that is read in the block, leaves the rest of the room whole.
    """
    here = visit()
    row = history.finished(here.room.id, number) or abort(404)
    try:
        if number == here.room.game_number:
            yield here.playing()
        else:
            lent = here.view and here.view.phone and not here.view.desk  # a guest may hold it now
            viewer = history.reader(row.id, None if lent else here.me)
            yield row.id, rules.view(rules.loads(row.state), viewer)
    except (msgspec.DecodeError, ValueError) as error:
        current_app.logger.exception("Game %d of room %d is damaged", number, here.room.id)
        raise Refusal("past_game_damaged", number=number) from error


@routes.get(GAME)
@open_to(Who.MEMBER)
def final(number: int) -> str:
    with _as_i_saw_it(number) as (game_id, view):
        ending = board.ending(game_id, view)
    return render(
        "log/final.html",
        number=number,
        past=view,
        teller=story.Narrator(view),
        chats=_chats_with_posts(game_id, view),
        **ending | _page_of(ending["chapters"], usual_end=PAGE),
    )


def _chats_with_posts(game_id: int, view: View) -> list[str]:
    return [
        channel
        for channel in view.channels
        if posts.latest(game_id, channel) > posts.closed_until(game_id, visit().me.id, channel)
    ]


@routes.get(f"{GAME}/talk/<channel>")
@open_to(Who.MEMBER)
def past_talk(number: int, channel: str) -> ResponseReturnValue:
    """A past game's chat. The room's latest game still has live chats, so it redirects to those."""
    if number == visit().room.game_number:
        return redirect(f"{visit().home}/talk/{quote(channel)}?{urlencode(request.args)}", 303)
    with _as_i_saw_it(number) as (game_id, view):
        if channel not in view.channels:
            abort(403)
        closed = posts.closed_until(game_id, visit().me.id, channel)
        chat = threads.Chat(game_id, view, channel, closed)
        query = chat.query()
        if not (query["from"] or query["before"] is not None):
            query["from"] = 1
        page = chat.page(query)
    return render("talk/past.html", number=number, page=page, site=address.site())


@routes.get(f"{GAME}/log.<any(md, bbcode):kind>")
@open_to(Who.MEMBER)
def download(number: int, kind: str) -> Response:
    with _as_i_saw_it(number) as (game_id, view):
        ending = board.ending(game_id, view)
    thread = posts.last(game_id, EVERYONE)
    pieces = chain(
        exports.roles(view, ending["real_names"]),
        exports.log(view, ending["chapters"], address.site()),
        exports.thread(view, thread, log.among_posts(game_id, 0, inf)) if thread else (),
    )
    text = exports.write(exports.FORMATS[kind], pieces, codes.of_room(visit().room))
    name = f"mafia-{number}.md" if kind == "md" else f"mafia-{number}.bbcode.txt"
    saved_as = {"Content-Disposition": f"attachment; filename={name}"}
    return Response(text, mimetype="text/plain", headers=saved_as)
