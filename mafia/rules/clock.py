"""A game's timers: when things fall due, and how a host starts, stops and moves the clock.

The time itself always comes from the caller.
"""

from datetime import UTC, datetime, timedelta, tzinfo
from zoneinfo import ZoneInfo

from mafia.rules.events import EVERYONE, Play
from mafia.rules.refusal import require
from mafia.rules.roles import is_mafia
from mafia.rules.settings import DAY, HOUR, LONGEST_PHASE, MINUTE, Settings
from mafia.rules.state import Game

LAST_CALL = 15  # seconds of countdown after a playing host ends a phase
OUTAGE = 15  # a deadline noticed this many seconds late means that the server was down
HOST_IS_LATE = 30 * MINUTE  # after this long at dawn, everyone is told of the delay
REMINDED_DAYS = 10 * MINUTE  # only a vote at least this long gets a reminder


def ends_at(game: Game) -> float | None:
    """When the present stage will end by itself, if it will."""
    times = [game.last_call, None if game.paused_at else game.deadline]
    return min(filter(None, times), default=None)


def next_batch(game: Game) -> float | None:
    """When notes next appear. They wait for a phone's round, or it would show who could write."""
    return None if game.paused_at or game.phones_are_going_round else next(iter(game.batches), None)


def next_due(game: Game) -> float | None:
    """The next moment at which `settle` will have something to do."""
    running = [next_batch(game), None if game.paused_at else game.reminder]
    held = [phone.until for phone in game.phones]
    return min(filter(None, [ends_at(game), *running, *held]), default=None)


def dawn_must_wait(game: Game) -> bool:
    """Whether the night must run to its deadline, because the endgame could begin (§33).

    It counts the most deaths that the line-up allows, so the answer reveals no secret.
    """
    if not (game.phase == "night" and game.deadline and game.settings.no_early_dawn):
        return False
    # The deal's clock is not the night's. With only bots alive, the rule protects nobody.
    if game.is_dealing or all(seat.player.bot for seat in game.living):
        return False
    teams = {role.team for role in game.lineup if is_mafia(role.team)}
    killers = sum(("kill" in role.abilities) + ("blast" in role.traits) for role in game.lineup)
    return 2 * (len(game.living) - len(teams) - killers) <= len(game.seats)


def zone_of(settings: Settings) -> tzinfo:
    return ZoneInfo(settings.zone) if settings.zone else UTC


def end_of(settings: Settings, start: float, length: float) -> float:
    """When a phase ends. With a fixed hour, one of whole days ends at the nearest such hour."""
    full = start + length
    if settings.hour is None or not length or length % DAY:
        return full
    local = datetime.fromtimestamp(full, zone_of(settings))
    midnight = local.replace(hour=0, minute=0, second=0, microsecond=0)
    # Arithmetic on a datetime is in local time, so the hour holds when summer time begins or ends.
    hours = (midnight + timedelta(days, settings.hour) for days in (-1, 0, 1))
    return min((hour.timestamp() for hour in hours), key=lambda time: abs(time - full))


def start(play: Play, length: float) -> None:
    """Start a new stage's clock, or with a length of 0 leave it without one. Any pause ends."""
    game = play.game
    _end_pause(play)
    game.deadline = game.promised = game.last_call = game.reminder = None
    if length:
        _set_deadline(game, end_of(game.settings, play.now, length), length)


def _set_deadline(game: Game, deadline: float, length: float) -> None:
    game.deadline = deadline
    if game.is_voting and length >= REMINDED_DAYS:
        game.reminder = deadline - min(2 * HOUR, length / 4)


def announce(play: Play) -> None:
    """Tell everyone the deadline, if a clock is running (§39)."""
    if play.game.deadline and not play.game.paused_at:
        play.tell(EVERYONE, "deadline", time=play.game.deadline)


def call_last(play: Play) -> None:
    """Start the countdown that ends a phase. It stops at the deadline if that comes sooner."""
    game, end = play.game, play.now + LAST_CALL
    game.last_call = min(end, ends_at(game) or end)
    play.tell(EVERYONE, "last_call")


def cancel_last_call(play: Play) -> None:
    require(play.game.last_call, "no_last_call")
    play.game.last_call = None
    play.tell(EVERYONE, "call_taken_back")


def pause(play: Play) -> None:
    game = play.game
    require(game.deadline and not game.paused_at, "no_running_clock", 2)
    game.paused_at, game.last_call = play.now, None
    play.tell(EVERYONE, "paused")


def resume(play: Play) -> None:
    require(play.game.paused_at, "not_paused", 2)
    _end_pause(play)
    announce(play)


def _end_pause(play: Play) -> None:
    """If the game is paused, put off all its timers by as long as the pause has lasted."""
    game = play.game
    if not game.paused_at:
        return
    lost, game.paused_at = play.now - game.paused_at, None
    game.deadline = game.deadline and game.deadline + lost
    game.reminder = game.reminder and game.reminder + lost
    game.batches = [time + lost for time in game.batches]
    game.last_call = game.last_call and ends_at(game)
    play.tell(EVERYONE, "resumed")


def extend(play: Play, seconds: int) -> None:
    game = play.game
    deadline = require(game.deadline, "no_running_clock", 2) + seconds
    left = deadline - (game.paused_at or play.now)
    require(seconds > 0 and left <= 2 * LONGEST_PHASE, "extension_too_long", 2)
    game.deadline, game.last_call = deadline, None
    game.reminder = game.reminder and game.reminder + seconds  # None if it was sent already
    play.tell(EVERYONE, "extended", length=seconds)
    announce(play)


def move_deadline(play: Play, time: float) -> None:
    """Set a new deadline, ending any pause. If it is earlier, no missed vote is charged (§32)."""
    game = play.game
    _end_pause(play)
    old = require(game.deadline, "no_running_clock", 2)
    require(time > play.now, "moment_has_passed")
    require(time - play.now <= 2 * LONGEST_PHASE, "extension_too_long", 2)
    require(time >= old or not dawn_must_wait(game), "no_early_dawn", 33)
    game.promised = max(old, game.promised or old)
    game.last_call = game.reminder = None
    _set_deadline(game, time, time - play.now)
    play.tell(EVERYONE, "deadline_moved", time=time)
    if game.is_voting and any(batch >= time for batch in game.batches):  # fit them into the rest
        gap = (time - play.now) / (len(game.batches) + 1)
        game.batches = [play.now + gap * n for n in range(1, len(game.batches) + 1)]
        play.tell(EVERYONE, "batches_set", times=game.batches)
