"""Giving a seat to another player (§36)."""

from msgspec.structs import replace

from mafia.rules import phones
from mafia.rules.commands import Replace
from mafia.rules.events import EVERYONE, Play
from mafia.rules.morning import clues
from mafia.rules.refusal import require
from mafia.rules.state import Former, Game


def replacement_is_open(game: Game) -> bool:
    """Players can be replaced until the end of day 2 (§36)."""
    return game.phase != "over" and (game.days < 2 or (game.days, game.phase) == (2, "day"))


def refillable(game: Game) -> list[int]:
    """Removed players' seats that can be given out again. None can if roles are shown (§36)."""
    possible = replacement_is_open(game) and game.settings.shown_on_death != "role"
    return [seat.number for seat in game.seats if seat.fate == "removed" and possible]


def check_replaceable(game: Game, number: int) -> None:
    """Refuse a replacement link unless it is in time, and for a living player's seat (§36)."""
    require(replacement_is_open(game), "replacement_closed", 36)
    game.living_seat(number, 36)


def replace_player(play: Play, command: Replace) -> None:
    game = play.game
    require(replacement_is_open(game), "replacement_closed", 36)
    require(game.phase != "dawn", "wait_for_morning", 36)
    seat = game.seat(command.seat)
    require(seat.alive or seat.number in refillable(game), "player_is_dead", 36)
    if command.returning is not None:
        old = game.seat(command.returning)
        # This needs a referee, because a refusal reveals which team the seat is on.
        same_team = (old.team, old.side) == (seat.team, seat.side)
        fit = game.settings.referee and same_team and not old.in_dead_chat
        require(fit and old.has_died and not old.has_looked, "cannot_return", 36)
    former = seat.player
    if game.settings.masks:  # the seat keeps its mask, so others see no change of name
        seat.player = replace(former, bot=command.player.bot)
    else:
        seat.player = replace(command.player, immune=former.immune)
        if game.settings.clues == "automatic":
            seat.player = clues.with_answers(seat.player, play.rng)
    seat.former.append(Former(play.now, former.name, former, seat.note))
    seat.streaks, seat.misses, seat.will, seat.note = {}, 0, "", None
    seat.marks.discard("ready")
    game.bookings = [booking for booking in game.bookings if booking.seat != seat.number]
    game.statements = [said for said in game.statements if said.speaker != seat.number]
    kind = "mask_passed" if game.settings.masks else "replaced"
    quiz = {"answers": former.answers} if former.answers else {}  # earlier clues refer to them
    play.tell(EVERYONE, kind, seat=seat.number, former=former.name, **quiz)
    if not seat.alive:
        seat.fate = None
        seat.marks -= {"silenced", "grounded", "excused"}
        phones.rejoin(game, seat)
        play.tell(EVERYONE, "refilled", seat=seat.number)
