"""The dead may look (§38): give up guessing, and see every role and each past night's actions.

Nobody is told who has looked. So whatever another person could notice depends on who was able to
look, and never on who did.
"""

from mafia.rules.commands import Look
from mafia.rules.day.chats import died_for_the_town
from mafia.rules.events import Play
from mafia.rules.refusal import require
from mafia.rules.state import Game, Seat


def is_open(game: Game, seat: Seat) -> bool:
    """Whether a seat may look, or go on looking. Its device must not be in a living player's hands.

    A host can have a seat moved to a second browser of their own, so a move closes it for good.
    """
    in_own_hands = not (game.phone_of(seat.number) or seat.moved_when_dead)
    return in_own_hands and may_know(game, seat) and game.phase != "over"


def may_know(game: Game, seat: Seat) -> bool:
    """Whether a seat could have looked, or heard from one that did. It cannot return to the game.

    A bot never looks, and a referee's guest has had no device to look on.
    """
    had_no_device = seat.player.bot or (
        game.is_referees_guest(seat.number) and not seat.moved_when_dead
    )
    return bool(game.settings.dead_may_look and died_for_the_town(game, seat) and not had_no_device)


def look(play: Play, command: Look) -> None:
    require(is_open(play.game, play.game.seat(command.seat)), "cannot_look", 38)
    play.game.seat(command.seat).has_looked = True
