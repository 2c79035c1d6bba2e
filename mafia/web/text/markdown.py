"""Light Markdown: no raw HTML or pictures, ||spoilers||, and outside links folded away (§11).

`parse` reads a post, and `as_typed` a line of chat, in which marks mean nothing. `render` draws
their tokens for a page, and a `Format` for anything else: an export, a quote or a search.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.rules_block import StateBlock, paragraph
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markupsafe import Markup, escape

from mafia.rules import View
from mafia.web.text import language, links, mentions
from mafia.web.text.links import Links
from mafia.web.text.mentions import Names

_DEEPEST = 10  # levels: a quote takes one, and a list two
_MOST_MARKS = 400  # parsing takes time for each mark, so a post is plain text from there on
_MOST_KEPT = 500  # posts whose HTML is cached

_MARK = re.compile(r"\n+|[*_~`]{1,3}|[>\[<\\@]|[-+] |\d[.)] |://|\|\||#\d")
_SCHEME = re.compile(r"https?\Z", re.IGNORECASE)
_POST_NUMBER = re.compile(r"(?<![\w/&])#[1-9][0-9]{0,8}\b")
_SPOILER = re.compile(
    r"""
    \\. | `[^`\n]+`               # bars that are escaped, or in code, are no spoiler
    | \|\| (?P<secret>
        [^\n]+?                   # it ends on its own line if it can,
        | .+? (?!(?<=\s)\|\|\w)   # or else at bars that do not seem to open another,
        | .+?                     # or else at any
    ) \|\|
    """,
    re.DOTALL | re.VERBOSE,
)
_VEILED: dict[str, str | int | float] = {"class": "veiled", "tabindex": 0}
_LONG_SPOILER = Token("long_spoiler_open", "div", 1, _VEILED)
_END_OF_LONG_SPOILER = Token("long_spoiler_close", "div", -1)

Reader = Callable[..., list[Token]]  # `parse` or `as_typed`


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


def _spoiler(state: StateInline, silent: bool) -> bool:
    """Read a ||spoiler||. It is blacked out until focused, so a tap opens it with no script."""
    found = not silent and _SPOILER.match(state.src, state.pos, state.posMax)
    if not (found and found["secret"]):
        return False
    end, (state.pos, state.posMax) = state.posMax, found.span("secret")
    state.push("spoiler_open", "span", 1).attrs = _VEILED
    state.md.inline.tokenize(state)
    state.push("spoiler_close", "span", -1)
    state.pos, state.posMax = found.end(), end
    return True


def _post_number(state: StateInline, silent: bool) -> bool:
    """Read #12, which names a post of the same chat."""
    found = _POST_NUMBER.match(state.src, state.pos, state.posMax)
    if silent or state.linkLevel or not found:
        return False
    state.push("post_number", "a", 0).content = found[0]
    state.pos = found.end()
    return True


# The HTML of the tokens that the parser does not know, or would draw otherwise.
_HTML: dict[str, Callable[[Token, Links], str]] = {
    # A heading in a post or a story is a bold line, and no part of the outline of the page.
    "heading_open": lambda *_: "<p><strong>",
    "heading_close": lambda *_: "</strong></p>",
    "link_open": lambda link, found: found.opening_tag(str(link.attrs["href"])),
    "address": lambda address, found: found.bare(address.content),
    "post_number": lambda number, found: found.to_post(number.content),
    "mention": lambda name, _: (
        f"<mark{RendererHTML.renderAttrs(name)}>{escape(name.content)}</mark>"
    ),
}


def _draw(
    _self: object, tokens: list[Token], n: int, _options: object, env: dict[str, Links]
) -> str:
    return str(_HTML[tokens[n].type](tokens[n], env["links"]))


def _plain_parser() -> MarkdownIt:
    """A parser that knows only paragraphs, lines, addresses, #12 and @Ann."""
    parser = MarkdownIt("zero", {"breaks": True, "maxNesting": _DEEPEST + 2}).enable("newline")
    parser.inline.ruler.after("text", "address", _bare_address)
    parser.inline.ruler.after("text", "post_number", _post_number)
    parser.inline.ruler.after("text", "mention", mentions.read)
    return parser


_plain = _plain_parser()
_parser = _plain_parser().enable(
    [
        *("autolink", "backticks", "blockquote", "emphasis", "escape"),
        *("heading", "link", "list", "strikethrough"),
    ]
)
_parser.normalizeLink = links.encoded  # type: ignore[method-assign]
_parser.validateLink = links.can_be_followed  # type: ignore[method-assign]
_parser.block.ruler.before("blockquote", "too_deep", _too_deep)
_parser.inline.add_terminator_char("|")  # or plain text would run past the bars of a spoiler
_parser.inline.ruler.after("text", "spoiler", _spoiler)
for _kind in _HTML:
    _parser.add_render_rule(_kind, _draw)


def parse(text: str, names: Names = ()) -> list[Token]:
    """A post's tokens. A spoiler that the parser would not see whole becomes a block of its own."""
    tokens, done, limit = [], 0, _end_of_marks(text)

    def blocks(start: int, end: int) -> list[Token]:
        cut = min(max(start, limit), end)
        return _parser.parse(text[start:cut], {"names": names}) + as_typed(text[cut:end], names)

    for found in _SPOILER.finditer(text):
        if found["secret"] and ("\n" in found["secret"] or found.end() > limit):
            tokens += blocks(done, found.start())
            tokens += [_LONG_SPOILER, *blocks(*found.span("secret")), _END_OF_LONG_SPOILER]
            done = found.end()
    return tokens + blocks(done, len(text))


def _end_of_marks(text: str) -> int:
    """Where a post goes on as plain text: between lines, or else between words."""
    excess = len(text) > _MOST_MARKS and next(islice(_MARK.finditer(text), _MOST_MARKS, None), None)
    if not excess:
        return len(text)
    line, word = (text.rfind(gap, 0, excess.end()) for gap in "\n ")
    return line if line > 0 else max(word, 0)


def as_typed(text: str, names: Names = ()) -> list[Token]:
    """The tokens of a text in which marks mean nothing, but addresses, #12 and @Ann still do."""
    return _plain.parse(text, {"names": names})


def reader(view: View | None) -> Reader:
    """How a game's posts are read. On one screen they are lines of chat, such as "+" or ">_<"."""
    return as_typed if view and view.settings.one_screen else parse


def render(text: str, site: str = "", chat: str = "", view: View | None = None) -> Markup:
    """HTML, in which #12 leads to that post of `chat`. Outside links are listed below, folded.

    With a view, the text is a post of that game, and its players' names are marked.
    """
    return _render(text, site, chat, reader(view), mentions.names_in(view), language.current.get())


@lru_cache(maxsize=_MOST_KEPT)  # its key is the whole text, so it cannot leak a private post
def _render(text: str, site: str, chat: str, read: Reader, names: Names, _language: str) -> Markup:
    found = Links(site, chat)
    html = _parser.renderer.render(read(text, names), _parser.options, {"links": found})
    return Markup(html) + found.spoiler()


def mentioned(text: str, view: View) -> set[int]:
    """The seats that a post's own words mention, which are not those that it quotes."""
    seats = Format(
        lambda _text: "",
        {"mention": lambda _, mark: f"{mark.attrs['data-seat']} ", "blockquote": lambda *_: ""},
    )
    return set(map(int, seats.write(reader(view)(text, mentions.names_in(view))).split()))


@dataclass(frozen=True)
class Format:
    """A way to write tokens as text.

    A rule is given what is inside a token, already written, and the token. A kind of token that
    has no rule is written as what is inside it.
    """

    escape: Callable[[str], str]
    rules: Mapping[str, Callable[[str, Token], str]]

    def write(self, tokens: Iterable[Token]) -> str:
        opened, written = [], [""]
        for token in (each for block in tokens for each in block.children or [block]):
            if token.nesting > 0:
                opened.append(token)
                written.append("")
                continue
            inside = written.pop() if token.nesting else self.escape(token.content)
            whole = opened.pop() if token.nesting else token
            rule = self.rules.get(whole.type.removesuffix("_open"))
            written[-1] += rule(inside, whole) if rule else inside
        return written[0].strip()
