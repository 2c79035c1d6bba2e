"""The stages of a day: speeches, the vote, defences and run-offs, and last words.

speech… → vote → (defence… → runoff)… → lastword…

Each function that moves the day on returns whether the day is over.
"""

from msgspec.structs import replace

from mafia.rules import clock
from mafia.rules.commands import FinishTurn
from mafia.rules.day import voting
from mafia.rules.events import EVERYONE, NUDGE, Play
from mafia.rules.refusal import require
from mafia.rules.settings import SHORTEST_PHASE
from mafia.rules.state import Game, Stage

TIME_FOR_THE_NEWS = 15  # seconds added to a day's first speech, for reading the morning report


def _begin(play: Play, stage: Stage, length: float) -> None:
    play.game.stage, play.game.step = stage, play.game.step + 1
    clock.start(play, length)


def wait_for_all(play: Play) -> None:
    """Begin the game with a stage in which everyone looks at their role."""
    _begin(play, Stage("deal"), play.game.settings.deal_length)
    play.tell(EVERYONE, "deal")


def unready(game: Game) -> list[int]:
    """At the deal, those who have yet to say that they know their role."""
    return [seat.number for seat in game.living if game.is_dealing and "ready" not in seat.marks]


def open_night(play: Play) -> None:
    _begin(play, Stage(), play.game.settings.night_length)
    play.tell(EVERYONE, "night_began")
    clock.announce(play)


def open_day(play: Play) -> None:
    """Each day's speeches start one living seat further round the table."""
    game = play.game
    living = [seat.number for seat in game.living]
    speakers = sorted(living, key=lambda seat: (seat <= game.opener, seat))
    game.opener = speakers[0]
    _give_floor(play, Stage("speech", speakers), TIME_FOR_THE_NEWS)
    if game.speaker and game.phones_are_going_round:
        clock.start(play, 0)


def start_held_clock(play: Play) -> None:
    """Start the clock of a day's first speech, once every shared phone has gone round."""
    game = play.game
    if game.speaker and not game.deadline and not game.phones_are_going_round:
        clock.start(play, game.settings.speeches + TIME_FOR_THE_NEWS)
        play.tell(EVERYONE, "phones_are_back")


def _may_speak(game: Game, number: int) -> bool:
    seat = game.seat(number)
    return bool(game.settings.speeches) and seat.alive and "silenced" not in seat.marks


def _give_floor(play: Play, stage: Stage, extra: int = 0) -> bool:
    """Let the stage's next speaker begin. If none is left, go on to what follows the speeches."""
    game = play.game
    if speakers := [seat for seat in stage.speakers if _may_speak(game, seat)]:
        _begin(play, replace(stage, speakers=speakers), game.settings.speeches + extra)
        play.tell(EVERYONE, stage.kind, seat=speakers[0])
    elif stage.kind == "speech":
        _open_vote(play, Stage("vote"), game.settings.day_length)
    elif stage.kind == "defence":
        length = game.settings.day_length and max(game.settings.day_length / 4, SHORTEST_PHASE)
        _open_vote(play, Stage("runoff", accused=stage.accused), length)
    else:
        if not stage.accused:
            play.tell(EVERYONE, "condemned_gone")
        voting.execute(play, stage.accused)
        return True
    return False


def _open_vote(play: Play, stage: Stage, length: float) -> None:
    game = play.game
    game.ballots = []
    for seat in game.seats:
        seat.marks -= {"released", "struck"}
    _begin(play, stage, length)
    if stage.kind == "runoff":
        play.tell(EVERYONE, "runoff", seats=stage.accused)
    elif game.settings.speeches:
        play.tell(EVERYONE, "vote_opened")
    clock.announce(play)


def next_speaker(play: Play) -> bool:
    stage = play.game.stage
    return _give_floor(play, replace(stage, speakers=stage.speakers[1:]))


def finish_turn(play: Play, command: FinishTurn) -> bool:
    """End a player's speech or, at the deal, note that they have seen their role."""
    if play.game.is_dealing:
        play.game.living_seat(command.seat, 37).marks.add("ready")
        play.tell(EVERYONE, NUDGE)
        return False
    require(command.seat == play.game.speaker, "not_your_turn")
    return next_speaker(play)


def skip(play: Play) -> None:
    require(play.game.stage.kind == "speech", "nothing_to_skip")
    play.tell(EVERYONE, "speeches_skipped")
    _give_floor(play, Stage("speech"))


def close_vote(play: Play, only: int | None) -> bool:
    """Announce the result. The ballots stay on the board during any speeches that follow."""
    result = voting.count(play, only)
    if result.tied:
        play.tell(EVERYONE, "tie", seats=result.tied)
        return _give_floor(play, Stage("defence", result.tied, result.tied))
    if result.why_not:
        play.tell(EVERYONE, result.why_not)
        return True
    if play.game.settings.speeches:
        play.tell(EVERYONE, "condemned", seats=result.condemned)
    return _give_floor(play, Stage("lastword", result.condemned, result.condemned))


def review(play: Play) -> bool:
    """Update the stage after a player has been removed, silenced or revived."""
    game, stage = play.game, play.game.stage
    stage.accused = [seat for seat in stage.accused if game.seat(seat).alive]
    if stage.kind in ("defence", "runoff") and len(stage.accused) < 2:
        play.tell(EVERYONE, "tie_gone")
        return True
    if game.speaker and not _may_speak(game, game.speaker):
        return next_speaker(play)
    if stage.kind == "speech":  # a revived player speaks too, unless their turn has passed
        order = sorted(range(1, len(game.seats) + 1), key=lambda seat: (seat < game.opener, seat))
        stage.speakers = order[order.index(stage.speakers[0]) :]
    stage.speakers = [seat for seat in stage.speakers if _may_speak(game, seat)]
    return False
