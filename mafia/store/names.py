"""Names and codes as people type them."""

import re
import secrets
import unicodedata
from functools import cache
from importlib.resources import files
from itertools import groupby

import msgspec
import precis_i18n

from mafia.rules import require

LONGEST_NAME = 24
ALPHABET = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # without 0, O, 1, I and L
ROOM_CODE, PRIVATE_CODE = 8, 16  # lengths

_NICKNAME = precis_i18n.get_profile("NicknameCasePreserved")
_BLANKS = "\ufe0e\ufe0f\u2800\u3164\uffa0\u115f\u1160"  # these draw nothing, yet are not class Cf
# RFC 8266 admits these, though they stand for something missing or draw an empty space.
_PLACEHOLDERS = re.compile("[\ufffc\ufffd\u303f\U0001d159\U00013441\U00013442]")
# It refuses these: the dot between the parts of a Chinese name, and an emoji newer than Python.
_WELCOME = re.compile("[\u00b7\U0001f300-\U0001faff]")
# A character, with what shapes it unseen: a flag's tags, a keycap's or an emoji's style, a joiner.
_SHAPED = re.compile(
    "🏴[\U000e0061-\U000e007a]{5}\U000e007f|[0-9#*]\ufe0f\u20e3"
    "|[^\x00-\x7f][\ufe0e\ufe0f]?[\u200c\u200d]?|.",
    re.DOTALL,
)
_TALLEST_STACK = 4  # accents on one letter
# These stand among the players' names in a list of choices, in each language.
_RESERVED = ("No execution", "Pass", "Никого не казнить", "Пас")


def clean_name(typed: str) -> str:
    """A nickname by RFC 8266. What cannot be seen goes, unless it shapes a letter or an emoji."""
    shaped = _SHAPED.findall(unicodedata.normalize("NFKC", typed))
    kept = "".join(each for each in shaped if _visible(each[0]))
    name = " ".join(unicodedata.normalize("NFKC", kept).split())
    letters = _visible(name)
    require(any(unicodedata.category(c)[0] not in "MZ" for c in letters), "name_empty")
    require(_can_be_shown(letters), "name_unusable")
    require(len(name) <= LONGEST_NAME, "name_too_long", limit=LONGEST_NAME)
    require(not any(look_alike(name, choice) for choice in _RESERVED), "name_reserved")
    return name


def _visible(text: str) -> str:
    return "".join(c for c in text if unicodedata.category(c) != "Cf" and c not in _BLANKS)


def _can_be_shown(letters: str) -> bool:
    try:
        _NICKNAME.enforce(_WELCOME.sub("*", letters))
    except UnicodeEncodeError:
        return False
    runs = groupby(letters, unicodedata.category)
    tallest = max((len(list(run)) for category, run in runs if category == "Mn"), default=0)
    return tallest <= _TALLEST_STACK and not _PLACEHOLDERS.search(letters)


def look_alike(one: str, other: str) -> bool:
    """Whether two names differ only in case, or in letters that look the same."""
    return any(_shape(case(one)) == _shape(case(other)) for case in (str, str.casefold, str.upper))


def _shape(name: str) -> str:
    """Accents are parted from their letters first, so that a Cyrillic ё meets a Latin ë."""
    shape = unicodedata.normalize("NFD", _visible(name)).translate(_prototypes())
    return re.sub(r"\brn", "m", shape)  # no name starts so, unless to pass for one with an m


class _Twin(msgspec.Struct):
    c: str  # the character; leaving its long name unread saves megabytes


@cache
def _prototypes() -> dict[int, str]:
    """Each character's stand-in, from Unicode's confusables. The library lists pairs both ways.

    Unicode takes every m for rn, which would make Amie the double of Arnie.
    """
    table = files("confusable_homoglyphs").joinpath("confusables.json").read_bytes()
    twins = msgspec.json.decode(table, type=dict[str, list[_Twin]])
    return {
        ord(char): found[0].c.replace("rn", "m")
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
