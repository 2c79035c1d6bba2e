"""Penalties, booking them ahead, and finding idle players (§34–35)."""

from msgspec.structs import replace

from mafia.rules import deaths
from mafia.rules.commands import BookPenalty, Penalise, Penalty
from mafia.rules.day import voting
from mafia.rules.events import EVERYONE, Play
from mafia.rules.night import orders
from mafia.rules.refusal import require
from mafia.rules.state import Bookable, Duty, Game, Mark, Seat

IDLE_AFTER = 2  # a player is idle after missing the same duty this many times in a row
_DAYS_AHEAD = 4
MARKS: dict[Penalty, Mark] = {"silence": "silenced", "ground": "grounded", "excuse": "excused"}


def available(game: Game) -> list[Penalty]:
    """The penalties that can be imposed now. None can at dawn, when the night is already fixed."""
    if game.phase == "day":
        return ["warn", "silence", "excuse", "remove"]
    return ["warn", "ground", "remove"] if game.phase == "night" else []


def impose(play: Play, command: Penalise) -> None:
    game, penalty = play.game, command.penalty
    require(game.phase != "dawn", "wait_for_morning", 34)
    wrong_time = "only_by_night" if penalty == "ground" else "only_by_day"
    require(penalty in available(game), wrong_time, 34)
    seat = game.living_seat(command.seat, 34)
    said = {"seat": seat.number, "text": command.reason}
    if penalty == "warn":
        play.tell(EVERYONE, "warned", **said)
    elif penalty == "remove":
        deaths.bury(play, seat, "removed")
        if command.reason:
            play.tell(EVERYONE, "announcement", text=command.reason)
    elif MARKS[penalty] not in seat.marks:
        seat.marks.add(MARKS[penalty])
        play.tell(EVERYONE, MARKS[penalty], **said)
        if penalty == "silence" and game.is_voting and voting.ballot_of(game, seat):
            voting.withdraw(play, seat, "vote_released")
        if penalty == "excuse" and is_idle(seat):
            seat.streaks = {}


def bookable(game: Game) -> dict[Bookable, range]:
    """For each penalty, the numbers of the days or nights for which it can be booked."""
    days = range(game.days + 1, game.days + 1 + _DAYS_AHEAD)
    return {"excuse": days, "silence": days, "ground": range(game.nights + 1, game.nights + 2)}


def book(play: Play, command: BookPenalty) -> None:
    """Add or cancel a booking. It is announced now, and imposed when its phase opens (§34)."""
    game, new = play.game, command.booking
    game.living_seat(new.seat, 34)
    require(new.number in bookable(game)[new.penalty], "cannot_book", 34)
    others = [old for old in game.bookings if replace(old, reason=new.reason) != new]
    is_booked = others != game.bookings
    what = {"seat": new.seat, "booking": new.penalty, "number": new.number, "text": new.reason}
    if command.cancel and is_booked:
        game.bookings = others
        play.tell(EVERYONE, "booking_cancelled", **what)
    elif not (command.cancel or is_booked):  # of several ticked days, some may be booked already
        game.bookings.append(new)
        play.tell(EVERYONE, "booked", **what)


def impose_booked(play: Play) -> None:
    game = play.game
    for booking in list(game.bookings):
        if booking.penalty in available(game) and booking.number == game.number:
            game.bookings.remove(booking)
            if game.seat(booking.seat).alive:
                impose(play, Penalise(booking.penalty, booking.seat, booking.reason))


def is_idle(seat: Seat) -> bool:
    return seat.alive and any(streak >= IDLE_AFTER for streak in seat.streaks.values())


def track_duties(play: Play, charged: bool) -> None:
    """Count the duties missed in a row (§35). Misses count only if the phase is `charged`."""
    if not play.game.settings.idle_removal:
        return
    for seat in play.game.living:
        for duty, done in _duties(play.game, seat).items():
            if done:
                seat.streaks.pop(duty, None)
            elif charged and not seat.player.bot:
                seat.streaks[duty] = seat.streaks.get(duty, 0) + 1
                play.tell(seat, "lapse", seat=seat.number, duty=duty)


def _duties(game: Game, seat: Seat) -> dict[Duty, bool]:
    """What this phase asked of a player, and whether they did it."""
    if game.phase == "night":
        if "grounded" in seat.marks:
            return {}
        if orders.needs_cover(game, seat):
            return {"order": "answered" in seat.marks}
        # Without cover only some roles owe an order, so an idle flag would show a playing host who.
        return {"order": not orders.owes_answer(game, seat)} if game.settings.referee else {}
    if {"excused", "silenced"} & seat.marks:
        return {}
    duties: dict[Duty, bool] = {"vote": seat not in voting.missing(game)}
    if game.settings.is_forum and not game.is_referees_guest(seat.number):
        duties["post"] = "spoke" in seat.marks
    return duties
