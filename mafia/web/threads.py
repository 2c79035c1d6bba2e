"""One page of a chat, in a running game or a past one: its posts, and the votes among them."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import inf

from flask import request

from mafia.rules import EVERYONE, Event, View, require
from mafia.rules.events import As
from mafia.store import log, posts
from mafia.store.disk.models import Post
from mafia.web import forms
from mafia.web.text import quotes
from mafia.web.text.language import _
from mafia.web.text.search import Search
from mafia.web.words.story import Narrator

QUERY = ("author", "from", "before", "seen", "upto", "quote", "grows")
_MOST_VOTES = 300  # on one page

Query = dict[str, int | None]
Stretch = tuple[int | None, list[Event]]  # a run of events, after the number of any day it opens


def search() -> str:
    typed = " ".join(request.args.get("q", "").replace("\0", "").split())
    length, field = len(typed), _("Search this chat")
    require(length <= forms.LINE, "too_long", field=field, limit=forms.LINE, length=length)
    return typed


def entries(
    thread: Sequence[Post], events: Sequence[Event]
) -> Iterator[tuple[Post | None, list[Stretch]]]:
    """Each post, with what has happened since the one before. What is left has no post."""
    later = deque(events)
    for post in (*thread, None):
        stretches: list[Stretch] = [(None, [])]
        while later and (not post or later[0].at <= post.at):
            event = later.popleft()
            told = stretches[-1][1]
            if event.kind == "day_began":  # its morning's deaths were told just before it
                stretches.append((event.number, [e for e in told if e.turn == event.turn]))
                told[:] = [e for e in told if e.turn != event.turn]
            else:
                told.append(event)
        yield post, stretches


@dataclass
class Page:
    view: View
    say: Narrator
    channel: str
    posts: list[Post]
    older: bool
    newer: bool
    filters: dict[str, int | str]  # the author and the search, which its links keep
    entries: list[tuple[Post | None, list[Stretch]]]
    votes_left_out: int
    days: list[int]
    text: Callable[[Post], str]  # a post's text as it may be shown


@dataclass
class Chat:
    """A chat that `view` may read, but for its posts up to `closed`."""

    game_id: int
    view: View
    channel: str
    closed: int

    def query(self) -> Query:
        """The numbers in the address. A day stands for the first post since it began."""
        query = {name: forms.query_number(name) for name in QUERY}
        day = forms.query_number("day")
        if day and (began := log.days(self.game_id).get(day)):
            first = posts.first_since(self.game_id, self.channel, began)
            query |= {"from": first, "before": None if first else 0}
        return query

    def page(self, query: Query, size: int = posts.PAGE) -> Page:
        author, words = query["author"], search()
        hidden = posts.hidden(self.game_id, self.channel)
        wanted = Search(words, hidden).finds if words else None
        place = (query["from"], query["before"], self.closed, size)
        shown, older, newer = posts.page(self.game_id, self.channel, author, *place, wanted)
        given = {"author": author, "q": words or None}
        filters = {name: value for name, value in given.items() if value is not None}
        is_thread = self.channel == EVERYONE and not filters
        events = self._events(shown, newer) if is_thread else []
        votes = [place for place, event in enumerate(events) if event.counts_as(As.VOTE)]
        left_out = set(votes[:-_MOST_VOTES])
        events = [event for place, event in enumerate(events) if place not in left_out]
        return Page(
            view=self.view,
            say=Narrator(self.view),
            channel=self.channel,
            posts=shown,
            older=older,
            newer=newer,
            filters=filters,
            entries=list(entries(shown, events)),
            votes_left_out=len(left_out),
            days=list(log.days(self.game_id)) if self.view.settings.is_forum else [],
            text=lambda post: quotes.shown(post.text, hidden),
        )

    def _events(self, shown: list[Post], newer: bool) -> list[Event]:
        """This page's events. An event goes on the page of the next post, or else on the last."""
        number = shown[0].number - 1 if shown else posts.latest(self.game_id, EVERYONE)
        previous = posts.get(self.game_id, EVERYONE, number)
        after, until = previous.at if previous else 0, shown[-1].at if newer else inf
        return log.among_posts(self.game_id, after, until)
