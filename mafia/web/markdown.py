"""Light Markdown for posts: no raw HTML, no pictures, and outside links under a spoiler (§11)."""

import re
from collections.abc import Sequence

from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from markupsafe import Markup

from mafia.web.language import _

_INSIDE = re.compile(r"/r/\w|#")
_BARE_LINK = re.compile(r"(?<![\w(<\[\"`])https?://[^\s<>`]*[^\s<>`.,;:!?)]")

_parser = MarkdownIt("zero", {"breaks": True, "maxNesting": 8}).enable(
    [
        *("autolink", "backticks", "blockquote", "emphasis", "escape"),
        *("link", "list", "newline", "strikethrough"),
    ]
)


def _link_open(
    self: RendererHTML, tokens: Sequence[Token], n: int, options: object, env: dict[str, list[str]]
) -> str:
    href = str(tokens[n].attrs["href"])
    if _INSIDE.match(href):
        return str(Markup('<a href="%s">') % href)
    env["outside"].append(href)
    return "<a>"


_parser.add_render_rule("link_open", _link_open)


def render(text: str, site: str = "") -> Markup:
    """An outside link stays as its words. Its address is listed below, folded."""
    env: dict[str, list[str]] = {"outside": []}

    def bracket(link: re.Match[str]) -> str:
        own = site and link[0].startswith(f"{site}/r/")
        label = _("link in this game") if own else _("outside link")
        return f"[{label}](<{link[0]}>)"

    source = _BARE_LINK.sub(bracket, text)
    if site:
        source = re.sub(rf"\]\((<?){re.escape(site)}/r/", r"](\1/r/", source)
    html = Markup(_parser.render(source, env))
    links = [url for url in env["outside"] if url.lower().startswith(("http://", "https://"))]
    if not links:
        return html
    item = Markup('<li><a href="{0}" rel="nofollow noreferrer" target="_blank">{0}</a></li>')
    spoiler = Markup('<details class="spoiler"><summary>%s</summary><ul>%s</ul></details>')
    return html + spoiler % (_("Outside links"), Markup().join(item.format(u) for u in links))
