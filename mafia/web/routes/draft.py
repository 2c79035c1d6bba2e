"""The dawn draft, where the referee rules on the night, and writes the morning and its clues."""

from typing import Any

from flask import Blueprint, request
from flask.typing import ResponseReturnValue
from msgspec.structs import replace
from wtforms import BooleanField, Form

from mafia.rules import ABILITIES, EVERYONE, NOBODY, require
from mafia.rules.clues import ELEMENTS
from mafia.rules.commands import Rule, SaveDraft, TakeBack
from mafia.rules.kinds import As, counting
from mafia.rules.state import Clue, Draft, Ruling
from mafia.store import pictures, record
from mafia.store.change import Change
from mafia.store.models import Room
from mafia.web import edits, forms
from mafia.web.access import Who, acting, open_to, play, visit
from mafia.web.language import N_
from mafia.web.pages import back
from mafia.web.words.story import STANDING

pages = Blueprint("draft", __name__)


class StoryForm(Form):
    story = forms.Text(N_("The story of the night"), forms.ESSAY)
    woven = BooleanField()


class ClueForm(Form):
    text = forms.Text(N_("Clue"), forms.PARAGRAPH)
    element = forms.OneOf(N_("Rests on"), ["", *ELEMENTS], default="")
    explanation = forms.Text(N_("Explanation"), forms.PARAGRAPH)


class _RulingForm(Form):
    kind = forms.OneOf(N_("Ruling"), ["cancel", "redirect", "add", "tell"])
    seat = forms.Seat()
    deed = forms.OneOf(N_("Ability"), ["", "shoot", *ABILITIES], default="")
    target = forms.Seat(default=NOBODY)
    text = forms.Text(N_("What they learn"), forms.PARAGRAPH)
    reason = forms.Text(N_("Reason"), forms.PARAGRAPH)


def editor() -> dict[str, object]:
    """What the editor needs beside the referee's view: the profiles to write about."""
    game_id, view = visit().playing()
    if not (view.desk and view.desk.draft):
        return {}
    about_whom = _about_whom(view.desk.draft)
    public = [event for event in view.desk.rehearsal if event.to == EVERYONE]
    return {
        "about_whom": about_whom,
        # The id names the killers, so unsent text never moves to a clue about someone else.
        "draft_id": f"draft-{view.turn}-{about_whom}",
        "seats": record.seats(game_id),
        "steps": [e for e in view.desk.rehearsal if e.kind in counting(As.NIGHT_STEP)],
        "preview": [e for e in public if e.kind not in STANDING],
    }


@pages.post("/draft")
@open_to(Who.REFEREE, uploads=True)
def save() -> ResponseReturnValue:
    uploads = read_uploads()
    with acting() as change:
        write(change, uploads)
    return back()


def read_uploads() -> dict[str, bytes | None]:
    """The pictures that came with the draft. Call it before the write lock is taken."""
    game = visit().game
    clues = game.draft.clues if game and game.draft else []
    fields = ["title", *(f"clue{n}-picture" for n in range(len(clues)))]
    return {name: forms.picture(name, pictures.WIDE) for name in fields}


def _draft(change: Change) -> Draft:
    return require(change.game.draft if change.game else None, "no_draft", 39)


def _about_whom(draft: Draft) -> str:
    """Whom each clue is about. Forms name clues by position, and a ruling can change those."""
    return "-".join(str(clue.about) for clue in draft.clues)


def _edited(kind: type[Form], stored: Draft | Clue, prefix: str = "") -> dict[str, Any]:
    form = edits.read(kind, prefix)
    for field in form:
        if isinstance(field, forms.Text):
            edits.require_seen(field.name, getattr(stored, field.short_name), field.data)
    return form.data


def write(change: Change, uploads: dict[str, bytes | None]) -> None:
    """Save the edited fields of the draft, leaving the others as they are stored."""
    old = _draft(change)
    if any(name.startswith("clue") for name in (*request.form, *request.files)):
        require(request.form.get("about_whom") in (None, _about_whom(old)), "draft_changed")

    def picture(name: str, token: str) -> str:
        return _picture(change.room, name, uploads.get(name), token)

    story, clues = _edited(StoryForm, old), []
    for n, clue in enumerate(old.clues):
        shown = picture(f"clue{n}-picture", clue.picture)
        clues.append(replace(clue, picture=shown, **_edited(ClueForm, clue, f"clue{n}")))
    title = picture("title", old.picture)
    change.play(SaveDraft(replace(old, picture=title, clues=clues, **story)))


def require_as_shown(change: Change) -> None:
    """Refuse if the stored draft differs from what the sender's screen shows."""
    draft = _draft(change)
    clues = [replace(c, **forms.read(ClueForm, f"clue{n}").data) for n, c in enumerate(draft.clues)]
    require(replace(draft, clues=clues, **forms.read(StoryForm).data) == draft, "draft_changed")


def _picture(room: Room, name: str, upload: bytes | None, old: str) -> str:
    if not (upload or f"drop-{name}" in request.form):
        return old
    pictures.discard(old)
    return pictures.keep(room, upload) if upload else ""


@pages.post("/ruling")
@open_to(Who.REFEREE)
def rule() -> ResponseReturnValue:
    play(Rule(Ruling(**forms.read(_RulingForm).data)))
    return back()


@pages.post("/ruling/withdraw")
@open_to(Who.REFEREE)
def withdraw_ruling() -> ResponseReturnValue:
    play(TakeBack(request.form.get("ruling", "")))
    return back()
