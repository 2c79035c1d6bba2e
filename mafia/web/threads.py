"""One page of a chat, in a running game or a past one: its posts, and the news among them."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import inf
from zlib import crc32

from flask import request

from mafia.rules import EVERYONE, Event, View, require
from mafia.rules.events import As
from mafia.store import log, posts
from mafia.store.disk.models import Post
from mafia.web import forms
from mafia.web.text import markdown, quotes
from mafia.web.text.language import _
from mafia.web.text.search import Search
from mafia.web.words.story import Narrator, as_last_told

QUERY = ("author", "from", "before", "seen", "upto", "quote", "story", "grows")
_MOST_VOTES = 300  # on one page

Query = dict[str, int | None]
Stretch = tuple[int | None, list[Event]]  # a run of events, after the number of any day it opens


def search() -> str:
    typed = " ".join(request.args.get("q", "").replace("\0", "").split())
    length, field = len(typed), _("Search this chat")
    require(length <= forms.LINE, "too_long", field=field, limit=forms.LINE, length=length)
    return typed


def story_key(event: Event) -> int:
    """What names a story or a clue in an address. Older logs have no serial numbers to use."""
    return crc32(f"{event.args['text']}{event.args.get('line')}".encode()) % forms.LARGEST_ID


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
    missing: int | None  # the number that was asked for, if no post has it
    story_key = staticmethod(story_key)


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
        wanted = Search(words, hidden, markdown.reader(self.view)).finds if words else None
        missing = self._missing(query)
        place = (None if missing else query["from"], query["before"], self.closed, size)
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
            missing=missing,
        )

    def quote(self, query: Query) -> str:
        """The start of a reply to the post, the story or the clue that the address names."""
        if query["story"] is not None:
            for event in as_last_told(log.among_posts(self.game_id, 0, inf)):
                if event.counts_as(As.PROSE) and story_key(event) == query["story"]:
                    line = Narrator(self.view).line(event)
                    return quotes.start_reply(line.text.removesuffix(":"), line.quote)
        number = query["quote"] or 0
        post = posts.get(self.game_id, self.channel, number) if number > self.closed else None
        if not post or post.hidden:
            return ""
        return quotes.start_reply(f"#{number} {post.author or _('Host')}", post.text)

    def _missing(self, query: Query) -> int | None:
        """Anyone can type #999. Its link leads to the last page, which says that there is none."""
        start = None if query["grows"] else query["from"]
        return start if start and 0 < posts.latest(self.game_id, self.channel) < start else None

    def _events(self, shown: list[Post], newer: bool) -> list[Event]:
        """This page's events. An event goes on the page of the next post, or else on the last."""
        number = shown[0].number - 1 if shown else posts.latest(self.game_id, EVERYONE)
        previous = posts.get(self.game_id, EVERYONE, number)
        after, until = previous.at if previous else 0, shown[-1].at if newer else inf
        # What came later can replace an evening's story, and is needed to tell who fitted a clue.
        told = as_last_told(log.among_posts(self.game_id, after, inf))
        return [event for event in told if event.at <= until]
