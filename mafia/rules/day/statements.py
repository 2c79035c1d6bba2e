"""Table talk: accusing, defending, questioning and claiming, as moves that a bot can hear.

Nothing here looks at a speaker's role, so a false claim and a true one are the same.
"""

from msgspec import to_builtins

from mafia.rules.commands import Say
from mafia.rules.events import EVERYONE, Play
from mafia.rules.refusal import Refusal, require
from mafia.rules.state import Game, Seat

EACH_DAY = 10


def are_offered(game: Game) -> bool:
    """At a table of people alone, they just talk."""
    return game.settings.one_screen or any(seat.player.bot for seat in game.seats)


def claimable(game: Game) -> list[str]:
    """The ids of the roles in the line-up that may be claimed (§2, §10)."""
    settings, dealt = game.settings, dict.fromkeys(role.id for role in game.lineup)
    return [role for role in dealt if settings.claim_any or role in settings.claimable]


def why_not(game: Game, seat: Seat) -> str | None:
    """The refusal that a statement by this player would meet now, if any."""
    conditions = {
        "not_in_this_game": are_offered(game),
        "player_is_dead": seat.alive,
        "only_by_day": game.phase == "day",
        "not_begun": not game.is_dealing,
        "silenced": "silenced" not in seat.marks,
        "not_your_turn": game.speaker in (None, seat.number),
        "no_statements_left": sum(s.speaker == seat.number for s in game.statements) < EACH_DAY,
    }
    return next((code for code, holds in conditions.items() if not holds), None)


def say(play: Play, command: Say) -> None:
    game, seat, said = play.game, play.game.seat(command.seat), command.statement
    if code := why_not(game, seat):
        raise Refusal(code, limit=EACH_DAY)
    require(said.target != seat.number, "about_oneself")
    if said.kind == "claim":
        require(said.role in claimable(game), "not_claimable", 10)
        require(bool(said.verdict) == bool(said.target and game.seat(said.target)), "half_a_result")
        seat.claims.append(said)
    else:
        game.living_seat(require(said.target, "choose_a_name"), 6)
    game.statements.append(said)
    seat.marks.add("spoke")
    play.tell(EVERYONE, "remark", seat=seat.number, why=to_builtins(said))
