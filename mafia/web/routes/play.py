"""What a player does: reading their role, orders, votes, the note and the will."""

from flask import Blueprint
from flask.typing import ResponseReturnValue
from wtforms import BooleanField, Form

from mafia import rules
from mafia.rules import ABILITIES, EVERYONE, NOBODY, THE_DEAD, Note
from mafia.rules import commands as c
from mafia.rules.notes import LONGEST_NOTE
from mafia.store import log
from mafia.web import forms
from mafia.web.access import Who, open_to, play, visit
from mafia.web.language import N_
from mafia.web.pages import back, render
from mafia.web.words import story

pages = Blueprint("play", __name__)


class TargetForm(Form):
    target = forms.Seat()


class OrderForm(TargetForm):
    deed = forms.OneOf(N_("Action"), ["", "shoot", "suspect", *ABILITIES], default="")
    actor = forms.Seat(default=NOBODY)
    performer = forms.Seat(default=NOBODY)
    text = forms.Text(N_("The clue to plant"), forms.PARAGRAPH)

    def command(self, seat: int, by_host: bool = False) -> c.Order:
        """With no deed named, it answers the one list that the player's page shows."""
        game = rules.require(visit().game, "no_game")
        offered = rules.legal_moves(game, seat).orders
        deed = self.deed.data or (offered[0].deed if offered else "suspect")
        target, actor = self.target.data, self.actor.data or None
        return c.Order(seat, deed, target, actor, self.performer.data, self.text.data, by_host)


class VoteForm(TargetForm):
    reason = forms.Text(N_("Reason"), forms.PARAGRAPH)
    change = BooleanField()

    def command(self, seat: int, by_host: bool = False) -> c.Vote:
        return c.Vote(seat, self.target.data, self.reason.data, self.change.data, by_host)


class NoteForm(Form):
    signature = forms.Text(N_("Signed as"), forms.LINE)
    text = forms.Text(N_("Note"), LONGEST_NOTE)
    subject = forms.Seat(default=NOBODY)
    verdict = forms.OneOf(N_("Verdict"), ["mafia", "clean"], default="mafia")


class WillForm(Form):
    text = forms.Text(N_("Last will"), forms.PARAGRAPH)


def card() -> dict[str, list[story.Chapter]]:
    """What the role card needs beside the view: all that this player was told in private."""
    here = visit()
    if not (here.row and here.game and here.me.seat):
        return {}
    heard = rules.audiences(here.game, here.seat)
    private = [audience for audience in heard if audience not in (EVERYONE, THE_DEAD)]
    return {"results": story.chapters(log.heard_by(here.row.id, private), without=())}


@pages.get("/role")
@open_to(Who.PLAYER)
def role() -> str:
    return render("play/role.html", **card())


@pages.post("/order")
@open_to(Who.PLAYER)
def order() -> ResponseReturnValue:
    play(forms.read(OrderForm).command(visit().seat))
    return back()


@pages.post("/suspect")
@open_to(Who.PLAYER)
def suspect() -> ResponseReturnValue:
    play(c.Suspect(visit().seat, forms.read(TargetForm).target.data))
    return back()


@pages.post("/vote")
@open_to(Who.PLAYER)
def vote() -> ResponseReturnValue:
    play(forms.read(VoteForm).command(visit().seat))
    return back()


@pages.post("/unvote")
@open_to(Who.PLAYER)
def unvote() -> ResponseReturnValue:
    play(c.Unvote(visit().seat))
    return back()


@pages.post("/note")
@open_to(Who.PLAYER)
def note() -> ResponseReturnValue:
    form = forms.read(NoteForm)
    written = Note(form.signature.data, form.text.data, form.subject.data, form.verdict.data)
    play(c.SendNote(visit().seat, written))
    return back()


@pages.post("/will")
@open_to(Who.PLAYER)
def will() -> ResponseReturnValue:
    play(c.WriteWill(visit().seat, forms.read(WillForm).text.data))
    return back()
