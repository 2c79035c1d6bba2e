"""What a player does: reading their role, orders, votes, statements, the note and the will."""

from functools import partial
from typing import Any, get_args

from flask import Blueprint, request
from msgspec.structs import replace
from wtforms import BooleanField

from mafia import rules
from mafia.rules import ABILITIES, EVERYONE, NOBODY, THE_DEAD, Event, Game, Note, require
from mafia.rules import commands as c
from mafia.rules.day import voting
from mafia.rules.day.notes import LONGEST_NOTE
from mafia.rules.events import As, seat_audience
from mafia.rules.night import orders
from mafia.rules.state import Statement, StatementKind
from mafia.store import bots, log
from mafia.store.change import Change
from mafia.web import forms
from mafia.web.gate import open_to
from mafia.web.pages import render
from mafia.web.text.language import N_
from mafia.web.visits import Who, visit
from mafia.web.words import story
from mafia.web.writing import as_member, changes, in_this_phase

routes = Blueprint("game", __name__)

ORDER: forms.Fields = {
    "target": forms.Seat(),
    "deed": forms.OneOf(N_("Action"), ["", "shoot", "suspect", *ABILITIES], default=""),
    "actor": forms.Seat(default=NOBODY),
    "performer": forms.Seat(default=NOBODY),
    "text": forms.Text(N_("The clue to plant"), forms.PARAGRAPH),
}


def order_from(game: Game, seat: int, target: int, actor: int, **sent: Any) -> c.GiveOrder:
    """With no deed named, an order answers the main list on the player's page.

    That list asks for no performer or clue, so any that were filed earlier are kept.
    """
    if not sent["deed"]:
        unasked = {"performer", "text"} - request.form.keys()
        sent = {name: value for name, value in sent.items() if name not in {"deed", *unasked}}
    return replace(orders.main_order(game, seat, target), actor=actor or None, **sent)


def _amended(heard: list[Event]) -> int:
    """How many times this player's abilities have changed in mid-phase, and so their list."""
    return sum(event.counts_as(As.NEW_ABILITIES) for event in heard)


def card(seat: int | None = None) -> dict[str, object]:
    """What the role card needs beside the view: all that this player was told in private."""
    here = visit()
    seat = seat or here.seat_shown
    if not (here.row and here.game and seat):
        return {}
    heard = rules.audiences(here.game, seat)
    private = [audience for audience in heard if audience not in (EVERYONE, THE_DEAD)]
    told = log.heard_by(here.row.id, private)
    # A night's steps reach the log only at its dawn, so tonight's orders cannot be among them.
    seen = log.whole(here.row.id) if here.view and here.view.hand and here.view.hand.cast else []
    return {
        "results": story.chapters(told, without=As.PLAIN),
        "amended": _amended(told),
        "nights": story.chapters([event for event in seen if event.counts_as(As.NIGHT_STEP)]),
    }


@routes.get("/role")
@open_to(Who.PLAYER)
def role() -> str:
    return render("card/show.html", **card())


def _require_list_unchanged(change: Change) -> None:
    """Refuse an answer to a list that has changed its meaning since the page was drawn.

    Every role's list looks the same, so the player could not have noticed.
    """
    amended = _amended(log.heard_by(change.game_id, [seat_audience(visit().seat)]))
    require(request.form.get("amended", "0") == str(amended), "list_changed")


@routes.post("/order")
@changes(Who.PLAYER, **ORDER)
def order(change: Change, **sent: Any) -> None:
    if not sent["deed"]:
        _require_list_unchanged(change)
    change.apply(order_from(change.dealt, visit().seat, **sent))


@routes.post("/first-choice")
@changes(Who.PLAYER, target=forms.Seat())
def first_choice(change: Change, target: int) -> None:
    _require_list_unchanged(change)
    change.apply(c.ChooseFirst(visit().seat, target))


@routes.post("/suspect")
@changes(Who.PLAYER, target=forms.Seat())
def suspect(change: Change, target: int) -> None:
    change.apply(c.Suspect(visit().seat, target))


@routes.post("/look")
@changes(Who.PLAYER, partial(in_this_phase, or_later=True))
def look(change: Change) -> None:
    """A move's code is shown only to its asker, who could no longer open it after a look."""
    movers = {each.asker for each in change.room.requests if each.kind != "button"}
    require(change.me.id not in movers, "request_first", 38)
    change.apply(c.Look(visit().seat))


def _voter(named: int | None) -> int:
    """The seat for which a public move is made. On a shared phone, it needs no hand-over."""
    require(request.form.get("voter") != "", "choose_a_voter")
    seat = named or visit().seat_shown or visit().me.seat
    is_here = seat == visit().seat_shown or seat in visit().playing()[1].spoken_for
    return require(seat if is_here else None, "not_on_this_phone")


@routes.post("/vote")
@changes(
    Who.SEATED,
    voter=forms.Seat(default=NOBODY),
    reason=forms.REASON,
    moves=BooleanField(name="change"),
)
def vote(change: Change, voter: int, reason: str, moves: bool) -> None:
    """`explained` adds a reason to the vote that its page showed, and never moves a later one."""
    seat, explains = _voter(voter), "explained" in request.form
    (target,) = forms.read({"explained" if explains else "target": forms.Seat()}).values()
    if explains:
        ballot = voting.ballot_of(change.dealt, change.dealt.seat(seat))
        require(ballot and ballot.target == target, "changed_meanwhile")
    change.apply(c.Vote(seat, target, reason, moves or explains))


@routes.post("/unvote")
@changes(Who.SEATED, voter=forms.Seat(default=NOBODY))
def unvote(change: Change, voter: int) -> None:
    change.apply(c.Unvote(_voter(voter)))


@routes.post("/say")
@changes(
    Who.SEATED,
    voter=forms.Seat(default=NOBODY),
    kind=forms.OneOf(N_("Statement"), get_args(StatementKind)),
    target=forms.Seat(default=NOBODY),
    role=forms.Text(N_("Role"), forms.LINE),
    verdict=forms.OneOf(N_("Verdict"), ["", "mafia", "clean"], default=""),
    mafia=forms.Seat(default=NOBODY),
    clean=forms.Seat(default=NOBODY),
)
def say(change: Change, voter: int, mafia: int, clean: int, **sent: Any) -> None:
    """A button has one value, so `mafia` and `clean` each give a target along with its verdict.

    A form may hold the fields of every kind, and those that this kind has no use for are dropped.
    """
    said = Statement(_voter(voter), **sent)
    if said.kind != "claim":
        said = replace(said, role="", verdict="")
    elif mafia or clean:
        said = replace(said, target=mafia or clean, verdict="mafia" if mafia else "clean")
    change.apply(c.Say(said.speaker, said if said.target else replace(said, verdict="")))


@routes.post("/note")
@changes(
    Who.PLAYER,
    signature=forms.Text(N_("Signed as"), forms.LINE),
    text=forms.Text(N_("Note"), LONGEST_NOTE),
    subject=forms.Seat(default=NOBODY),
    verdict=forms.OneOf(N_("Verdict"), ["mafia", "clean"], default="mafia"),
)
def note(change: Change, subject: int, **written: Any) -> None:
    change.apply(c.SendNote(visit().seat, Note(about=subject, **written)))


@routes.post("/will")
@changes(Who.PLAYER, text=forms.Text(N_("Last will"), forms.PARAGRAPH))
def will(change: Change, text: str) -> None:
    change.apply(c.WriteWill(visit().seat, text))


@routes.post("/acknowledge")
@changes(Who.PLAYER)
def acknowledge(change: Change) -> None:
    forms.require_seen(change.dealt.seat(visit().seat).unread)
    change.apply(c.Acknowledge(visit().seat))


@routes.post("/done")
@changes(Who.SEATED)
def done(change: Change) -> None:
    _game_id, view = visit().playing()
    change.apply(c.FinishTurn(_voter(view.speaker if view.speaker in view.spoken_for else None)))


@routes.post("/hurry")
@changes(Who.SEATED, as_member)
def hurry(change: Change) -> None:
    """Skip to the end. Bots keep changing the phase, so only the game's number is checked."""
    require(request.form.get("game") == str(change.room.game_number), "stale_form")
    bots.hurry(change)
