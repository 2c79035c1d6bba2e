"""Forms that save themselves change only the fields that were edited.

Such a form has a field `was`, with a checksum of each value as it was drawn. So a page that is out
of date cannot undo what was written on another device. A script sends the edited fields alone,
with a "!" before each checksum. A form without `was` sets every field.
"""

import zlib
from collections.abc import Iterable
from urllib.parse import parse_qsl, urlencode

from flask import g, request

from mafia.rules import require
from mafia.web import forms


def _checksum(values: Iterable[object]) -> str:
    text = "\0".join(sorted(map(str, values))).replace("\r", "")
    return f"{zlib.crc32(text.encode()):x}"


def note(form: str, name: str, *values: object) -> None:
    """Remember what a field was drawn with."""
    g.setdefault("drawn", {}).setdefault(form, {}).setdefault(name, []).extend(values)


def checksums(form: str) -> str:
    drawn = g.get("drawn", {}).pop(form, {})
    return urlencode({name: _checksum(values) for name, values in drawn.items()})


def _was() -> dict[str, str]:
    return dict(parse_qsl(request.form.get("was", "")))


def is_edited(name: str) -> bool:
    was = _was().get(name)
    return "was" not in request.form or was not in (None, _checksum(request.form.getlist(name)))


def require_seen(name: str, stored: str, new: str) -> None:
    """Refuse to write over words that a script's page has not shown, and hand those words over."""
    was = _was().get(name, "")
    unseen = was.startswith("!") and was[1:] != _checksum([stored])
    require(not (unseen and stored and stored != new), "edited_elsewhere", text=stored)


def read(kind: type[forms.F], prefix: str = "", pairs: Iterable[tuple[str, str]] = ()) -> forms.F:
    """The form with its edited fields alone, checked. The two of a pair are edited together."""
    form = kind(request.form, prefix=prefix)
    edited = {field.short_name for field in form if is_edited(field.name)}
    edited |= {name for pair in pairs if edited.intersection(pair) for name in pair}
    for name in form.data.keys() - edited:
        del form[name]
    return forms.checked(form)
