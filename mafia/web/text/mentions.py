"""`@name` in a post. Only the names in a view count, so in a masked game a real one is nothing."""

import re
from functools import lru_cache

from markdown_it.rules_inline import StateInline

from mafia.rules import View

Names = tuple[tuple[str, int], ...]  # each with its seat

# What people type in place of a name's own characters.
_TYPED_AS = {" ": r"[^\S\n]+", "ё": "[её]", "'": "['’]", "’": "['’]", "\ufe0f": "\ufe0f?"}
_AT = r"@(?<![^\W_]@)(?<![^\W_]_@)"  # but not that of an e-mail address
_END = r"(?!(?<=\w)_*[^\W_])"  # a name does not end in the middle of a word


def names_in(view: View | None) -> Names:
    """The players' names. A former holder's still marks their seat, so old posts stay the same."""
    faces = view.faces.values() if view else ()
    former = {player.name: face.number for face in faces for _until, player in face.former}
    seats = former | {face.player.name: face.number for face in faces}
    # The first that fits is taken, so the longest leads, and Алена comes before Алёна.
    return tuple(sorted(seats.items(), key=lambda seat: (-len(seat[0]), seat[0].lower())))


@lru_cache(maxsize=200)
def _pattern(names: Names) -> re.Pattern[str]:
    spelt = ("".join(_TYPED_AS.get(c.lower()) or re.escape(c) for c in name) for name, _ in names)
    return re.compile(f"{_AT}(?:({')|('.join(spelt)})){_END}", re.IGNORECASE)


def read(state: StateInline, silent: bool) -> bool:
    """The parser's rule for a mention."""
    names: Names = state.env["names"]
    found = names and _pattern(names).match(state.src, state.pos, state.posMax)
    if silent or state.linkLevel or not (found and found.lastindex):
        return False
    _name, seat = names[found.lastindex - 1]
    token = state.push("mention", "mark", 0)
    token.content, token.attrs = found[0], {"class": "mention", "data-seat": seat}
    state.pos = found.end()
    return True
