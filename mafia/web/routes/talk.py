"""The chats."""

from flask import Blueprint, abort, redirect
from flask.typing import ResponseReturnValue
from wtforms import Form

from mafia.rules import THE_DEAD
from mafia.rules.commands import EnterDeadChat
from mafia.rules.events import is_team
from mafia.store import posts
from mafia.web import address, forms, rates
from mafia.web.access import Who, acting, open_to, play, visit
from mafia.web.language import N_, _
from mafia.web.pages import back, render

pages = Blueprint("talk", __name__)

LONGEST_QUOTE = 300
QUERY = ("author", "from", "before", "seen", "upto", "quote")


class PostForm(Form):
    text = forms.Text(N_("Your post"), forms.ESSAY, required=True)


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
    """`seen` and `upto` pin the unread marker, so that it stays put while the page refreshes."""
    here, (game_id, view) = visit(), visit().playing()
    if channel not in view.channels:
        abort(403)
    query = {name: forms.query_number(name) for name in QUERY}
    latest = posts.latest(game_id, channel)
    marked = latest - posts.unread(game_id, here.me.id, [channel])[channel]
    if latest - marked > posts.PAGE and all(value is None for value in query.values()):
        query["from"] = marked + 1
    if query["seen"] is None or query["upto"] is None:
        query |= {"seen": marked, "upto": latest}
    shown, older, newer = posts.page(
        game_id, channel, query["author"], query["from"], query["before"]
    )
    # Only "Latest" skips what is unread. A permalink or a quote keeps the reader's place.
    reads_on = shown and (shown[0].number <= marked + 1 or query["before"] == 0)
    if reads_on and query["author"] is None and shown[-1].number > marked:
        posts.mark_read(game_id, here.me.id, channel, shown[-1].number)
    return render(
        "talk/show.html",
        channel=channel,
        posts=shown,
        older=older,
        newer=newer,
        query={name: value for name, value in query.items() if value is not None},
        quote=_quote(game_id, channel),
        site=address.site(),
    )


def _quote(game_id: int, channel: str) -> str:
    """The start of a reply to the post that the address names."""
    number = forms.query_number("quote")
    post = posts.get(game_id, channel, number) if number else None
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
    text = forms.read(PostForm).text.data
    rates.spend(rates.POSTS, visit().me.id)
    with acting() as change:
        posts.add(change, visit().me, channel, text)
    return redirect(f"{visit().home}/talk/{channel}#compose", 303)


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
    play(EnterDeadChat(visit().seat))
    return redirect(f"{visit().home}/talk/{THE_DEAD}", 303)
