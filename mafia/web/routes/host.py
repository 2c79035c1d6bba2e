"""What any host does, playing or not: the one button, the clock, and the host's word."""

from flask import Blueprint, redirect
from flask.typing import ResponseReturnValue
from wtforms import Form

from mafia.rules import commands as c
from mafia.rules.lineup import MOST_PLAYERS
from mafia.rules.settings import LONGEST_PHASE, SHORTEST_PHASE
from mafia.store import games, rooms
from mafia.web import forms
from mafia.web.access import Who, acting, in_lobby, open_to, play, visit
from mafia.web.language import N_
from mafia.web.pages import back
from mafia.web.words import aliases

pages = Blueprint("host", __name__)


class BotsForm(Form):
    count = forms.Number(N_("Bots"), 1, MOST_PLAYERS, default=1)


class ExtendForm(Form):
    seconds = forms.Number(N_("Add time"), SHORTEST_PHASE, LONGEST_PHASE)


class AnnouncementForm(Form):
    text = forms.Text(N_("Announcement"), forms.ESSAY, required=True)


@pages.post("/advance")
@open_to(Who.HOST)
def advance() -> ResponseReturnValue:
    with acting() as change:
        if not change.game:
            games.deal(change, aliases.masks())
        elif change.running:
            change.play(c.Advance())
        else:
            games.play_again(change)
    return redirect(visit().home, 303)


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
    play(c.Stop())
    return redirect(visit().home, 303)
