"""The lead of the news: the morning's front page, or the evening's verdict."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from mafia.rules import Event
from mafia.rules.events import As


class Front(NamedTuple):
    kind: Literal["paper", "verdict"]
    leads: list[Event]
    shown: list[Event]  # the roles or sides that the deaths revealed
    clues: list[Event]  # to the deaths; `hindsight` has given each its victim
    rest: list[Event]
    score: list[int]  # the sizes of the two largest piles of votes


def front(news: Sequence[Event]) -> Front | None:
    """The lead for these events, or None if no night or day has just ended."""
    verdict = [
        event for event in news if event.counts_as(As.EVENING) and event.counts_as(As.HEADLINE)
    ]
    leads = verdict or [event for event in news if event.counts_as(As.MORNING)]
    if not leads:
        return None
    dead = [event.args["seat"] for event in leads if "seat" in event.args]
    shown = [e for e in news if e.counts_as(As.REVEAL) and e.args["seat"] in dead]
    clues = [e for e in news if e.kind == "clue" and e.args["victim"] in dead]
    rest = [event for event in news if event not in leads + shown + clues]
    piles = [len(event.args["seats"]) for event in news if event.kind == "tally"]
    score = [*piles, 0][:2] if piles else []
    return Front("verdict" if verdict else "paper", leads, shown, clues, rest, score)


def earlier(news: Sequence[Event], turn: int) -> list[tuple[int, Event]]:
    """The headlines from before this turn, each with the turn in which it was shown as news."""
    headlines = (event for event in news if event.counts_as(As.HEADLINE))
    dated = ((event.turn + event.counts_as(As.EVENING), event) for event in headlines)
    return [(when, event) for when, event in dated if when < turn]
