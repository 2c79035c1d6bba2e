"""Finding words in posts: in any case, order or form, and "a phrase" in its own order."""

import re
from collections.abc import Container
from os.path import commonprefix
from unicodedata import normalize

from Stemmer import Stemmer

from mafia.web.text import links, markdown, quotes

_TERM = re.compile(r'["“”«»„]([^"“”«»„]+)["“”«»„]|(\S+)')
_UNHEARD = re.compile(r"['’‘ʼ`*~|\\]")  # apostrophes, and the marks that can stand inside a word
_WORD = re.compile(r'[#@]?[^\W_]+|[^\w\s.,;:!?()…"“”«»„—–-]')  # or a symbol, such as an emoji
# Both are bounded, so that no post and no phrase can make the sieve slow.
_TO_NEXT_WORD, _MOST_SIEVED = r"[^\W_]{0,30}+[\W_]{0,30}+", 5
_WORDS = markdown.Format(
    str,
    dict.fromkeys(("paragraph", "heading", "softbreak", "hardbreak"), lambda text, _: f"{text} ")
    | {"link": lambda text, link: f"{text} {link.attrs['href']}"},
)


def _folded(text: str) -> str:
    return _UNHEARD.sub("", normalize("NFKC", text)).casefold().replace("ё", "е")


def _sieve(words: str, stems: str) -> re.Pattern[str]:
    """A quick test that any text with this term passes: its words begin in the same way, in order.

    A stem need not begin its word: "happy" has the stem "happi", and "lying" has "lie".
    """
    roots = [
        re.escape(commonprefix([word, stem[:-1]]).lstrip("#@"))  # noqa: RUF071 (not paths)
        for word, stem in zip(words.split(), stems.split(), strict=False)
        if word[-1].isalnum()
    ]
    return re.compile(_TO_NEXT_WORD.join(roots[:_MOST_SIEVED]) or re.escape(stems.split()[0]))


class Search:
    """One reader's search. It is not shared, since a stemmer serves one thread at a time."""

    def __init__(self, typed: str, hidden: Container[int], read: markdown.Reader) -> None:
        self._read = read
        self._hidden, self._english, self._russian = hidden, Stemmer("en"), Stemmer("ru")
        terms = (self._forms(phrase or word) for phrase, word in _TERM.findall(typed))
        self._terms = [(words, stems) for words, stems in terms if words]
        self._sieves = [_sieve(*term) for term in self._terms]

    def finds(self, typed: str) -> bool:
        """Whether a post's text has every term. Each test is slower than the last."""
        folded = _folded(typed)
        if not (self._terms and all(sieve.search(folded) for sieve in self._sieves)):
            return False
        text = links.without_ways_in(quotes.shown(typed, self._hidden))
        return self._is_in(text) and self._is_in(_WORDS.write(self._read(text)))

    def _is_in(self, text: str) -> bool:
        all_words, all_stems = self._forms(text)
        return all(words in all_words or stems in all_stems for words, stems in self._terms)

    def _forms(self, text: str) -> tuple[str, str]:
        """A text's words, and their stems. A space before each stem ties it to a word's start."""
        words = _WORD.findall(_folded(text))
        stems = self._russian.stemWords(self._english.stemWords(words))
        return " ".join(words), " ".join(["", *stems])
