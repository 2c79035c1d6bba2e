"""The dawn draft, where the referee writes the morning and its clues."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue
from wtforms import Form

from mafia.rules import EVERYONE, require
from mafia.rules.clues import ELEMENTS
from mafia.rules.commands import SaveDraft
from mafia.rules.state import Clue, Draft
from mafia.store import pictures, record
from mafia.store.models import Room
from mafia.web import forms
from mafia.web.access import Who, acting, open_to, visit
from mafia.web.language import N_
from mafia.web.pages import back
from mafia.web.words.story import STANDING

pages = Blueprint("draft", __name__)


class StoryForm(Form):
    story = forms.Text(N_("The story of the night"), forms.ESSAY)


class ClueForm(Form):
    text = forms.Text(N_("Clue"), forms.PARAGRAPH)
    element = forms.OneOf(N_("Rests on"), ["", *ELEMENTS], default="")
    explanation = forms.Text(N_("Explanation"), forms.PARAGRAPH)


def editor() -> dict[str, object]:
    """What the editor needs beside the referee's view: the profiles to write about."""
    game_id, view = visit().playing()
    if not (view.desk and view.desk.draft):
        return {}
    public = [event for event in view.desk.rehearsal if event.to == EVERYONE]
    return {
        "seats": record.seats(game_id),
        "preview": [e for e in public if e.kind not in STANDING],
    }


@pages.post("/draft")
@open_to(Who.REFEREE, uploads=True)
def save() -> ResponseReturnValue:
    _game_id, view = visit().playing()
    blanks = require(view.desk.draft if view.desk else None, "no_draft", 39).clues
    story = forms.read(StoryForm).story.data
    written = [forms.read(ClueForm, f"clue{n}") for n in range(len(blanks))]
    fields = ["title", *(f"clue{n}-picture" for n in range(len(blanks)))]
    uploads = {name: forms.picture(name, pictures.WIDE) for name in fields}
    with acting() as change:
        old = require(change.game.draft if change.game else None, "no_draft", 39)
        before = [old.picture, *(clue.picture for clue in old.clues)]
        title, *shown = (
            _picture(change.room, name, uploads[name], token)
            for name, token in zip(fields, before, strict=True)
        )
        clues = [
            Clue(0, 0, picture=picture, **form.data)
            for form, picture in zip(written, shown, strict=True)
        ]
        change.play(SaveDraft(Draft(story, title, clues)))
    return back()


def _picture(room: Room, name: str, upload: bytes | None, old: str) -> str:
    if not (upload or f"drop-{name}" in request.form):
        return old
    pictures.discard(old)
    return pictures.keep(room, upload) if upload else ""
