"""The final log and the vote count, as Markdown and as BBCode for a forum.

An export is made to be posted in public, so no code or link in it may open the room.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from textwrap import indent

from markdown_it.token import Token

from mafia.rules import Event, View
from mafia.rules.events import As
from mafia.store.disk.models import Post
from mafia.web import threads, words
from mafia.web.text import bidi, links, markdown, quotes
from mafia.web.text.language import _
from mafia.web.text.markdown import Format
from mafia.web.words.stages import way_to_win
from mafia.web.words.story import Chapter, Narrator
from mafia.web.words.times import in_zone

# A kind of piece, and its text. "prose" is Markdown, and is written as a "quote" is.
Piece = tuple[str, str]

# It begins with one set of characters, since that is searched for several times as fast.
_MARKDOWN_MARK = re.compile(
    r"""
    [\\`*_\[\]<>#|~&!@.):=+-]
    (?<!\D[.)]) (?<!^[.)])  # a stop or a bracket only after a digit,
    (?<!.[=+-])             # these three only at the start,
    (?<!:(?!//))            # and a colon only in an address
    """,
    re.DOTALL | re.VERBOSE,
)
# A code can be typed in either case, with gaps, and in Cyrillic letters that look the same.
_TWINS = dict(zip("ABCEHKMPTXY", "АВСЕНКМРТХУ", strict=True))
_GAPS = " \n\u00a0-–—.*_~`\\"
_READ_AS = {twin: letter for letter, twin in _TWINS.items()} | dict.fromkeys(_GAPS, "")


def _quoted(text: str, prefix: str) -> str:
    return prefix + text.strip().replace("\n", f"\n{prefix}")


def _list_item(text: str, item: Token) -> str:
    marker = f"{item.info}{item.markup} "
    return f"{marker}{indent(text, ' ' * len(marker)).strip()}\n"


def _details(text: str) -> str:
    """Markdown has no spoiler of its own, and this is the HTML that its readers let through."""
    return f"<details><summary>{_('Spoiler')}</summary>{text}</details>"


def _link(pattern: str, text: str, address: object) -> str:
    """A link within the game would lead nowhere from a forum, so it is only its words."""
    url = links.encoded(str(address))
    return pattern.format(text=text, url=url) if url.lower().startswith("http") else text


MARKDOWN = Format(
    lambda text: _MARKDOWN_MARK.sub(lambda mark: "\\" + mark[0], text),
    {
        "title": lambda text, _: f"\n## {text}\n",
        "item": lambda text, _: f"- {text}",
        "quote": lambda text, _: _quoted(text, "  > "),
        "picture": lambda _, token: f"  ![]({token.content})",
        "paragraph": lambda text, _: f"{text}\n\n",
        **dict.fromkeys(("bullet_list", "ordered_list"), lambda text, _: f"{text}\n"),
        **dict.fromkeys(("softbreak", "hardbreak"), lambda *_: "  \n"),
        **dict.fromkeys(("strong", "em", "s"), lambda text, t: f"{t.markup}{text}{t.markup}"),
        "heading": lambda text, _: text and f"**{text}**\n\n",
        "blockquote": lambda text, _: f"{_quoted(text, '> ')}\n\n",
        "list_item": _list_item,
        "code_inline": lambda _, code: f"{code.markup} {code.content} {code.markup}",
        "link": lambda text, link: _link("[{text}](<{url}>)", text, link.attrs["href"]),
        "address": lambda text, link: _link("[{text}](<{url}>)", text, link.content),
        # A line that began with <details> would be raw HTML, where a backslash escapes nothing.
        "spoiler": lambda text, _: f"<span>{_details(text)}</span>",
        "long_spoiler": lambda text, _: _details(f"\n\n{text}") + "\n\n",
    },
)
BBCODE = Format(
    # BBCode has no escape that every forum honours, so brackets are replaced by full-width ones.
    lambda text: text.replace("[", "［").replace("]", "］").replace("<", "＜").replace(">", "＞"),
    {
        "title": lambda text, _: f"\n[b]{text}[/b]",
        "item": lambda text, _: f"• {text}",
        "quote": lambda text, _: f"[quote]{text}[/quote]",
        "picture": lambda _, token: f"[img]{token.content}[/img]",
        "paragraph": lambda text, _: f"{text}\n\n",
        **dict.fromkeys(("softbreak", "hardbreak"), lambda *_: "\n"),
        "strong": lambda text, _: f"[b]{text}[/b]",
        "em": lambda text, _: f"[i]{text}[/i]",
        "s": lambda text, _: f"[s]{text}[/s]",
        "heading": lambda text, _: f"[b]{text}[/b]\n\n",
        "blockquote": lambda text, _: f"[quote]{text.strip()}[/quote]\n",
        "bullet_list": lambda text, _: f"[list]\n{text}[/list]\n",
        "ordered_list": lambda text, _: f"[list=1]\n{text}[/list]\n",
        "list_item": lambda text, _: f"[*]{text.strip()}\n",
        "code_inline": lambda text, _: f"[code]{text}[/code]",
        "link": lambda text, link: _link("[url={url}]{text}[/url]", text, link.attrs["href"]),
        "address": lambda text, link: _link("[url={url}]{text}[/url]", text, link.content),
        "spoiler": lambda text, _: f"[spoiler]{text}[/spoiler]",
        "long_spoiler": lambda text, _: f"[spoiler]{text.strip()}[/spoiler]\n",
    },
)
FORMATS = {"md": MARKDOWN, "bbcode": BBCODE}


def _spellings(code: str) -> str:
    return f"[{re.escape(_GAPS)}]*".join(f"[{c}{_TWINS.get(c, '')}]" for c in code)


def write(form: Format, pieces: Iterable[Piece], codes: Sequence[str]) -> str:
    """Write the pieces without these codes, or any address that opens a room or a seat."""
    texts = [(kind, links.without_ways_in(bidi.to_paste(text))) for kind, text in pieces if text]
    # A pattern for every code would be slow, so first find the few that anyone has typed.
    letters = "".join(text for _kind, text in texts).upper()
    for typed, meant in _READ_AS.items():  # str.translate takes ten times as long
        letters = letters.replace(typed, meant)
    found = "|".join(_spellings(code) for code in codes if code in letters)
    lines = (
        _piece(form, kind, re.sub(found, "…", text, flags=re.IGNORECASE) if found else text)
        for kind, text in texts
    )
    return "\n".join(lines).strip() + "\n"


def _piece(form: Format, kind: str, text: str) -> str:
    token = Token(kind, "", 0, content=text)
    if read := {"prose": markdown.parse, "quote": markdown.as_typed}.get(kind):
        return form.rules["quote"](form.write(read(text)), token)
    return form.rules[kind](form.escape(" ".join(text.split())), token)


def roles(view: View, real_names: dict[tuple[int, int], str]) -> Iterator[Piece]:
    """Who won, and who had which role. A seat's earlier holders follow its last."""
    say = Narrator(view)
    yield "title", say.outcome()
    for face in view.faces.values():
        assert face.role is not None and face.team is not None
        *earlier, last = (
            _unmasked(view, player.name, real_names.get((face.number, holder)))
            for holder, player in enumerate(face.holders)
        )
        role = f": {words.role_name(face.role)}, {say.team(face.team)}"
        others = (bidi.join("", [f"; {_('earlier:')} ", name]) for name in earlier)
        yield "item", bidi.join("", [last, role, *others])


def _unmasked(view: View, name: str, real_name: str | None) -> str:
    both = view.settings.masks and real_name
    return bidi.fill("%(name)s (%(names)s)" if both else "%(name)s", name=name, names=real_name)


def _events(view: View, events: Iterable[Event], site: str) -> Iterator[Piece]:
    for line in map(Narrator(view).line, events):
        when = ", ".join(in_zone(time, view.settings) for time in line.times)
        yield "item", bidi.join(" ", [line.text, when])
        yield "prose" if line.is_prose else "quote", line.quote
        yield "picture", line.picture and f"{site}/pictures/{line.picture}"


def log(view: View, chapters: Iterable[Chapter], site: str) -> Iterator[Piece]:
    for chapter in chapters:
        yield "title", words.phase_name(chapter.phase, chapter.number)
        yield from _events(view, chapter.events, site)


def thread(view: View, posts: Sequence[Post], events: Sequence[Event]) -> Iterator[Piece]:
    """The public thread with its days and votes. Its stories and clues are in the log already."""
    events = [event for event in events if not event.counts_as(As.PROSE)]
    kind = "quote" if view.settings.one_screen else "prose"
    hidden = {post.number for post in posts if post.hidden}
    notice = _("The host has hidden this post.")
    yield "title", _("Public thread")
    for post, stretches in threads.entries(posts, events):
        for day, told in stretches:
            yield "title", words.phase_name("day", day) if day else ""
            yield from _events(view, told, site="")  # none of these has a picture
        if post:
            author, when = bidi.name(post.author or _("Host")), in_zone(post.at, view.settings)
            yield "item", f"#{post.number} · {author.marked} · {when}"
            yield kind, notice if post.hidden else quotes.shown(post.text, hidden)


def vote_count(view: View) -> Iterator[Piece]:
    say = Narrator(view)
    day = words.phase_name(view.phase, view.number)
    rule = say.stage() if view.stage == "runoff" else way_to_win(view.needed)
    yield "title", bidi.join(": ", [day, rule])
    for target, pile in view.board.items():
        voters = say.names(ballot.voter for ballot in pile)
        yield "item", bidi.join("", [say.choice(target), f": {len(pile)} (", voters, ")"])
    if view.yet_to_vote:
        yield "item", say.yet_to_vote()
