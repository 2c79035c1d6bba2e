"""The rules of this game, its log so far, and the log and chats of any finished game (§40)."""

from urllib.parse import quote, urlencode

from flask import Blueprint, Response, abort, redirect, request
from flask.typing import ResponseReturnValue

from mafia import rules
from mafia.rules import EVERYONE, FORUM, View
from mafia.store import archive, log, posts, record, rooms
from mafia.web import address, board, exports, phrases, threads
from mafia.web.access import Who, open_to, visit
from mafia.web.pages import render
from mafia.web.routes.room import plan
from mafia.web.words import story

pages = Blueprint("log", __name__)

GAME = "/games/<int(max=1000000):number>"


@pages.get("/rules")
@open_to(Who.MEMBER)
def game_rules() -> str:
    """This game's own rules page, drawn from the same settings that the rules read."""
    room, view = visit().room, visit().view
    if view:
        settings, lineup = view.settings, view.lineup
        immune = [face.player.name for face in view.faces.values() if face.player.immune]
    else:
        planned = plan(room, rooms.members(room.id))
        settings, lineup = room.setup.settings, planned["lineup"]
        immune = [m.name for m in planned["players"] if m.immune and not settings.masks]
    immune = [phrases.name(name) for name in immune]
    return render("log/rules.html", settings=settings, lineup=lineup, immune=immune, forum=FORUM)


@pages.get("/log")
@open_to(Who.MEMBER)
def so_far() -> ResponseReturnValue:
    """The log so far. A player's has only public events, so it is safe to show to a neighbour."""
    game_id, view = visit().playing()
    if view.phase == "over":
        return redirect(f"{visit().home}/games/{visit().room.round}", 303)
    events = log.whole(game_id) if view.desk else log.heard_by(game_id, [EVERYONE])
    counts = {name: exports.vote_count(form, view) for name, form in exports.FORMATS.items()}
    return render("log/so_far.html", chapters=story.chapters(events), counts=counts)


def _as_i_saw_it(number: int) -> tuple[int, View]:
    """A finished game's id and the asker's view of it, which lists the chats they may read."""
    here = visit()
    row = record.finished(here.room.id, number) or abort(404)
    if number == here.room.round:
        return here.playing()
    lent = here.view and here.view.phone and not here.view.desk  # a guest may hold the phone now
    viewer = archive.reader(row.id, None if lent else here.me)
    return row.id, rules.view(rules.loads(row.state), viewer)


@pages.get(GAME)
@open_to(Who.MEMBER)
def final(number: int) -> str:
    game_id, view = _as_i_saw_it(number)
    return render(
        "log/final.html",
        number=number,
        past=view,
        teller=story.Narrator(view),
        chats=_chats_with_posts(game_id, view),
        **board.ending(game_id, view),
    )


def _chats_with_posts(game_id: int, view: View) -> list[str]:
    return [
        channel
        for channel in view.channels
        if posts.latest(game_id, channel) > posts.closed_until(game_id, visit().me.id, channel)
    ]


@pages.get(f"{GAME}/talk/<channel>")
@open_to(Who.MEMBER)
def past_talk(number: int, channel: str) -> ResponseReturnValue:
    """A past game's chat. The room's latest game still has live chats, so it redirects to those."""
    if number == visit().room.round:
        return redirect(f"{visit().home}/talk/{quote(channel)}?{urlencode(request.args)}", 303)
    game_id, view = _as_i_saw_it(number)
    if channel not in view.channels:
        abort(403)
    chat = threads.Chat(game_id, view, channel, posts.closed_until(game_id, visit().me.id, channel))
    query = chat.query()
    if not (query["from"] or query["before"] is not None):
        query["from"] = 1
    return render("talk/past.html", number=number, page=chat.page(query), site=address.site())


@pages.get(f"{GAME}/log.<any(md, bbcode):kind>")
@open_to(Who.MEMBER)
def download(number: int, kind: str) -> Response:
    game_id, view = _as_i_saw_it(number)
    ending = board.ending(game_id, view)
    told = (view, ending["chapters"], ending["real_names"])
    text = exports.final_log(
        exports.FORMATS[kind], *told, address.site(), posts.whole_thread(game_id)
    )
    name = f"mafia-{number}.md" if kind == "md" else f"mafia-{number}.bbcode.txt"
    saved_as = {"Content-Disposition": f"attachment; filename={name}"}
    return Response(text, mimetype="text/plain", headers=saved_as)
