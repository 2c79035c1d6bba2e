"""Checking and cleaning the names and codes that people type."""

import re
import secrets
import unicodedata
from functools import cache
from importlib.resources import files
from itertools import groupby

import msgspec
import precis_i18n

from mafia.rules import require

LONGEST_NAME, LONGEST_TITLE = 24, 50
ALPHABET = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # without 0, O, 1, I and L
ROOM_CODE, PRIVATE_CODE = 8, 16  # lengths

_NICKNAME = precis_i18n.get_profile("NicknameCasePreserved")
# These draw nothing, though Unicode does not class them as format characters (Cf).
_BLANKS = "\ufe0e\ufe0f\u2800\u3164\uffa0\u115f\u1160"
# RFC 8266 allows these and we do not: they stand for something missing, or draw an empty space.
_PLACEHOLDERS = re.compile("[\ufffc\ufffd\u303f\U0001d159\U00013441\U00013442]")
# It refuses these and we allow them: the dot within a Chinese name, and emoji newer than Python.
_WELCOME = re.compile("[\u00b7\U0001f300-\U0001faff]")
# Matches one character together with the invisible ones that change how it is drawn: a flag's tags,
# the style selector of a keycap or an emoji, or a joiner.
_SHAPED = re.compile(
    "🏴[\U000e0061-\U000e007a]{5}\U000e007f|[0-9#*]\ufe0f\u20e3"
    "|[^\x00-\x7f][\ufe0e\ufe0f]?[\u200c\u200d]?|.",
    re.DOTALL,
)
_TALLEST_STACK = 4  # the most accents allowed on one letter
# These appear beside players' names in lists of choices, so no player may take them in any
# language.
_RESERVED = ("No execution", "Pass", "Никого не казнить", "Пас")


def clean_name(typed: str) -> str:
    """Return a nickname by RFC 8266, less any invisible characters with no effect, or refuse."""
    name = unicodedata.normalize("NFKC", _tidied(unicodedata.normalize("NFKC", typed)))
    letters = _visible(name)
    require(any(unicodedata.category(c)[0] not in "MZ" for c in letters), "name_empty")
    require(_can_be_shown(letters), "name_unusable")
    require(len(name) <= LONGEST_NAME, "name_too_long", limit=LONGEST_NAME)
    require(not any(look_alike(name, choice) for choice in _RESERVED), "name_reserved")
    return name


def clean_title(typed: str) -> str:
    """Return a room's title, which may be empty, or refuse. It keeps a № that a name would lose."""
    title = unicodedata.normalize("NFC", _tidied(typed))
    require(not title or _can_be_shown(_visible(title)), "title_unusable")
    require(len(title) <= LONGEST_TITLE, "title_too_long", limit=LONGEST_TITLE)
    return title


def _tidied(text: str) -> str:
    """The text with single spaces, and without the invisible characters that have no effect."""
    kept = "".join(each for each in _SHAPED.findall(text) if _visible(each[0]))
    return " ".join(kept.split())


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
    """Reduce a name to how it looks. Accents are split off, so Cyrillic ё equals Latin ë."""
    shape = unicodedata.normalize("NFD", _visible(name)).translate(_prototypes())
    return re.sub(r"\brn", "m", shape)  # a word starts with "rn" only to imitate an "m"


class _Twin(msgspec.Struct):
    c: str  # the character; its long name is not decoded, which saves megabytes


@cache
def _prototypes() -> dict[int, str]:
    """Map each character to the one that stands for all its look-alikes, by Unicode's confusables.

    The library lists each pair both ways, so one direction is chosen. Unicode also maps "m" to
    "rn", which is undone here, or Amie would clash with Arnie.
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
    """Read a code that was typed in any case or spacing, in look-alike letters, or as a link."""
    linked = re.search(r"code=([^&#]*)", typed) or re.search(r"/r/([^/?#]*)", typed)
    code = linked[1] if linked else typed
    letters = (c for c in unicodedata.normalize("NFKC", code).upper() if c.isalnum())
    return "".join(c if c.isascii() else c.translate(_prototypes()) for c in letters)
