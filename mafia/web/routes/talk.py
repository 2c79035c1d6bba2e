"""The chats."""

from urllib.parse import quote, urlencode

from flask import Blueprint, abort, g, make_response, redirect, request
from flask.typing import ResponseReturnValue
from wtforms import Form

from mafia.rules import THE_DEAD, require
from mafia.rules.commands import EnterDeadChat
from mafia.rules.events import is_team
from mafia.store import posts
from mafia.web import address, forms, markdown, rates, sendings, threads
from mafia.web.access import Who, acting, open_to, play, visit
from mafia.web.language import N_, _
from mafia.web.pages import back, origin, render

pages = Blueprint("talk", __name__)

LONGEST_QUOTE = 300
QUERY = threads.QUERY
_LONGEST_PAGE = 4 * posts.PAGE


class PostForm(Form):
    text = forms.Text(N_("Your post"), forms.ESSAY, required=True)
    top = forms.Number(N_("Post"), 0, forms.LARGEST_ID, default=0)  # the first on a growing page


class _PreviewForm(Form):
    text = forms.Text(N_("Your post"), forms.ESSAY)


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
    chat = threads.Chat(game_id, view, channel, posts.closed_until(game_id, me.id, channel))
    query, latest = chat.query(), posts.latest(game_id, channel)
    marked = posts.read_until(game_id, me.id, channel)
    unread = posts.first_unread(game_id, channel, marked, posts.bylines(me, view))
    plain = not threads.search() and all(value is None for value in query.values())
    if unread and latest - unread >= posts.PAGE and plain:
        query["from"] = unread
    if query["seen"] is None or query["upto"] is None:
        query |= {"seen": unread - 1 if unread else latest, "upto": latest}
    page = chat.page(query, _LONGEST_PAGE if query["grows"] and query["from"] else posts.PAGE)
    shown = page.posts
    # Only "Latest" skips what is unread. A permalink, a quote or a reply keeps the reader's place.
    skips = bool(shown and unread and shown[0].number > unread and query["before"] != 0)
    if shown and not (skips or page.filters) and shown[-1].number > marked:
        posts.mark_read(game_id, me.id, channel, shown[-1].number)
    if not page.newer and not query["before"]:
        query |= {"from": shown[0].number if shown else latest + 1, "before": None, "grows": 1}
    return render(
        "talk/show.html",
        channel=channel,
        page=page,
        skips=skips,
        query={name: value for name, value in query.items() if value is not None} | page.filters,
        quote=_quote(game_id, channel, chat.closed),
        site=address.site(),
    )


@pages.get("/talk/<channel>/search")
@open_to(Who.MEMBER)
def search(channel: str) -> ResponseReturnValue:
    """It has an address of its own, since programs know the form for a post by its address."""
    chat = f"{visit().home}/talk/{quote(channel)}"
    return redirect(f"{chat}?{urlencode(request.args)}#search", 303)


def _quote(game_id: int, channel: str, closed: int) -> str:
    """The start of a reply to the post that the address names."""
    number = forms.query_number("quote") or 0
    post = posts.get(game_id, channel, number) if number > closed else None
    if not post or post.hidden:
        return ""
    own = " ".join(line for line in post.text.splitlines() if not line.startswith(">")).strip()
    own = markdown.SPOILER.sub("…", own)  # a cut could leave one open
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


@pages.post("/preview")
@open_to(Who.MEMBER)
def preview() -> ResponseReturnValue:
    """The form's own page, with its text handed back and drawn as it would appear."""
    g.previewed, g.notice = forms.read(_PreviewForm).text.data, None
    g.here, show_page = origin()
    page = show_page()
    require("text" in g.get("handed_back", ()), "stale_form")  # the form is gone from its page
    return make_response(page)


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
