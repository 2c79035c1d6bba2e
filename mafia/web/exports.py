"""The final log and the vote count, as Markdown and as BBCode for a forum."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from mafia.rules import View
from mafia.web import words
from mafia.web.language import _, ngettext
from mafia.web.words.story import Chapter, Narrator


@dataclass(frozen=True)
class Format:
    escape: Callable[[str], str]
    heading: str
    item: str
    quote: str
    picture: str


MARKDOWN = Format(
    lambda text: re.sub(r"([\\`*_\[\]<>#|~&!@]|^[-+=]|(?<=\d)[.)]|:(?=//))", r"\\\1", text),
    heading="\n## {}\n",
    item="- {}",
    quote="  > {}",
    picture="  ![]({})",
)
# BBCode has no escape that every forum honours, so brackets become their full-width twins.
BBCODE = Format(
    lambda text: text.translate(str.maketrans("[]<>", "［］＜＞")),
    heading="\n[b]{}[/b]",
    item="• {}",
    quote="[quote]{}[/quote]",
    picture="[img]{}[/img]",
)
FORMATS = {"md": MARKDOWN, "bbcode": BBCODE}

Piece = tuple[str, str]  # a Format's pattern, and the plain text to put in it


def _write(form: Format, pieces: Iterator[Piece]) -> str:
    lines = (
        pattern.format(text if pattern == form.picture else form.escape(" ".join(text.split())))
        for pattern, text in pieces
        if text
    )
    return "\n".join(lines).strip() + "\n"


def final_log(
    form: Format, view: View, chapters: list[Chapter], real_names: dict[int, str], site: str
) -> str:
    say = Narrator(view)

    def pieces() -> Iterator[Piece]:
        yield form.heading, say.outcome()
        for face in view.faces.values():
            assert face.role is not None and face.team is not None
            unmasked = f" ({real_names[face.number]})" if view.settings.masks else ""
            role = f"{words.role_name(face.role)}, {words.team_name(face.team)}"
            yield form.item, f"{face.player.name}{unmasked}: {role}"
        for chapter in chapters:
            yield form.heading, words.phase_name(chapter.phase, chapter.number)
            for line in map(say.line, chapter.events):
                yield form.item, f"{line.text} {words.utc(line.time) if line.time else ''}"
                yield form.quote, line.quote
                yield form.picture, line.picture and f"{site}/pictures/{line.picture}"

    return _write(form, pieces())


def vote_count(form: Format, view: View) -> str:
    say = Narrator(view)

    def pieces() -> Iterator[Piece]:
        needed = ngettext("%(num)d vote executes", "%(num)d votes execute", view.majority)
        day = words.phase_name(view.phase, view.number)
        yield form.heading, f"{day}: {needed % {'num': view.majority}}"
        for target, pile in view.board.items():
            voters = say.names(ballot.voter for ballot in pile)
            yield form.item, f"{say.choice(target)}: {len(pile)} ({voters})"
        if view.yet_to_vote:
            yield form.item, _("Yet to vote: %(names)s") % {"names": say.names(view.yet_to_vote)}

    return _write(form, pieces())
