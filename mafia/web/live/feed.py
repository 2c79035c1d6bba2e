"""A Live game's feed: the chats that a viewer may read and the public events, as they happened."""

from heapq import merge
from operator import attrgetter

from mafia.rules import Event, View
from mafia.rules.events import As
from mafia.store import log, posts
from mafia.web.live.board import MOST_LINES, Board
from mafia.web.words import hindsight


def latest(board: Board, game_id: int, view: View) -> dict[str, object]:
    """The last lines, and whether there are more. Those are on each chat's page, and in the log."""
    chats = (posts.last(game_id, channel, MOST_LINES) for channel in view.channels)
    entries = list(
        merge(hindsight.add(log.latest(game_id, MOST_LINES)), *chats, key=attrgetter("at"))
    )
    lines = [
        board.event(entry) if isinstance(entry, Event) else board.line(entry)
        for entry in entries[-MOST_LINES:]
        if not isinstance(entry, Event) or _is_told(entry)
    ]
    return {"lines": lines, "has_earlier": len(entries) >= MOST_LINES}


def _is_told(event: Event) -> bool:
    is_news = event.counts_as(As.NEW_PHASE | As.EVENING) or not event.counts_as(As.STATE)
    return event.kind in ("remark", "speech", "defence", "lastword") or (
        is_news and event.kind != "batch"
    )
