"""The chats."""

from contextlib import AbstractContextManager
from urllib.parse import quote, urlencode

from flask import Blueprint, abort, redirect, request
from flask.typing import ResponseReturnValue

from mafia.rules import EVERYONE, THE_DEAD, require
from mafia.rules.commands import EnterDeadChat
from mafia.rules.events import is_team
from mafia.store import posts
from mafia.store.change import Change
from mafia.web import answers, forms, sendings, threads
from mafia.web.fields import Returned
from mafia.web.gate import LARGEST_FORM, open_to
from mafia.web.pages import render
from mafia.web.site import address, rates
from mafia.web.text.language import N_, _
from mafia.web.visits import Who, visit
from mafia.web.writing import changes, in_this_phase

routes = Blueprint("talk", __name__)

LONGEST_PAGE = 4 * posts.PAGE
LONGEST_LINE = 500  # in a Live game, where a longer one would fill everybody's screen


@routes.get("/talk")
@open_to(Who.MEMBER)
def index() -> ResponseReturnValue:
    _game_id, view = visit().playing()
    # Never open a team's chat unasked: a neighbour could see it.
    chats = [channel for channel in view.channels if not is_team(channel)]
    return redirect(visit().home + (f"/talk/{chats[0]}" if chats else ""), 303)


@routes.get("/talk/<channel>")
@open_to(Who.MEMBER)
def show(channel: str) -> str:
    """Show a page of a chat.

    An open page refreshes with a query that keeps its content in place. `seen` and `upto` fix the
    unread marker. A page that reaches the end of the chat fixes its first post with `from`, and
    `grows` as posts arrive.
    """
    me, (game_id, view) = visit().user, visit().playing()
    if channel not in view.channels:
        # On a shared phone, the Back button can lead to the last holder's team chat. An error page
        # would reveal that, so go to the game instead.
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
    page = chat.page(query, LONGEST_PAGE if query["grows"] and query["from"] else posts.PAGE)
    shown = page.posts
    # Jumping past unread posts marks them as read only if the reader chose "Latest", and not if
    # they followed a permalink, a quote or a reply.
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
        most=LONGEST_PAGE,
        query={name: value for name, value in query.items() if value is not None} | page.filters,
        quote=chat.quote(query),
        site=address.site(),
    )


@routes.get("/talk/<channel>/search")
@open_to(Who.MEMBER)
def search(channel: str) -> ResponseReturnValue:
    """Redirect a search to its chat. The form has its own address so it differs from the post's."""
    chat = f"{visit().home}/talk/{quote(channel)}"
    return redirect(f"{chat}?{urlencode(request.args)}#search", 303)


def _while_its_chat_is_open() -> AbstractContextManager[Change]:
    """Only the public thread closes with a phase. The other chats stay open."""
    return in_this_phase(or_later=(request.view_args or {})["channel"] != EVERYONE)


@routes.post("/talk/<channel>")
@changes(
    Who.MEMBER,
    _while_its_chat_is_open,
    text=forms.Text(N_("Your post"), LARGEST_FORM, required=True),  # its limit depends on the game
    top=forms.Number(N_("Post"), 0, forms.LARGEST_ID, default=0),
)
def post(change: Change, channel: str, text: str, top: int) -> str | None:
    """Save a post, and show it on the sender's page, which began at `top`, or else on the last."""
    knows_all = visit().has_looked and visit().user is visit().me  # a guest of theirs does not
    require(channel != EVERYONE or not knows_all, "has_looked", 38)
    is_line = change.dealt.settings.one_screen
    rates.spend(rates.LINES if is_line else rates.POSTS, change.me.id)
    limit = LONGEST_LINE if is_line else forms.ESSAY
    require(len(text) <= limit, "too_long", field=_("Your post"), limit=limit, length=len(text))
    # Between hand-overs a shared phone is in no seat's chats, not even its owner's.
    view = visit().view if change.dealt.phones else None
    require(not (view and view.phone) or channel in view.channels, "no_such_chat", 8)
    number = posts.add(change, visit().user, channel, text)
    if is_line:
        return None
    if not (top and 0 <= number - top < LONGEST_PAGE):
        top = max(1, number - posts.PAGE + 1)
    return f"{visit().home}/talk/{channel}?from={top}&grows=1#compose"


@routes.post("/preview")
@open_to(Who.MEMBER)
def preview() -> ResponseReturnValue:
    """Show the form's page again with its text kept, and drawn as it would appear."""
    text = forms.read({"text": forms.Text(N_("Your post"), forms.ESSAY)})["text"]
    form = Returned(request.form, preview=text)
    page = answers.draw(sendings.origin(), form)
    return require(page if "text" in form.handed_back else None, "stale_form")


@routes.post("/hide")
@changes(Who.HOST, number=forms.Number(N_("Post"), 1, forms.LARGEST_ID))
def hide(change: Change, number: int) -> None:
    posts.hide(change, number)


@routes.post("/dead-chat")
@changes(Who.PLAYER)
def enter_dead_chat(change: Change) -> str:
    change.apply(EnterDeadChat(visit().seat))
    return f"{visit().home}/talk/{THE_DEAD}"
