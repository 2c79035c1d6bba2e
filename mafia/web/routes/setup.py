"""Designing the next game: style, settings, line-up, roles, night order and immunity."""

from contextlib import suppress
from itertools import product

from flask import Blueprint, abort, redirect, request
from flask.typing import ResponseReturnValue
from msgspec.structs import replace
from wtforms import BooleanField, Form

from mafia.bots import lean
from mafia.rules import ABILITIES, Refusal, Role, Setup, design, lineup, require
from mafia.rules.roles import TEAMS, TRAITS
from mafia.rules.settings import STYLES
from mafia.store import games, names, rooms
from mafia.web import edits, forms, sendings, words
from mafia.web.access import Who, in_lobby, open_to, visit
from mafia.web.language import LANGUAGES, N_, speaking
from mafia.web.pages import back, render
from mafia.web.routes.room import plan
from mafia.web.routes.setup_forms import FAMILIES, LENGTHS, OnlineForm, RoleForm, SettingsForm

pages = Blueprint("setup", __name__)


class StyleForm(Form):
    style = forms.OneOf(N_("Style"), STYLES)
    keep_clues = BooleanField()


class _CluesForm(Form):
    automatic = BooleanField()


class RefereeForm(Form):
    referee = BooleanField()


class StepForm(Form):
    role = forms.Text(N_("Role"), forms.LINE)
    step = forms.OneOf(N_("Line-up"), ["more", "fewer", "up"])


class EarlierForm(Form):
    ability = forms.OneOf(N_("Night order"), ABILITIES)


def _before_the_deal() -> None:
    if visit().row:
        abort(redirect(visit().home, 303))


@pages.get("/setup")
@open_to(Who.HOST)
def show() -> str:
    _before_the_deal()
    room = visit().room
    planned = plan(room, rooms.members(room.id))
    flaws = lineup.flaws(room.setup.settings, planned["lineup"])
    town_wins = None
    with suppress(Refusal):  # a line-up that cannot be dealt has no lean
        dealt = room.setup.checked_lineup(max(len(planned["players"]), lineup.FEWEST_PLAYERS))
        town_wins = lean.town_wins(room.setup.settings, dealt)
    return render("setup/show.html", flaws=flaws, lean=town_wins, families=FAMILIES, **planned)


@pages.post("/setup/style")
@open_to(Who.HOST)
def style() -> ResponseReturnValue:
    form = forms.read(StyleForm)
    chosen = STYLES[form.style.data]
    if form.keep_clues.data and chosen.clues == "off":
        chosen = replace(chosen, clues="automatic")
    with in_lobby() as change:
        games.redesign(change, design.restyle(change.room.setup, chosen))
    return back()


@pages.post("/setup/clues")
@open_to(Who.HOST)
def clues() -> ResponseReturnValue:
    chosen = "automatic" if forms.read(_CluesForm).automatic.data else "off"
    with in_lobby() as change:
        games.redesign(change, design.adjust(change.room.setup, clues=chosen))
    return back()


@pages.post("/setup/referee")
@open_to(Who.HOST)
def referee() -> ResponseReturnValue:
    chosen = forms.read(RefereeForm).referee.data
    with in_lobby() as change:
        games.redesign(change, design.adjust(change.room.setup, referee=chosen))
    return back()


@pages.post("/setup/settings")
@open_to(Who.HOST)
def settings() -> ResponseReturnValue:
    chosen = edits.read(SettingsForm, pairs=LENGTHS).changes()
    with in_lobby() as change:
        setup = change.room.setup
        if edits.is_edited("claimable"):
            ticked = request.form.getlist("claimable")
            chosen["claimable"] = tuple(role.id for role in setup.cast if role.id in ticked)
        games.redesign(change, design.adjust(setup, **chosen))
    return back()


@pages.post("/setup/online")
@open_to(Who.HOST)
def online() -> ResponseReturnValue:
    form = edits.read(OnlineForm)
    with in_lobby() as change:
        setup = design.adjust(change.room.setup, **form.changes(change.room.setup.settings))
        taken = games.head_count(change.room)
        require(not 0 < setup.settings.seats < taken, "seats_taken", count=taken)
        for code, (team, name), other in product(LANGUAGES, setup.settings.team_names, TEAMS):
            with speaking(code):
                its_name = words.team_name(other, setup.settings)
            alike = other != team and names.look_alike(_visible(name), _visible(its_name))
            require(not alike, "team_name_taken", name=its_name)
        games.redesign(change, setup)
    return back()


@pages.post("/setup/lineup")
@open_to(Who.HOST)
def step() -> ResponseReturnValue:
    form = forms.read(StepForm)
    with in_lobby() as change:
        setup, role = change.room.setup, form.role.data
        players = games.head_count(change.room)
        if form.step.data == "up":
            setup = design.promote(setup, role, players)
        else:
            setup = design.recount(setup, role, 1 if form.step.data == "more" else -1, players)
        games.redesign(change, setup)
    return back()


@pages.post("/setup/suggest")
@open_to(Who.HOST)
def suggest() -> ResponseReturnValue:
    with in_lobby() as change:
        games.redesign(change, replace(change.room.setup, counts=None))
    return back()


@pages.post("/setup/earlier")
@open_to(Who.HOST)
def earlier() -> ResponseReturnValue:
    ability = forms.read(EarlierForm).ability.data
    with in_lobby() as change:
        games.redesign(change, design.act_earlier(change.room.setup, ability))
    return back()


@pages.post("/setup/immunity")
@open_to(Who.HOST)
def immunity() -> ResponseReturnValue:
    with in_lobby() as change:
        for member in rooms.members(change.room.id) if edits.is_edited("immune") else ():
            member.immune = str(member.id) in request.form.getlist("immune")
        change.announce()
    return back()


@pages.get("/setup/roles/<role_id>")
@open_to(Who.HOST)
def role(role_id: str) -> str:
    _before_the_deal()
    cast = {role.id: role for role in visit().room.setup.cast} | {"new": Role("new", "town")}
    shown = cast.get(role_id) or abort(404)
    options = {"teams": TEAMS, "abilities": ABILITIES, "traits": TRAITS}
    return render("setup/role.html", role=shown, stock=design.stock_role(role_id), **options)


@pages.post("/setup/roles/<role_id>")
@open_to(Who.HOST)
def save_role(role_id: str) -> ResponseReturnValue:
    written = forms.read(RoleForm).role(role_id)
    sendings.lead_to(f"{visit().home}/setup")
    with in_lobby() as change:
        setup = design.write_role(change.room.setup, written, games.head_count(change.room))
        _check_names(change.room.setup, setup)
        games.redesign(change, setup)
    return back()


@pages.post("/setup/roles/<role_id>/reset")
@open_to(Who.HOST)
def reset_role(role_id: str) -> ResponseReturnValue:
    sendings.lead_to(f"{visit().home}/setup")
    with in_lobby() as change:
        setup = design.reset_role(change.room.setup, role_id)
        _check_names(change.room.setup, setup)
        games.redesign(change, setup)
    return back()


def _check_names(before: Setup, after: Setup) -> None:
    """Refuse a role name that looks like another role's in any language."""
    known = {(role.id, role.name) for role in before.cast}
    changed = [role for role in after.cast if (role.id, role.name) not in known]
    for code, role, other in product(LANGUAGES, changed, after.cast):
        with speaking(code):
            name, taken = (_visible(words.role_name(each)) for each in (role, other))
        require(role is other or not names.look_alike(name, taken), "role_name_taken", name=taken)


def _visible(name: str) -> str:
    return "".join(filter(str.isprintable, name))
