"""Names and codes as people type them."""

import re
import secrets
import unicodedata
from functools import cache
from importlib.resources import files

import msgspec
import precis_i18n

from mafia.rules import Refusal, require

LONGEST_NAME = 24
ALPHABET = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # without 0, O, 1, I and L
ROOM_CODE, PRIVATE_CODE = 8, 16  # lengths

_NICKNAME = precis_i18n.get_profile("NicknameCasePreserved")
_BLANKS = "\ufe0e\ufe0f\u2800\u3164\uffa0\u115f\u1160"  # these draw nothing, yet are not class Cf


def clean_name(typed: str) -> str:
    """A nickname by RFC 8266, less whatever cannot be seen."""
    visible = (c for c in typed if unicodedata.category(c) != "Cf" and c not in _BLANKS)
    name = " ".join("".join(visible).split())
    require(any(unicodedata.category(c)[0] not in "MZ" for c in name), "name_empty")
    try:
        name = _NICKNAME.enforce(name)
    except UnicodeEncodeError:
        raise Refusal("name_unusable") from None
    require(len(name) <= LONGEST_NAME, "name_too_long", limit=LONGEST_NAME)
    return name


def look_alike(one: str, other: str) -> bool:
    """Whether two names differ only in case, or in letters that look the same."""
    return any(_shape(case(one)) == _shape(case(other)) for case in (str, str.casefold, str.upper))


def _shape(name: str) -> str:
    """Accents are parted from their letters first, so that a Cyrillic ё meets a Latin ë."""
    return unicodedata.normalize("NFD", name).translate(_prototypes())


class _Twin(msgspec.Struct):
    c: str  # the character; leaving its long name unread saves megabytes


@cache
def _prototypes() -> dict[int, str]:
    """Each character's stand-in, from Unicode's confusables. The library lists pairs both ways."""
    table = files("confusable_homoglyphs").joinpath("confusables.json").read_bytes()
    twins = msgspec.json.decode(table, type=dict[str, list[_Twin]])
    return {
        ord(char): found[0].c
        for char, found in twins.items()
        if len(char) == len(found) == 1 and (len(twins[found[0].c]) > 1 or found[0].c < char)
    }


def new_code(length: int) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def clean_code(typed: str) -> str:
    """A code in any case or spacing, in look-alike letters, or within a pasted link."""
    linked = re.search(r"code=([^&#]*)", typed) or re.search(r"/r/([^/?#]*)", typed)
    code = linked[1] if linked else typed
    letters = (c for c in unicodedata.normalize("NFKC", code).upper() if c.isalnum())
    return "".join(c if c.isascii() else c.translate(_prototypes()) for c in letters)
