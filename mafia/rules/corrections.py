"""The referee's last word (§1)."""

from mafia.rules import deaths, orders, phones
from mafia.rules.commands import AwardWin, Correct
from mafia.rules.events import EVERYONE, NUDGE, Play
from mafia.rules.refusal import require
from mafia.rules.state import Seat


def correct(play: Play, command: Correct) -> None:
    """A death or a revival is public, with its reason. The rest is told to that player alone."""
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
            seat.fate, seat.suspect = None, None
            phones.rejoin(game, seat)
            play.tell(EVERYONE, "corrected_revive", **said)
        case "give" | "take" if ability:
            left, gives = seat.uses.get(ability, 0), command.correction == "give"
            require(left is not None, "unlimited_ability", 1)
            require(left or gives, "no_use_to_take", 1)
            seat.add_uses(ability, 1 if gives else -1)
            if not seat.uses[ability]:  # an order that needed the last use is dropped
                void = [f for f in game.filings if f.actor == seat.number and ability in f.targets]
                game.filings = [filing for filing in game.filings if filing not in void]
            play.tell(seat, f"corrected_{command.correction}", deed=ability, **said)
            orders.nudge(play, seat)
        case _:
            require(command.correction == "tell", "ability_needed", 1)
            play.tell(seat, "corrected_tell", **said)
    seat.unread += command.correction not in ("kill", "revive")


def award_win(play: Play, command: AwardWin) -> None:
    """The game goes on. Until its end, only that player is told."""
    game, seat = play.game, play.game.seat(command.seat)
    require(game.role(seat).goal, "no_goal", 1)
    require(command.reason.strip(), "correction_needs_reason", 1)
    if seat.has_reached_goal != command.won:
        seat.has_reached_goal, over = command.won, game.phase == "over"
        seat.unread += not over
        kind = "win_awarded" if command.won else "win_taken_back"
        play.tell(EVERYONE if over else seat, kind, seat=seat.number, text=command.reason)


def acknowledge(play: Play, seat: Seat) -> None:
    """It is never logged: the final log would show who had a note returned."""
    seat.unread = 0
    if seat.note:
        seat.note.unread = False
    play.tell(seat, NUDGE)
