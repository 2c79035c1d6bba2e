"""The rules of this game, its log so far, and the final log of any finished game (§40)."""

from flask import Blueprint, Response, abort, redirect
from flask.typing import ResponseReturnValue

from mafia import rules
from mafia.rules import EVERYONE, FORUM, View
from mafia.store import log, record, rooms
from mafia.web import address, board, exports, phrases
from mafia.web.access import Who, open_to, visit
from mafia.web.pages import render
from mafia.web.routes.room import plan
from mafia.web.words import story

pages = Blueprint("log", __name__)

GAME = "/games/<int(max=1000000):number>"


@pages.get("/rules")
@open_to(Who.MEMBER)
def game_rules() -> str:
    """Drawn from the settings that the rules themselves read, so the two cannot disagree."""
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
    """Private results stay under the role card, so this page is safe over a shoulder."""
    game_id, view = visit().playing()
    if view.phase == "over":
        return redirect(f"{visit().home}/games/{visit().room.round}", 303)
    events = log.whole(game_id) if view.desk else log.heard_by(game_id, [EVERYONE])
    counts = {name: exports.vote_count(form, view) for name, form in exports.FORMATS.items()}
    return render("log/so_far.html", chapters=story.chapters(events), counts=counts)


def _finished(number: int) -> tuple[int, View]:
    row = record.finished(visit().room.id, number) or abort(404)
    return row.id, rules.view(rules.loads(row.state))


@pages.get(GAME)
@open_to(Who.MEMBER)
def final(number: int) -> str:
    game_id, view = _finished(number)
    ending = board.ending(game_id, view)
    return render("log/final.html", number=number, past=view, say=story.Narrator(view), **ending)


@pages.get(f"{GAME}/log.<any(md, bbcode):kind>")
@open_to(Who.MEMBER)
def download(number: int, kind: str) -> Response:
    game_id, view = _finished(number)
    ending = board.ending(game_id, view)
    text = exports.final_log(
        exports.FORMATS[kind], view, ending["chapters"], ending["real_names"], address.site()
    )
    name = f"mafia-{number}.md" if kind == "md" else f"mafia-{number}.bbcode.txt"
    saved_as = {"Content-Disposition": f"attachment; filename={name}"}
    return Response(text, mimetype="text/plain", headers=saved_as)
