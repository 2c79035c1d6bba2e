"""Designing the next game: style, settings, line-up, roles, night order and immunity."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from itertools import product
from typing import Any

from flask import Blueprint, abort, redirect, request
from msgspec.structs import replace
from wtforms import BooleanField

from mafia.bots import lean
from mafia.rules import ABILITIES, Refusal, Role, Setup, require
from mafia.rules.roles import TEAMS, TRAITS, Ability
from mafia.rules.settings import STYLES
from mafia.rules.setup import editing, lineup
from mafia.store import games, names
from mafia.store.change import Change, present
from mafia.web import edits, forms, words
from mafia.web.gate import open_to
from mafia.web.pages import render
from mafia.web.routes import setup_forms
from mafia.web.routes.room import plan
from mafia.web.text.language import LANGUAGES, N_, speaking
from mafia.web.visits import Who, visit
from mafia.web.writing import changes, in_the_lobby

routes = Blueprint("setup", __name__)


def _before_the_deal() -> None:
    if visit().row:
        abort(redirect(visit().home, 303))


@routes.get("/setup")
@open_to(Who.HOST)
def show() -> str:
    _before_the_deal()
    room = visit().room
    planned = plan(room, present(room.id))
    flaws = lineup.flaws(room.setup.settings, planned["lineup"])
    town_wins = None
    with suppress(Refusal):  # a line-up that cannot be dealt has no lean
        dealt = room.setup.checked_lineup(max(len(planned["players"]), lineup.FEWEST_PLAYERS))
        town_wins = lean.town_wins(room.setup.settings, dealt)
    return render(
        "setup/show.html",
        flaws=flaws,
        lean=town_wins,
        mafia_teams=setup_forms.MAFIA_TEAMS,
        **planned,
    )


@routes.post("/setup/style")
@changes(Who.HOST, in_the_lobby, style=forms.OneOf(N_("Style"), STYLES), keep_clues=BooleanField())
def style(change: Change, style: str, keep_clues: bool) -> None:
    chosen = STYLES[style]
    if keep_clues and not chosen.thread:
        chosen = replace(chosen, clues="automatic")
    games.redesign(change, editing.restyle(change.room.setup, chosen))


@routes.post("/setup/clues")
@changes(Who.HOST, in_the_lobby, automatic=BooleanField())
def clues(change: Change, automatic: bool) -> None:
    chosen = "automatic" if automatic else "off"
    games.redesign(change, editing.adjust(change.room.setup, clues=chosen))


@routes.post("/setup/referee")
@changes(Who.HOST, in_the_lobby, referee=BooleanField())
def referee(change: Change, referee: bool) -> None:
    games.redesign(change, editing.adjust(change.room.setup, referee=referee))


@routes.post("/setup/settings")
@changes(Who.HOST, in_the_lobby)
def settings(change: Change) -> None:
    setup, chosen = change.room.setup, setup_forms.read_settings()
    if edits.is_edited("claimable"):
        ticked = request.form.getlist("claimable")
        chosen["claimable"] = tuple(role.id for role in setup.cast if role.id in ticked)
    games.redesign(change, editing.adjust(setup, **chosen))


@routes.post("/setup/online")
@changes(Who.HOST, in_the_lobby)
def online(change: Change) -> None:
    setup = editing.adjust(change.room.setup, **setup_forms.read_online(change.room.setup.settings))
    taken = games.head_count(change)
    require(not 0 < setup.settings.seats < taken, "seats_taken", count=taken)
    name_of = partial(words.team_name, settings=setup.settings)
    _require_unlike(dict(setup.settings.team_names), TEAMS, name_of, "team_name_taken")
    games.redesign(change, setup)


@routes.post("/setup/lineup")
@changes(
    Who.HOST,
    in_the_lobby,
    role=forms.Text(N_("Role"), forms.LINE),
    step=forms.OneOf(N_("Line-up"), ["more", "fewer", "up"]),
)
def step(change: Change, role: str, step: str) -> None:
    setup, players = change.room.setup, games.head_count(change)
    if step == "up":
        games.redesign(change, editing.promote(setup, role, players))
    else:
        games.redesign(change, editing.recount(setup, role, 1 if step == "more" else -1, players))


@routes.post("/setup/suggest")
@changes(Who.HOST, in_the_lobby)
def suggest(change: Change) -> None:
    games.redesign(change, replace(change.room.setup, counts=None))


@routes.post("/setup/earlier")
@changes(Who.HOST, in_the_lobby, ability=forms.OneOf(N_("Night order"), ABILITIES))
def earlier(change: Change, ability: Ability) -> None:
    games.redesign(change, editing.act_earlier(change.room.setup, ability))


@routes.post("/setup/immunity")
@changes(Who.HOST, in_the_lobby)
def immunity(change: Change) -> None:
    for member in change.members if edits.is_edited("immune") else ():
        member.immune = str(member.id) in request.form.getlist("immune")
    change.announce()


@routes.get("/setup/roles/<role_id>")
@open_to(Who.HOST)
def role(role_id: str) -> str:
    _before_the_deal()
    cast = {role.id: role for role in visit().room.setup.cast} | {"new": Role("new", "town")}
    shown = cast.get(role_id) or abort(404)
    options = {"teams": TEAMS, "abilities": ABILITIES, "traits": TRAITS}
    return render("setup/role.html", role=shown, stock=editing.stock_role(role_id), **options)


@routes.post("/setup/roles/<role_id>")
@changes(Who.HOST, in_the_lobby, **setup_forms.ROLE)
def save_role(change: Change, role_id: str, **sent: Any) -> str:
    written = setup_forms.role_from(role_id, **sent)
    return _recast(change, editing.write_role(change.room.setup, written, games.head_count(change)))


@routes.post("/setup/roles/<role_id>/reset")
@changes(Who.HOST, in_the_lobby)
def reset_role(change: Change, role_id: str) -> str:
    return _recast(change, editing.reset_role(change.room.setup, role_id))


def _recast(change: Change, setup: Setup) -> str:
    known = {(role.id, role.name) for role in change.room.setup.cast}
    renamed = [role for role in setup.cast if (role.id, role.name) not in known]
    _require_unlike(renamed, setup.cast, words.role_name, "role_name_taken")
    games.redesign(change, setup)
    return f"{visit().home}/setup"


def _require_unlike(
    renamed: Iterable[object], among: Iterable[object], name_of: Callable[[Any], str], refusal: str
) -> None:
    """Refuse a team or a role whose new name looks like another's, in any language."""
    for code, one, other in product(LANGUAGES, renamed, among):
        with speaking(code):
            name, taken = ("".join(filter(str.isprintable, name_of(each))) for each in (one, other))
        require(one == other or not names.look_alike(name, taken), refusal, name=taken)
