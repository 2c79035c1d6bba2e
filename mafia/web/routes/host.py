"""What any host does, playing or not: the main button, the clock, bots and announcements."""

from flask import Blueprint, request

from mafia.rules import commands as c
from mafia.rules.settings import LONGEST_PHASE, SHORTEST_PHASE
from mafia.rules.setup.lineup import MOST_PLAYERS
from mafia.store import games, members
from mafia.store.change import Change
from mafia.web import forms
from mafia.web.routes import draft
from mafia.web.text.language import N_
from mafia.web.visits import Who, visit
from mafia.web.words import aliases
from mafia.web.writing import changes, in_the_lobby, with_the_button

routes = Blueprint("host", __name__)


@routes.post("/advance")
@changes(Who.LEADER, with_the_button, uploads=draft.read_uploads)
def advance(change: Change, uploads: forms.Uploads) -> str:
    """At dawn the button sends the draft along, so the day opens with what is on the screen."""
    if "story" in request.form and visit().is_(Who.REFEREE):
        draft.write(change, uploads)
        draft.require_as_shown(change)
    if not change.game:
        games.deal(change, aliases.masks())
    elif change.running:
        change.apply(c.Advance())
    else:
        games.play_again(change)
        if "live" in request.form and change.me.host:  # the way on from a practice game
            games.deal_live(change, aliases.bot_names())
    return visit().home


@routes.post("/skip")
@changes(Who.LEADER, with_the_button)
def skip(change: Change) -> None:
    change.apply(c.SkipSpeeches())


@routes.post("/wait")
@changes(Who.LEADER, with_the_button)
def wait(change: Change) -> None:
    change.apply(c.CancelLastCall())


@routes.post("/bots")
@changes(Who.HOST, in_the_lobby, count=forms.Number(N_("Bots"), 1, MOST_PLAYERS, default=1))
def bots(change: Change, count: int) -> None:
    members.add_bots(change, count, aliases.bot_names())


@routes.post("/pause")
@changes(Who.HOST)
def pause(change: Change) -> None:
    change.apply(c.Pause())


@routes.post("/resume")
@changes(Who.HOST)
def resume(change: Change) -> None:
    change.apply(c.Resume())


@routes.post("/extend")
@changes(Who.HOST, seconds=forms.Number(N_("Add time"), SHORTEST_PHASE, LONGEST_PHASE))
def extend(change: Change, seconds: int) -> None:
    change.apply(c.Extend(seconds))


@routes.post("/batch")
@changes(Who.HOST)
def batch(change: Change) -> None:
    change.apply(c.PublishNotes())


@routes.post("/announce")
@changes(Who.HOST, text=forms.Text(N_("Announcement"), forms.ESSAY, required=True))
def announce(change: Change, text: str) -> None:
    change.apply(c.Announce(text))


@routes.post("/stop")
@changes(Who.HOST)
def stop(change: Change) -> str:
    change.apply(c.Stop())
    return visit().home
