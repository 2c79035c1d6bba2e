"""Lending the host's button to a player while a playing host is away."""

from mafia.rules import clock
from mafia.rules.commands import HostAway, Lend
from mafia.rules.events import EVERYONE, NUDGE, Play
from mafia.rules.refusal import require
from mafia.rules.state import NOBODY


def host_away(play: Play, command: HostAway) -> None:
    """Note that the host has gone, or is back. A referee's button is never lent to a player."""
    game = play.game
    require(not game.settings.referee, "not_in_this_game", 38)
    play.tell(EVERYONE, "host_returned" if game.deputy and not command.gone else NUDGE)
    game.host_gone = command.gone
    if not command.gone:
        game.deputy, game.backing = NOBODY, {}


def lend(play: Play, command: Lend) -> None:
    """Count one player's choice. The button goes to whoever more than half of them choose."""
    game, lenders = play.game, command.lenders
    require(game.host_gone, "host_is_here")
    require(command.seat in lenders and command.to in lenders, "no_such_player")
    game.backing[command.seat] = command.to
    backers = sum(game.backing.get(seat) == command.to for seat in lenders)
    if 2 * backers > len(lenders):
        game.deputy, game.backing = command.to, {}
        play.tell(EVERYONE, "button_lent", seat=command.to)
        if game.paused_at:  # the borrower has no way to end a pause
            clock.resume(play)
    else:
        play.tell(EVERYONE, NUDGE)
