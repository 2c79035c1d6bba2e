"""A game's timers. The time itself always comes from the caller."""

from mafia.rules.events import EVERYONE, Play
from mafia.rules.hours import end_of
from mafia.rules.refusal import require
from mafia.rules.roles import is_mafia
from mafia.rules.settings import HOUR, LONGEST_PHASE, MINUTE
from mafia.rules.state import Game

LAST_CALL = 15
OUTAGE = 15  # a deadline settled this late means that the server was away
HOST_IS_LATE = 30 * MINUTE
REMINDED_DAYS = 10 * MINUTE  # a shorter day is over before a reminder would help


def ends_at(game: Game) -> float | None:
    """When the phase will end by itself."""
    times = [game.last_call, None if game.paused_at else game.deadline]
    return min(filter(None, times), default=None)


def next_due(game: Game) -> float | None:
    """When the game next needs settling."""
    running = [] if game.paused_at else [game.reminder, *game.batches]
    held = [phone.until for phone in game.phones]
    return min(filter(None, [ends_at(game), *running, *held]), default=None)


def set_deadline(game: Game, deadline: float, length: float | None = None) -> None:
    game.deadline, length = deadline, length or game.settings.day_length
    if game.is_voting and length >= REMINDED_DAYS:
        game.reminder = deadline - min(2 * HOUR, length / 4)


def start(play: Play, length: float) -> None:
    """Give a new stage its own clock, or none. A pause ends with its stage."""
    game = play.game
    _end_pause(play)
    game.deadline = game.promised = game.last_call = game.reminder = None
    if length:
        set_deadline(game, end_of(game.settings, play.now, length), length)


def announce(play: Play) -> None:
    """Say when the running clock ends (§39)."""
    if play.game.deadline and not play.game.paused_at:
        play.tell(EVERYONE, "deadline", time=play.game.deadline)


def call_last(play: Play) -> None:
    """Start the last call, which never outlasts a running clock."""
    game, end = play.game, play.now + LAST_CALL
    game.last_call = min(end, ends_at(game) or end)
    play.tell(EVERYONE, "last_call")


def take_call_back(play: Play) -> None:
    require(play.game.last_call, "no_last_call")
    play.game.last_call = None
    play.tell(EVERYONE, "call_taken_back")


def dawn_must_wait(game: Game) -> bool:
    """No early dawn if the endgame could begin by then, judged on public facts alone (§33)."""
    if not (game.phase == "night" and game.deadline and game.settings.no_early_dawn):
        return False
    if all(seat.player.bot for seat in game.living):  # nobody would be taken by surprise
        return False
    families = {role.team for role in game.lineup if is_mafia(role.team)}
    killers = sum(("kill" in role.abilities) + ("blast" in role.traits) for role in game.lineup)
    return 2 * (len(game.living) - len(families) - killers) <= len(game.seats)


def pause(play: Play) -> None:
    game = play.game
    require(game.deadline and not game.paused_at, "no_running_clock", 2)
    game.paused_at, game.last_call = play.now, None
    play.tell(EVERYONE, "paused")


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


def resume(play: Play) -> None:
    require(play.game.paused_at, "not_paused", 2)
    _end_pause(play)
    announce(play)


def extend(play: Play, seconds: int) -> None:
    game = play.game
    deadline = require(game.deadline, "no_running_clock", 2) + seconds
    left = deadline - (game.paused_at or play.now)
    require(seconds > 0 and left <= 2 * LONGEST_PHASE, "extension_too_long", 2)
    game.deadline, game.last_call = deadline, None
    game.reminder = game.reminder and game.reminder + seconds  # one that has gone is not repeated
    play.tell(EVERYONE, "extended", length=seconds)
    announce(play)


def move_deadline(play: Play, time: float) -> None:
    """It ends a pause. A phase that then ends sooner than was announced costs no miss (§32)."""
    game = play.game
    _end_pause(play)
    old = require(game.deadline, "no_running_clock", 2)
    require(time > play.now, "moment_has_passed")
    require(time - play.now <= 2 * LONGEST_PHASE, "extension_too_long", 2)
    require(time >= old or not dawn_must_wait(game), "no_early_dawn", 33)
    game.promised = max(old, game.promised or old)
    game.last_call = game.reminder = None
    set_deadline(game, time, time - play.now)
    play.tell(EVERYONE, "deadline_moved", time=time)
    if game.is_voting and any(batch >= time for batch in game.batches):  # they close up
        gap = (time - play.now) / (len(game.batches) + 1)
        game.batches = [play.now + gap * n for n in range(1, len(game.batches) + 1)]
        play.tell(EVERYONE, "batches_set", times=game.batches)
