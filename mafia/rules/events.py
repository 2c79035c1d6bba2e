"""Events: who may know of one, how a rule records it, and what each kind counts as."""

from dataclasses import dataclass, field
from enum import Flag, auto
from functools import cache
from random import Random
from typing import Any

from msgspec import Struct

from mafia.rules import limits
from mafia.rules.state import Game, Phase, Seat

# An audience is a name for a group of players. It says who may read an event, who shares a chat,
# and whose pages to refresh.
EVERYONE = "everyone"
REFEREE = "referee"
THE_DEAD = "dead"

NUDGE = "nudge"  # a kind of event that only makes its audience's pages refresh; never logged


def seat_audience(number: int) -> str:
    return f"seat-{number}"


def team_audience(team: str) -> str:
    return f"team-{team}"


def is_team(audience: str) -> bool:
    return audience.startswith(team_audience(""))


class As(Flag):
    """What an event can count as."""

    PLAIN = 0
    VOTE = auto()  # it changes only the vote board, and is listed there
    NEW_PHASE = auto()
    NEW_STAGE = auto()
    STATE = auto()  # the page already shows this state, so the news leaves it out
    ECHO = auto()  # the full log leaves it out, because other events there say the same
    EVENING = auto()  # it is a part of the day's result
    LAST_NEWS = auto()  # it stays in the short news that comes before the end
    NIGHT_STEP = auto()  # the referee reads it while writing the morning
    PRIVATE_WORD = auto()  # the referee says it to one player
    NEW_ABILITIES = auto()  # it changes what a player can do, in the middle of a phase
    SEAT_REQUEST = auto()  # it answers a request to move or replace a player
    IN_THREAD = auto()  # it is shown among the posts, as votes and headlines are
    PROSE = auto()  # its text is Markdown
    # How it is shown. Each of these four is also a class in the stylesheet.
    HEADLINE = auto()
    GRIM = auto()
    QUIET = auto()
    UNSPOKEN = auto()  # the shared screen does not read it aloud
    # What it says about life and death.
    MORNING = auto()  # it says who, if anyone, was killed, and leads the morning's paper
    REVEAL = auto()  # it shows the role or the side of a player who is out
    EXIT = auto()  # its seat is out of the game
    RETURN = auto()  # its seat is back in the game
    # What it need not cause.
    BOARD_ONLY = auto()  # like a vote, it changes the public board and nobody's private page
    SMALL_TALK = auto()  # when a bot is its author, the other bots do not react to it
    NO_RESULT = auto()  # it tells an actor nothing worth a line on the role card


def _all(counts_as: As, *kinds: str) -> dict[str, As]:
    """Kinds that are always treated alike."""
    return dict.fromkeys(kinds, counts_as)


_RESULT = As.EVENING | As.LAST_NEWS
_VERDICT = _RESULT | As.HEADLINE
_STAGE = As.NEW_STAGE | As.STATE | As.QUIET

KINDS = {
    "deal": As.NEW_STAGE | As.STATE | As.ECHO,
    # The night
    "night_began": As.NEW_PHASE | As.STATE | As.QUIET,
    **_all(As.NIGHT_STEP, "action", "recruited"),
    **_all(As.QUIET, "passed", "overruled", "suspected", "trusted"),  # answers with no effect
    "agreed": As.QUIET,
    **_all(As.PLAIN, "ruled_cancel", "ruled_redirect", "ruled_add", "ruled_tell"),
    "order_by_host": As.PLAIN,
    "order_void": As.ECHO | As.NO_RESULT,
    **_all(As.HEADLINE, "learned", "tracked", "tracked_nowhere"),  # an ability's result
    "inherited": As.NEW_ABILITIES,
    "you_acted": As.ECHO | As.NO_RESULT,
    **_all(As.ECHO, "you_were_stopped", "you_were_busy"),
    **_all(As.ECHO, "you_found_nothing", "you_spoiled", "you_stole"),  # what a thief is told
    # The morning
    "dawn_began": As.NEW_PHASE | As.STATE,
    "host_is_late": As.PLAIN,
    "story": As.PROSE,
    "killed": As.MORNING | As.LAST_NEWS | As.HEADLINE | As.GRIM | As.EXIT,
    "nobody_killed": As.MORNING | As.LAST_NEWS | As.HEADLINE,
    **_all(As.REVEAL, "status_shown", "role_shown"),
    "will": As.PLAIN,
    **_all(As.PROSE, "clue", "clue_woven", "clue_true", "clue_planted"),
    "happened": As.QUIET,
    "day_began": As.NEW_PHASE | As.STATE | As.QUIET | As.IN_THREAD,
    **_all(As.STATE | As.QUIET, "living", "dead", "deadline", "first_notes"),  # §39.1
    # The day
    **_all(_STAGE, "speech", "vote_opened", "defence", "runoff", "lastword"),
    "remark": As.STATE | As.SMALL_TALK | As.BOARD_ONLY | As.IN_THREAD,
    "speeches_skipped": As.STATE | As.QUIET,
    "batch": As.QUIET | As.UNSPOKEN,
    "empty_batch": As.STATE | As.ECHO,
    **_all(As.PLAIN, "note", "notes_left", "batches_set", "batches_dropped"),
    "voted": As.VOTE | As.SMALL_TALK,
    **_all(As.VOTE, "voted_by_host", "vote_struck"),
    "unvoted": As.VOTE | As.QUIET | As.SMALL_TALK,
    "vote_released": As.IN_THREAD,
    **_all(As.STATE | As.ECHO, "deadline_nears", "last_call", "call_taken_back"),
    # The evening
    **_all(_RESULT, "self_vote", "hidden_vote", "jester_won"),
    "free_miss": As.PLAIN,
    "tally": _RESULT | As.QUIET | As.UNSPOKEN,
    "second_votes": As.PLAIN,
    "executed": _VERDICT | As.GRIM | As.EXIT,
    **_all(_VERDICT, "spared", "no_majority", "no_votes", "spared_in_a_tie"),  # nobody is condemned
    **_all(_VERDICT, "tied_again", "tie_gone", "condemned_gone"),  # nobody is executed after all
    "tie": _RESULT | As.STATE,
    "condemned": As.EVENING | As.STATE,
    "evening_story": As.PROSE,
    "game_over": As.NEW_PHASE | As.STATE | As.HEADLINE,
    # The host
    "announcement": As.PLAIN,
    **_all(As.PLAIN, "paused", "resumed", "extended", "deadline_moved"),
    **_all(As.PLAIN, "warned", "silenced", "grounded", "excused", "booked", "booking_cancelled"),
    "removed": As.LAST_NEWS | As.HEADLINE | As.EXIT,
    "lapse": As.PLAIN,
    "corrected_kill": As.PLAIN,
    "corrected_revive": As.RETURN | As.IN_THREAD | As.LAST_NEWS,
    **_all(As.PRIVATE_WORD | As.NEW_ABILITIES, "corrected_give", "corrected_take"),
    "corrected_tell": As.PRIVATE_WORD,
    **_all(As.PRIVATE_WORD | As.LAST_NEWS, "win_awarded", "win_taken_back"),
    # The room
    "refilled": As.LAST_NEWS | As.IN_THREAD | As.RETURN,
    "replaced": As.IN_THREAD,
    "mask_passed": As.IN_THREAD,
    "reseated": As.SEAT_REQUEST,
    **_all(As.SEAT_REQUEST, "request_approved", "request_declined"),
    **_all(As.SEAT_REQUEST, "request_cancelled", "request_lapsed"),
    **_all(As.PLAIN, "handed_over", "host_moved", "button_lent", "host_returned"),  # who leads
    # Shared phones
    "phone_handed": As.STATE | As.QUIET | As.BOARD_ONLY,
    **_all(As.PLAIN, "phone_borrowed", "phone_retaken"),  # a look out of turn
    "phones_are_back": As.STATE | As.ECHO,
    **_all(As.SEAT_REQUEST, "moved_to_phone", "moved_to_referee"),
}


@cache
def counting(what: As) -> frozenset[str]:
    """The kinds that count as any of `what`."""
    return frozenset(kind for kind, counts in KINDS.items() if counts & what)


class Event(Struct, frozen=True):
    """Something that happened. It becomes a sentence later, in the reader's language."""

    to: str
    kind: str
    args: dict[str, Any]
    turn: int
    phase: Phase
    number: int
    at: float
    serial: int = 0  # a public event's place among the public ones, which names it on a page

    def counts_as(self, what: As) -> bool:
        """Whether it counts as any of `what`."""
        return self.kind in counting(what)

    @property
    def is_a_pick(self) -> bool:
        """Whether it says only that the orders of its `giver` have changed."""
        return self.kind == NUDGE and "giver" in self.args


@dataclass
class Play:
    """What a rule works on: a copy of the game to change, and the events recorded so far."""

    game: Game
    now: float
    rng: Random
    events: list[Event] = field(default_factory=list)

    def tell(self, to: str | Seat, kind: str, /, **args: object) -> None:
        """Record an event for an audience, or for one seat."""
        game, to = self.game, seat_audience(to.number) if isinstance(to, Seat) else to
        limits.count(game, kind, args.get("seat"))
        is_news = to == EVERYONE and kind != NUDGE
        game.told += is_news
        when = (game.turn, game.phase, game.number, self.now)
        self.events.append(Event(to, kind, args, *when, serial=game.told if is_news else 0))
