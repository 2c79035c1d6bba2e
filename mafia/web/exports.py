"""The final log and the vote count, as Markdown and as BBCode for a forum."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from mafia.rules import View
from mafia.store.models import Post
from mafia.web import phrases, words
from mafia.web.language import _
from mafia.web.words.stages import way_to_win
from mafia.web.words.story import Chapter, Narrator


@dataclass(frozen=True)
class Format:
    """How one markup language escapes text, and its pattern for each kind of line."""

    escape: Callable[[str], str]
    heading: str
    item: str
    quote: str
    picture: str
    new_line: str = "\n"  # this and the next are used inside a quote
    new_paragraph: str = "\n\n"


MARKDOWN = Format(
    lambda text: re.sub(r"([\\`*_\[\]<>#|~&!@]|^[-+=]|(?<=\d)[.)]|:(?=//))", r"\\\1", text),
    heading="\n## {}\n",
    item="- {}",
    quote="  > {}",
    picture="  ![]({})",
    new_line="  \n  > ",
    new_paragraph="\n  >\n  > ",
)
# BBCode has no escape that every forum honours, so brackets are replaced by full-width ones.
BBCODE = Format(
    lambda text: text.translate(str.maketrans("[]<>", "［］＜＞")),
    heading="\n[b]{}[/b]",
    item="• {}",
    quote="[quote]{}[/quote]",
    picture="[img]{}[/img]",
)
FORMATS = {"md": MARKDOWN, "bbcode": BBCODE}

Piece = tuple[str, str]  # a Format's pattern, and the plain text to put in it


def _escaped(form: Format, text: str) -> str:
    """Escape text line by line. Indents are dropped, or Markdown would take them for code."""
    lines = (" ".join(line.split()) for line in phrases.to_paste(text).splitlines())
    paragraphs = (map(form.escape, run) for filled, run in groupby(lines, bool) if filled)
    return form.new_paragraph.join(form.new_line.join(paragraph) for paragraph in paragraphs)


def _write(form: Format, pieces: Iterator[Piece]) -> str:
    lines = (
        pattern.format(text if pattern == form.picture else _escaped(form, text))
        for pattern, text in pieces
        if text
    )
    return "\n".join(lines).strip() + "\n"


def final_log(
    form: Format,
    view: View,
    chapters: list[Chapter],
    real_names: dict[int, str],
    site: str,
    thread: Sequence[Post] = (),
) -> str:
    say = Narrator(view)

    def pieces() -> Iterator[Piece]:
        yield form.heading, say.outcome()
        for face in view.faces.values():
            assert face.role is not None and face.team is not None
            real = real_names[face.number]
            unmasked = phrases.fill(" (%(name)s)", name=real) if view.settings.masks else ""
            role = f"{words.role_name(face.role)}, {say.team(face.team)}"
            yield form.item, phrases.join("", [say.name(face.number), unmasked, f": {role}"])
        for chapter in chapters:
            yield form.heading, words.phase_name(chapter.phase, chapter.number)
            for line in map(say.line, chapter.events):
                when = ", ".join(map(words.utc, line.times))
                yield form.item, phrases.join(" ", [line.text, when])
                yield form.quote, line.quote
                yield form.picture, line.picture and f"{site}/pictures/{line.picture}"
        yield form.heading, _("Public thread") if thread else ""
        for post in thread:
            author = phrases.name(post.author or _("Host"))
            yield form.item, phrases.join(" · ", [f"#{post.number}", author, words.utc(post.at)])
            yield form.quote, _("The host has hidden this post.") if post.hidden else post.text

    return _write(form, pieces())


def vote_count(form: Format, view: View) -> str:
    say = Narrator(view)

    def pieces() -> Iterator[Piece]:
        day = words.phase_name(view.phase, view.number)
        rule = say.stage() if view.stage == "runoff" else way_to_win(view.needed)
        yield form.heading, phrases.join(": ", [day, rule])
        for target, pile in view.board.items():
            voters = say.names(ballot.voter for ballot in pile)
            yield form.item, phrases.join("", [say.choice(target), f": {len(pile)} (", voters, ")"])
        if view.yet_to_vote:
            yield form.item, say.yet_to_vote()

    return _write(form, pieces())
