"""The referee's corrections: changes to a game that its rules would not make (§1)."""

from mafia.rules import deaths, phones
from mafia.rules.commands import AwardWin, Correct
from mafia.rules.events import EVERYONE, Play
from mafia.rules.night import orders
from mafia.rules.refusal import require
from mafia.rules.state import Seat


def correct(play: Play, command: Correct) -> None:
    """A death or a revival is announced with its reason. Other corrections are told privately."""
    game, ability = play.game, command.ability
    require(game.phase != "dawn", "wait_for_morning", 1)
    require(command.reason.strip(), "correction_needs_reason", 1)
    seat = game.seat(command.seat)
    said = {"seat": seat.number, "text": command.reason}
    match command.correction:
        case "kill":
            game.living_seat(seat.number, 1)
            play.tell(EVERYONE, "corrected_kill", **said)
            deaths.bury(play, seat, "killed")
        case "revive":
            require(not seat.alive, "only_the_dead", 1)
            require(not seat.has_looked, "knows_every_role", 38)
            seat.fate, seat.suspect = None, None
            phones.rejoin(game, seat)
            play.tell(EVERYONE, "corrected_revive", **said)
        case "give" | "take" if ability:
            left, gives = seat.uses.get(ability, 0), command.correction == "give"
            require(left is not None, "unlimited_ability", 1)
            require(left or gives, "no_use_to_take", 1)
            seat.add_uses(ability, 1 if gives else -1)
            if not seat.uses[ability]:  # an order that needed the last use is dropped
                void = [o for o in game.orders if o.actor == seat.number and ability in o.targets]
                game.orders = [order for order in game.orders if order not in void]
            play.tell(seat, "corrected_give" if gives else "corrected_take", deed=ability, **said)
            orders.nudge(play, seat)
        case _:
            require(command.correction == "tell", "ability_needed", 1)
            play.tell(seat, "corrected_tell", **said)
    seat.unread += command.correction not in ("kill", "revive")


def award_win(play: Play, command: AwardWin) -> None:
    """Award a role its own win, or take it back. Until the game ends, only its player is told."""
    game, seat = play.game, play.game.seat(command.seat)
    require(game.role(seat).goal, "no_goal", 1)
    require(command.reason.strip(), "correction_needs_reason", 1)
    if seat.has_reached_goal != command.won:
        seat.has_reached_goal, over = command.won, game.phase == "over"
        seat.unread += not over
        kind = "win_awarded" if command.won else "win_taken_back"
        play.tell(EVERYONE if over else seat, kind, seat=seat.number, text=command.reason)


def acknowledge(seat: Seat) -> None:
    """Mark the referee's messages as read. Logging this would show whose note was returned."""
    seat.unread = 0
    if seat.note:
        seat.note.unread = False
