"""How a form changes a room. `changes` makes a route of a function that gives the commands."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import wraps
from typing import Any

from flask import request
from werkzeug import Response

from mafia.rules import phones, require
from mafia.store import requests, rooms
from mafia.store.change import Change, changing
from mafia.store.disk.models import Person
from mafia.web import forms, identity, sendings
from mafia.web.gate import open_to
from mafia.web.visits import Who, seat_shown, visit

Within = Callable[[], AbstractContextManager[Change]]
Act = Callable[..., str | None]


def as_member(with_game: bool = True) -> AbstractContextManager[Change]:
    """Change the room as the member who was let in, whatever phase their form was drawn in."""
    return changing(visit().room.id, visit().me.person_id, sendings.receipt(), with_game)


def is_from_this_phase(change: Change) -> bool:
    """Whether the form's stamp, its fields `game` and `turn`, names the present game and phase."""
    stamp = (str(change.room.game_number), str(change.game.turn if change.game else 0))
    return (request.form.get("game"), request.form.get("turn")) == stamp


@contextmanager
def in_this_phase(or_later: bool = False) -> Iterator[Change]:
    """Change the room as the member who was let in, if their form is still of this phase.

    With `or_later`, any phase of the same game will do.
    A form that belongs to one stage, as a vote does and a note does not, has its number in `stage`.
    On a shared phone, `holder` is the seat that the form was drawn for, or 0 between turns.
    """
    was, was_shown = visit().me, visit().seat_shown
    with as_member() as change:
        me, step = change.me, str(change.game.step if change.game else 0)
        require((me.id, me.seat, me.host) == (was.id, was.seat, was.host), "stale_form")
        same_game = request.form.get("game") == str(change.room.game_number)
        require(is_from_this_phase(change) or (or_later and same_game), "stale_form")
        require(request.form.get("stage", step) == step, "stale_form")
        shown = seat_shown(me, change.game)
        is_shared = change.game and phones.owned_by(change.game, me.seat)
        drawn_for = request.form.get("holder", None if is_shared else str(shown or 0))
        require(shown == was_shown and drawn_for == str(shown or 0), "phone_changed_hands")
        yield change


@contextmanager
def with_the_button() -> Iterator[Change]:
    with in_this_phase() as change:
        require(change.me.has_button, "stale_form")
        requests.take_button_back(change)
        yield change


@contextmanager
def in_the_lobby() -> Iterator[Change]:
    with in_this_phase() as change:
        require(not change.game, "already_dealt", 2)
        yield change


@contextmanager
def signing_in(room_id: int | None) -> Iterator[tuple[Change, Person]]:
    """Change a room, or make one, as this browser's person, who is made if need be."""
    asker = identity.person_id()
    with changing(room_id, asker, sendings.receipt()) as change:
        person = rooms.person(asker)
        sendings.current().person_id = person.id
        yield change, person
    identity.sign_in(person)


def changes(
    who: Who,
    within: Within = in_this_phase,
    uploads: Callable[[], forms.Uploads] | None = None,
    **fields: forms.Unbound,
) -> Callable[[Act], Callable[..., Response]]:
    """Read and check these fields, call the function in one transaction, and redirect.

    The function is given the change, the address's variables and the fields' values. It may return
    an address to lead to, in place of the form's own page. Pictures are slow to read, so `uploads`
    is called before the lock is taken, and its result is passed on under that name.
    """

    def decorate(act: Act) -> Callable[..., Response]:
        @open_to(who, uploads=uploads is not None)
        @wraps(act)
        def route(**given: Any) -> Response:
            given |= forms.read(fields) | ({"uploads": uploads()} if uploads else {})
            with within() as change:
                sendings.lead_to(act(change, **given) or "")
            return sendings.back()

        return route

    return decorate
