"""Light Markdown: no raw HTML or pictures, ||spoilers||, and outside links folded away (§11)."""

import re
import threading
from collections.abc import Sequence
from itertools import islice
from sys import getsizeof

from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.rules_block import StateBlock, paragraph
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markupsafe import Markup

from mafia.web import language, links
from mafia.web.links import Links

_DEEPEST = 10  # levels: a quote takes one, and a list two
_MOST_MARKS = 400  # parsing takes time for each mark, so a post is plain text from there on
_MOST_KEPT = 16 * 2**20  # bytes, of posts and their HTML

_MARK = re.compile(r"\n+|[*_~`]{1,3}|[>\[<\\]|[-+] |\d[.)] |://|\|\|")
SPOILER = re.compile(r"\|\|(.+?)\|\|", re.DOTALL)
_TEXT_ENDS = re.compile(r"[\n*_~`<\[\]\\:|]")
_SCHEME = re.compile(r"https?\Z", re.IGNORECASE)

_Env = dict[str, Links]


class _Parser(MarkdownIt):
    def normalizeLink(self, url: str) -> str:
        return links.encoded(url)

    def validateLink(self, url: str) -> bool:
        return links.can_be_followed(url)


def _too_deep(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Read too deep a nesting as a paragraph. The parser's own limit would drop the text."""
    return state.level >= _DEEPEST and paragraph(state, start, end, silent)


def _bare_address(state: StateInline, silent: bool) -> bool:
    """Read an address with no label. This runs at its colon, when its scheme is already text."""
    if silent or state.linkLevel or not state.src.startswith("://", state.pos):
        return False
    if not (scheme := _SCHEME.search(state.pending[-5:])):
        return False
    start = state.pos - len(scheme[0])
    candidate = links.CANDIDATE.match(state.src, start, state.posMax)
    underscored = any(mark.open and mark.marker == ord("_") for mark in state.delimiters)
    url = links.address(candidate[0], "*_" if underscored else "*") if candidate else ""
    if url:
        state.pending = state.pending.removesuffix(scheme[0])
        state.push("address", "a", 0).content = url
        state.pos = start + len(url)
    return bool(url)


def _text(state: StateInline, silent: bool) -> bool:
    """Read plain text. The parser's own rule would run past the bars of a spoiler."""
    end = _TEXT_ENDS.search(state.src, state.pos, state.posMax)
    text = state.src[state.pos : end.start() if end else state.posMax]
    state.pending += "" if silent else text
    state.pos += len(text)
    return bool(text)


def _spoiler(state: StateInline, silent: bool) -> bool:
    """Read a ||spoiler||. It is blacked out until focused, so a tap opens it with no script."""
    found = None if silent else SPOILER.match(state.src, state.pos, state.posMax)
    if found:
        end, (state.pos, state.posMax) = state.posMax, found.span(1)
        state.push("spoiler_open", "span", 1).attrs = {"class": "veiled", "tabindex": 0}
        state.md.inline.tokenize(state)
        state.push("spoiler_close", "span", -1)
        state.pos, state.posMax = found.end(), end
    return bool(found)


def _draw_address(
    self: RendererHTML, tokens: Sequence[Token], n: int, options: object, env: _Env
) -> str:
    return str(env["links"].bare(tokens[n].content))


def _draw_link_open(
    self: RendererHTML, tokens: Sequence[Token], n: int, options: object, env: _Env
) -> str:
    return str(env["links"].opening_tag(str(tokens[n].attrs["href"])))


_parser = _Parser("zero", {"breaks": True, "maxNesting": _DEEPEST + 2}).enable(
    [
        *("autolink", "backticks", "blockquote", "emphasis", "escape"),
        *("heading", "link", "list", "newline", "strikethrough"),
    ]
)
_parser.block.ruler.before("blockquote", "too_deep", _too_deep)
_parser.inline.ruler.after("text", "address", _bare_address)
_parser.inline.ruler.at("text", _text)
_parser.inline.ruler.after("text", "spoiler", _spoiler)
# A heading in a post or a story is a bold line, and no part of the outline of the page.
_parser.add_render_rule("heading_open", lambda *_: "<p><strong>")
_parser.add_render_rule("heading_close", lambda *_: "</strong></p>")
_parser.add_render_rule("address", _draw_address)
_parser.add_render_rule("link_open", _draw_link_open)


def _split(text: str) -> tuple[str, str]:
    """The part that is parsed, and the rest. They part between lines, or else between words."""
    excess = next(islice(_MARK.finditer(text), _MOST_MARKS, None), None)
    if not excess:
        return text, ""
    line, word = (text.rfind(gap, 0, excess.end()) for gap in "\n ")
    cut = line if line > 0 else max(word, 0)
    return text[:cut], text[cut:].strip()


def _as_typed(text: str, found: Links) -> Markup:
    pieces, done = [], 0
    for candidate in links.CANDIDATE.finditer(text):
        if url := links.address(candidate[0]):
            pieces += [text[done : candidate.start()], found.bare(url)]
            done = candidate.start() + len(url)
    lines = Markup().join([*pieces, text[done:]]).replace("\n", Markup("<br>"))
    return Markup("<p>%s</p>") % lines if text else Markup()


def _draw(text: str, site: str) -> Markup:
    found, (marked, plain) = Links(site), _split(text)
    html = Markup(_parser.render(marked, {"links": found})) + _as_typed(plain, found)
    return html + found.spoiler()


class _Drawn:
    """A cache of posts' HTML. Its key is the whole text, so it cannot leak a private post."""

    def __init__(self) -> None:
        self._html: dict[tuple[str, str, str], Markup] = {}
        self._size = 0
        self._drawing = threading.Lock()

    def get(self, text: str, site: str) -> Markup:
        key = (text, site, language.current.get())
        if (html := self._html.get(key)) is not None:
            return html
        with self._drawing:  # twenty phones ask at once, and only the first draws
            if key not in self._html:
                self._keep(key, _draw(text, site))
            return self._html[key]

    def _keep(self, key: tuple[str, str, str], html: Markup) -> None:
        self._size += _weight(key, html)
        while self._html and self._size > _MOST_KEPT:
            oldest = next(iter(self._html))
            self._size -= _weight(oldest, self._html.pop(oldest))
        self._html[key] = html


def _weight(key: tuple[str, str, str], html: Markup) -> int:
    return sum(map(getsizeof, (key, *key, html)))


_drawn = _Drawn()


def render(text: str, site: str = "") -> Markup:
    """An outside link stays as its words. Its address is listed below, folded."""
    return _drawn.get(text, site)
