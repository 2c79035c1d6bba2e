"""A Live game's feed: the chats that a viewer may read and the public events, as they happened."""

from heapq import merge
from operator import attrgetter

from markupsafe import Markup

from mafia.rules import Event, View
from mafia.rules.events import As
from mafia.store import log, posts
from mafia.web.live.board import MOST_LINES, Board


def lines(board: Board, game_id: int, view: View) -> list[Markup]:
    """The last lines. Earlier ones are on each chat's own page, and in the log."""
    chats = (posts.last(game_id, channel, MOST_LINES) for channel in view.channels)
    entries = list(merge(log.latest(game_id, MOST_LINES), *chats, key=attrgetter("at")))
    return [
        board.event(entry) if isinstance(entry, Event) else board.line(entry)
        for entry in entries[-MOST_LINES:]
        if not isinstance(entry, Event) or _is_told(entry)
    ]


def _is_told(event: Event) -> bool:
    return event.counts_as(As.NEW_PHASE | As.EVENING) or not event.counts_as(As.STATE)
