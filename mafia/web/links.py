"""The addresses in a post. One that leads out of the game is listed under a spoiler (§11)."""

import re
from dataclasses import dataclass, field
from urllib.parse import quote

from linkify_it import LinkifyIt
from markupsafe import Markup

from mafia.web.language import _

_INSIDE = re.compile(r"/r/\w|#")
_OUTSIDE = re.compile(r"https?://", re.IGNORECASE)
# The library knows only ASCII punctuation and no Markdown, so it is given the text up to these.
_ENDS = r"\s<>`«»“”„‹›…，。、；！？（）「」"
CANDIDATE = re.compile(rf"https?://(?:[^{_ENDS}]++|«[^{_ENDS}]*+»)++", re.IGNORECASE)
_CLOSING_MARK = re.compile(r"\*\*|~~")

_finder = LinkifyIt()


def address(candidate: str, marks: str = "*") -> str:
    """The address that a CANDIDATE starts with, if any. `marks` may close emphasis after it."""
    tail = f".,;:!?{marks}"
    found = _finder.match_at_start(_CLOSING_MARK.split(candidate, 1)[0].rstrip(tail))
    return str(found.raw).rstrip(tail) if found else ""


def can_be_followed(url: str) -> bool:
    return bool(_INSIDE.match(url) or _OUTSIDE.match(url))


def encoded(url: str) -> str:
    """In ASCII, so that a look-alike letter cannot pass one site off as another."""
    return quote(url, safe="%/:?#[]@!$&'()*+,;=")


@dataclass
class Links:
    """Draws one post's links, and keeps the outside ones for its spoiler."""

    site: str
    outside: list[str] = field(default_factory=list)

    def opening_tag(self, url: str) -> Markup:
        if self._is_ours(url):
            return Markup('<a href="%s">') % url.removeprefix(self.site)
        self.outside.append(url)
        return Markup("<a>")

    def bare(self, url: str) -> Markup:
        """An address that was typed with no words of its own."""
        label = _("link in this game") if self._is_ours(url) else _("outside link")
        return self.opening_tag(encoded(url)) + label + Markup("</a>")

    def spoiler(self) -> Markup:
        if not self.outside:
            return Markup()
        item = Markup('<li><a href="%s" rel="nofollow noreferrer" target="_blank">%s</a></li>')
        items = Markup().join(item % (url, url) for url in dict.fromkeys(self.outside))
        folded = Markup('<details class="spoiler"><summary>%s</summary><ul>%s</ul></details>')
        return folded % (_("Outside links"), items)

    def _is_ours(self, url: str) -> bool:
        return bool(_INSIDE.match(url)) or url.startswith(f"{self.site}/r/")
