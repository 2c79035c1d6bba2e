"""A post's quote of another, which names it by its number: `> #12 Ann: her words`."""

import re
from collections.abc import Container

from mafia.web.text import links, markdown
from mafia.web.text.language import _

LONGEST = 300

# Posts stored by earlier releases name the quoted post by its address.
_BY_ADDRESS = re.compile(r"\[(#\d+)\]\(/r/\w+/talk/[\w-]+\?from=\d+#post-\d+\)")
_QUOTE = re.compile(
    r"^(?P<start>[-+*|\d.) ]*>[ >]*#(?P<number>\d{1,9}))\b.*(?:\n *>(?![ >]*#\d).*)*", re.MULTILINE
)
_MARK = re.compile(r"[\\`*_~|\[<]")
_OWN_WORDS = markdown.Format(
    str,
    dict.fromkeys(("paragraph", "heading", "softbreak", "hardbreak"), lambda text, _: f"{text} ")
    | dict.fromkeys(("spoiler", "address"), lambda *_: "…")
    | {"long_spoiler": lambda *_: "… ", "blockquote": lambda *_: ""},
)


def start_reply(source: str, text: str) -> str:
    """Quote the own words of a post or a story, without its quotes, spoilers or addresses."""
    own = _OWN_WORDS.write(markdown.parse(links.without_ways_in(shown(text, ()))))
    cut = own[:LONGEST] + ("…" if len(own) > LONGEST else "")
    words = _MARK.sub(r"\\\g<0>", f"{source}: {cut}")
    return f"> {words}\n\n"


def shown(text: str, hidden: Container[int]) -> str:
    """A post's text as anyone may read it, which is without the words of the `hidden` posts."""

    def checked(quote: re.Match[str]) -> str:
        if int(quote["number"]) not in hidden:
            return quote[0]
        bars = "||" * (quote[0].removeprefix(quote["start"]).count("||") % 2)  # a spoiler's end
        return f"{quote['start']} {_('The host has hidden this post.')}{bars}\n"

    text = _BY_ADDRESS.sub(r"\1", text) if "[#" in text else text
    return _QUOTE.sub(checked, text) if hidden else text
