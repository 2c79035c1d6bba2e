"""Every kind of event, with what it counts as. All other lists of kinds are made from this one."""

from enum import Flag, auto
from functools import cache


class As(Flag):
    """What an event can count as."""

    PLAIN = 0
    VOTE = auto()  # it changes the board alone, and is told there
    NEW_PHASE = auto()
    NEW_STAGE = auto()
    STANDING = auto()  # the page shows it as it stands now, so the news leaves it out
    ECHO = auto()  # the full log leaves it out, as other events there tell it better
    EVENING = auto()  # a part of the day's result
    TURNING_POINT = auto()  # the short story of a finished game has it
    NIGHT_STEP = auto()  # the referee reads it while writing the morning
    PRIVATE_WORD = auto()  # from the referee to one player
    NEW_ABILITIES = auto()  # it changes what a player can do, in mid-phase
    SEAT_REQUEST = auto()  # what came of asking for a seat's code
    IN_THREAD = auto()  # it stands among the posts, as votes and headlines do
    PROSE = auto()  # its text is Markdown
    # How it is shown. Each of these is also a class in the stylesheet.
    HEADLINE = auto()
    GRIM = auto()
    QUIET = auto()
    UNSPOKEN = auto()  # the shared screen does not read it aloud


_RESULT = As.EVENING | As.TURNING_POINT
_STAGE = As.NEW_STAGE | As.STANDING | As.QUIET

KINDS = {
    "deal": As.NEW_STAGE | As.STANDING | As.ECHO,
    # The night
    "night_began": As.NEW_PHASE | As.STANDING | As.QUIET,
    "action": As.TURNING_POINT | As.NIGHT_STEP,
    "passed": As.QUIET,
    "overruled": As.QUIET,
    "suspected": As.QUIET,
    "trusted": As.QUIET,
    "recruited": As.TURNING_POINT | As.NIGHT_STEP,
    "ruled_cancel": As.PLAIN,
    "ruled_redirect": As.PLAIN,
    "ruled_add": As.PLAIN,
    "ruled_tell": As.PLAIN,
    "order_by_host": As.PLAIN,
    "order_void": As.ECHO,
    "learned": As.HEADLINE,
    "tracked": As.HEADLINE,
    "tracked_nowhere": As.HEADLINE,
    "inherited": As.TURNING_POINT | As.NEW_ABILITIES,
    "you_acted": As.ECHO,
    "you_were_stopped": As.ECHO,
    "you_were_busy": As.ECHO,
    "you_found_nothing": As.ECHO,
    "you_spoiled": As.ECHO,
    "you_stole": As.ECHO,
    # The morning
    "dawn_began": As.NEW_PHASE | As.STANDING,
    "host_is_late": As.PLAIN,
    "story": As.PROSE,
    "killed": As.TURNING_POINT | As.HEADLINE | As.GRIM,
    "nobody_killed": As.TURNING_POINT | As.HEADLINE,
    "status_shown": As.PLAIN,
    "role_shown": As.PLAIN,
    "will": As.PLAIN,
    "clue": As.PLAIN,
    "clue_woven": As.PLAIN,
    "clue_true": As.PLAIN,
    "clue_planted": As.PLAIN,
    "happened": As.QUIET,
    "living": As.STANDING | As.QUIET,
    "dead": As.STANDING | As.QUIET,
    "day_began": As.NEW_PHASE | As.STANDING | As.QUIET | As.IN_THREAD,
    "deadline": As.STANDING | As.QUIET,
    "first_notes": As.STANDING | As.QUIET,
    # The day
    "speech": _STAGE,
    "remark": As.STANDING,
    "speeches_skipped": As.STANDING | As.QUIET,
    "vote_opened": _STAGE,
    "defence": _STAGE,
    "runoff": _STAGE,
    "lastword": _STAGE,
    "batch": As.QUIET | As.UNSPOKEN,
    "empty_batch": As.STANDING | As.ECHO,
    "batches_set": As.PLAIN,
    "batches_dropped": As.PLAIN,
    "notes_left": As.PLAIN,
    "note": As.PLAIN,
    "voted": As.VOTE,
    "voted_by_host": As.VOTE,
    "unvoted": As.VOTE | As.QUIET,
    "vote_struck": As.VOTE,
    "vote_released": As.IN_THREAD,
    "deadline_nears": As.STANDING | As.ECHO,
    "last_call": As.STANDING | As.ECHO,
    "call_taken_back": As.STANDING | As.ECHO,
    # The evening
    "self_vote": _RESULT,
    "free_miss": As.PLAIN,
    "tally": _RESULT | As.QUIET | As.UNSPOKEN,
    "hidden_vote": _RESULT,
    "second_votes": As.PLAIN,
    "executed": _RESULT | As.HEADLINE | As.GRIM,
    "jester_won": _RESULT,
    "spared": _RESULT | As.HEADLINE,
    "no_majority": _RESULT | As.HEADLINE,
    "no_votes": _RESULT | As.HEADLINE,
    "spared_in_a_tie": _RESULT | As.HEADLINE,
    "tie": _RESULT | As.STANDING,
    "tied_again": _RESULT | As.HEADLINE,
    "tie_gone": _RESULT | As.HEADLINE,
    "condemned_gone": _RESULT | As.HEADLINE,
    "condemned": As.EVENING | As.STANDING,
    "evening_story": As.PROSE,
    "game_over": As.NEW_PHASE | As.STANDING | As.HEADLINE,
    # The host
    "announcement": As.PLAIN,
    "paused": As.PLAIN,
    "resumed": As.PLAIN,
    "extended": As.PLAIN,
    "deadline_moved": As.PLAIN,
    "booked": As.PLAIN,
    "booking_cancelled": As.PLAIN,
    "warned": As.PLAIN,
    "silenced": As.PLAIN,
    "grounded": As.PLAIN,
    "excused": As.PLAIN,
    "removed": As.TURNING_POINT | As.HEADLINE,
    "lapse": As.PLAIN,
    "corrected_kill": As.PLAIN,
    "corrected_revive": As.PLAIN,
    "corrected_give": As.PRIVATE_WORD | As.NEW_ABILITIES,
    "corrected_take": As.PRIVATE_WORD | As.NEW_ABILITIES,
    "corrected_tell": As.PRIVATE_WORD,
    "win_awarded": As.PRIVATE_WORD | As.TURNING_POINT,
    "win_taken_back": As.PRIVATE_WORD | As.TURNING_POINT,
    # The room
    "refilled": As.TURNING_POINT | As.IN_THREAD,
    "replaced": As.IN_THREAD,
    "mask_passed": As.PLAIN,
    "reseated": As.SEAT_REQUEST,
    "request_approved": As.SEAT_REQUEST,
    "request_declined": As.SEAT_REQUEST,
    "request_cancelled": As.SEAT_REQUEST,
    "request_lapsed": As.PLAIN,
    "handed_over": As.PLAIN,
    "host_moved": As.PLAIN,
    "button_lent": As.PLAIN,
    "host_returned": As.PLAIN,
    # Shared phones
    "phone_handed": As.STANDING | As.QUIET,
    "phone_borrowed": As.PLAIN,
    "phone_retaken": As.PLAIN,
    "phones_are_back": As.STANDING | As.ECHO,
    "moved_to_phone": As.SEAT_REQUEST,
    "moved_to_referee": As.SEAT_REQUEST,
}


@cache
def counting(what: As) -> tuple[str, ...]:
    """The kinds that count as any of `what`."""
    return tuple(kind for kind, counts in KINDS.items() if counts & what)
