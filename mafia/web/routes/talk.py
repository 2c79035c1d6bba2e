"""The chats."""

from flask import Blueprint, abort, redirect
from flask.typing import ResponseReturnValue
from wtforms import Form

from mafia.rules import THE_DEAD, require
from mafia.rules.commands import EnterDeadChat
from mafia.rules.events import is_team
from mafia.store import posts
from mafia.web import address, forms, rates, sendings
from mafia.web.access import Who, acting, open_to, play, visit
from mafia.web.language import N_, _
from mafia.web.pages import back, render

pages = Blueprint("talk", __name__)

LONGEST_QUOTE = 300
QUERY = ("author", "from", "before", "seen", "upto", "quote", "grows")
_LONGEST_PAGE = 4 * posts.PAGE


class PostForm(Form):
    text = forms.Text(N_("Your post"), forms.ESSAY, required=True)
    top = forms.Number(N_("Post"), 0, forms.LARGEST_ID, default=0)  # the first on a growing page


class HideForm(Form):
    number = forms.Number(N_("Post"), 1, forms.LARGEST_ID)


@pages.get("/talk")
@open_to(Who.MEMBER)
def index() -> ResponseReturnValue:
    _game_id, view = visit().playing()
    alike = [channel for channel in view.channels if not is_team(channel)]  # for every role
    return redirect(visit().home + (f"/talk/{alike[0]}" if alike else ""), 303)


@pages.get("/talk/<channel>")
@open_to(Who.MEMBER)
def show(channel: str) -> str:
    """An open page refreshes with a query that holds it still.

    `seen` and `upto` pin the unread marker. A page that reaches the end of the chat pins its first
    post with `from`, and `grows` as posts arrive.
    """
    me, (game_id, view) = visit().user, visit().playing()
    if channel not in view.channels:
        # On a shared phone Back can lead here, and an error page would give the last holder away.
        abort(redirect(visit().home, 303) if view.phone and not view.desk else 403)
    query = {name: forms.query_number(name) for name in QUERY}
    latest, closed = posts.latest(game_id, channel), posts.closed_until(game_id, me.id, channel)
    marked = posts.read_until(game_id, me.id, channel)
    unread = posts.first_unread(game_id, channel, marked, posts.bylines(me, view))
    if unread and latest - unread >= posts.PAGE and all(v is None for v in query.values()):
        query["from"] = unread
    if query["seen"] is None or query["upto"] is None:
        query |= {"seen": unread - 1 if unread else latest, "upto": latest}
    size = _LONGEST_PAGE if query["grows"] and query["from"] else posts.PAGE
    shown, older, newer = posts.page(
        game_id, channel, query["author"], query["from"], query["before"], closed, size
    )
    # Only "Latest" skips what is unread. A permalink, a quote or a reply keeps the reader's place.
    skips = bool(shown and unread and shown[0].number > unread and query["before"] != 0)
    if shown and not skips and query["author"] is None and shown[-1].number > marked:
        posts.mark_read(game_id, me.id, channel, shown[-1].number)
    if not newer and not query["before"]:
        query |= {"from": shown[0].number if shown else latest + 1, "before": None, "grows": 1}
    return render(
        "talk/show.html",
        channel=channel,
        posts=shown,
        older=older,
        newer=newer,
        skips=skips,
        query={name: value for name, value in query.items() if value is not None},
        quote=_quote(game_id, channel, closed),
        site=address.site(),
    )


def _quote(game_id: int, channel: str, closed: int) -> str:
    """The start of a reply to the post that the address names."""
    number = forms.query_number("quote") or 0
    post = posts.get(game_id, channel, number) if number > closed else None
    if not post or post.hidden:
        return ""
    own = " ".join(line for line in post.text.splitlines() if not line.startswith(">")).strip()
    cut = own[:LONGEST_QUOTE] + ("…" if len(own) > LONGEST_QUOTE else "")
    link = f"{visit().home}/talk/{channel}?from={number}#post-{number}"
    author = post.author or _("Host")
    return f"> [#{number}]({link}) {author}: {cut}\n\n"


@pages.post("/talk/<channel>")
@open_to(Who.MEMBER)
def post(channel: str) -> ResponseReturnValue:
    """Leads to the new post: below those on screen if it fits there, else on the last page."""
    form = forms.read(PostForm)
    rates.spend(rates.POSTS, visit().me.id)
    with acting() as change:
        # Between hand-overs a shared phone is in no seat's chats, not even its owner's.
        view = visit().view
        require(not (view and view.phone) or channel in view.channels, "no_such_chat", 8)
        number = posts.add(change, visit().user, channel, form.text.data)
        top = form.top.data
        if not (top and 0 <= number - top < _LONGEST_PAGE):
            top = max(1, number - posts.PAGE + 1)
        sendings.lead_to(f"{visit().home}/talk/{channel}?from={top}&grows=1#compose")
    return back()


@pages.post("/hide")
@open_to(Who.HOST)
def hide() -> ResponseReturnValue:
    number = forms.read(HideForm).number.data
    with acting() as change:
        posts.hide(change, number)
    return back()


@pages.post("/dead-chat")
@open_to(Who.PLAYER)
def enter_dead_chat() -> ResponseReturnValue:
    sendings.lead_to(f"{visit().home}/talk/{THE_DEAD}")
    play(EnterDeadChat(visit().seat))
    return back()
