"""What any host does, playing or not: the main button, the clock, bots and announcements."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue
from wtforms import Form

from mafia.rules import commands as c
from mafia.rules.lineup import MOST_PLAYERS
from mafia.rules.settings import LONGEST_PHASE, SHORTEST_PHASE
from mafia.store import games, rooms
from mafia.web import forms, sendings
from mafia.web.access import Who, in_lobby, leading, open_to, play, visit
from mafia.web.language import N_
from mafia.web.pages import back
from mafia.web.routes import draft
from mafia.web.words import aliases

pages = Blueprint("host", __name__)


class BotsForm(Form):
    count = forms.Number(N_("Bots"), 1, MOST_PLAYERS, default=1)


class ExtendForm(Form):
    seconds = forms.Number(N_("Add time"), SHORTEST_PHASE, LONGEST_PHASE)


class AnnouncementForm(Form):
    text = forms.Text(N_("Announcement"), forms.ESSAY, required=True)


@pages.post("/advance")
@open_to(Who.LEADER, uploads=True)
def advance() -> ResponseReturnValue:
    """At dawn the button sends the draft along, so the day opens with what is on the screen."""
    with_draft = "story" in request.form and visit().is_(Who.REFEREE)
    uploads = draft.read_uploads() if with_draft else {}
    sendings.lead_to(visit().home)
    with leading() as change:
        if with_draft:
            draft.write(change, uploads)
            draft.require_as_shown(change)
        if not change.game:
            games.deal(change, aliases.masks())
        elif change.running:
            change.play(c.Advance())
        else:
            games.play_again(change)
    return back()


@pages.post("/skip")
@open_to(Who.LEADER)
def skip() -> ResponseReturnValue:
    with leading() as change:
        change.play(c.Skip())
    return back()


@pages.post("/wait")
@open_to(Who.LEADER)
def wait() -> ResponseReturnValue:
    with leading() as change:
        change.play(c.Wait())
    return back()


@pages.post("/bots")
@open_to(Who.HOST)
def bots() -> ResponseReturnValue:
    count = forms.read(BotsForm).count.data
    with in_lobby() as change:
        rooms.add_bots(change, count, aliases.bot_names())
    return back()


@pages.post("/pause")
@open_to(Who.HOST)
def pause() -> ResponseReturnValue:
    play(c.Pause())
    return back()


@pages.post("/resume")
@open_to(Who.HOST)
def resume() -> ResponseReturnValue:
    play(c.Resume())
    return back()


@pages.post("/extend")
@open_to(Who.HOST)
def extend() -> ResponseReturnValue:
    play(c.Extend(forms.read(ExtendForm).seconds.data))
    return back()


@pages.post("/batch")
@open_to(Who.HOST)
def batch() -> ResponseReturnValue:
    play(c.PublishNotes())
    return back()


@pages.post("/announce")
@open_to(Who.HOST)
def announce() -> ResponseReturnValue:
    play(c.Announce(forms.read(AnnouncementForm).text.data))
    return back()


@pages.post("/stop")
@open_to(Who.HOST)
def stop() -> ResponseReturnValue:
    sendings.lead_to(visit().home)
    play(c.Stop())
    return back()
