"""The dead may look (§38): give up guessing, and see every role and each past night's actions.

Nobody is told who has looked. A referee finds out only by trying to bring that player back.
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
    in_own_hands = not (game.phone_of(seat.number) or seat.has_moved)
    is_offered = game.settings.dead_may_look and game.phase != "over"
    return bool(is_offered and in_own_hands and died_for_the_town(game, seat))


def look(play: Play, command: Look) -> None:
    require(is_open(play.game, play.game.seat(command.seat)), "cannot_look", 38)
    play.game.seat(command.seat).has_looked = True
