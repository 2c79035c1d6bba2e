"""Who hears what, and who may speak (§6–9, §38). A chat is named after its audience."""

from msgspec import Struct

from mafia.rules import phones
from mafia.rules.commands import AskToPost, EnterDeadChat
from mafia.rules.events import EVERYONE, THE_DEAD, Play, seat_audience, team_audience
from mafia.rules.refusal import Refusal, require
from mafia.rules.roles import is_mafia
from mafia.rules.state import Game, Seat


class Viewer(Struct, frozen=True):
    """Whoever a view is made for. With the defaults, it is the public."""

    seat: int | None = None
    host: bool = False
    refereed: bool = True  # false for someone who became the host only after the game ended
    # The seat that owns this device; on a shared phone it can differ from `seat`.
    owner: int | None = None


def referees(game: Game, viewer: Viewer) -> bool:
    """Whether this viewer sees everything. A host who plays sees only what a player does."""
    return viewer.host and viewer.refereed and viewer.seat is None and game.settings.referee


def died_for_the_town(game: Game, seat: Seat) -> bool:
    """Whether a dead player was on the town's side, as the dead chat and a look require (§38)."""
    townsman = seat.side == "town" and "jest" not in game.role(seat).traits
    return townsman and seat.has_died


def _has_entered(game: Game, seat: Seat) -> bool:
    """On one screen the dead are not asked: with no referee, they have no return to give up."""
    return seat.in_dead_chat or game.settings.one_screen


def audiences(game: Game, number: int | None) -> list[str]:
    """The audiences that a seat belongs to."""
    if number is None:
        return [EVERYONE]
    seat = game.seat(number)
    team = [team_audience(seat.team)] if seat.is_in_a_team else []
    dead = [THE_DEAD] if _has_entered(game, seat) and died_for_the_town(game, seat) else []
    return [EVERYONE, *team, *dead, seat_audience(number)]


def channels(game: Game, viewer: Viewer) -> list[str]:
    """The chats that a viewer may read."""
    settings = game.settings
    teams = dict.fromkeys(role.team for role in game.lineup if is_mafia(role.team))
    existing = [
        *([EVERYONE] if settings.thread else []),
        *(team_audience(team) for team in teams if settings.team_chat),
        *([THE_DEAD] if settings.dead_chat else []),
        *(seat_audience(seat.number) for seat in game.seats if settings.referee),
    ]
    if referees(game, viewer):
        return existing
    heard = audiences(game, viewer.seat)
    return [channel for channel in existing if channel in heard]


def why_mute(game: Game, viewer: Viewer) -> tuple[str, int] | None:
    """Why this viewer may not post in the public thread, as a refusal's code and §, or None."""
    seat = game.seat(viewer.seat) if viewer.seat else None
    if game.phase == "over":
        return None
    is_needed = viewer.host and not game.settings.one_screen  # a Live game runs without its host
    if not (is_needed or (seat and seat.alive)) or (seat and seat.has_looked):
        return "only_the_living", 6
    if game.phase != "day":
        return "only_by_day", 6
    return ("silenced", 34) if seat and "silenced" in seat.marks else None


def ask_to_post(play: Play, command: AskToPost) -> None:
    game, viewer = play.game, Viewer(command.seat, command.host, command.refereed)
    require(command.channel in channels(game, viewer), "no_such_chat", 8)
    seat = game.seat(viewer.seat) if viewer.seat else None
    if seat and command.channel == team_audience(seat.team):
        require(phones.may_write(game, seat), "only_in_a_round")
    if command.channel == EVERYONE:
        if refusal := why_mute(game, viewer):
            raise Refusal(*refusal)
        if seat:
            seat.marks.add("spoke")


def signer(game: Game, command: AskToPost) -> Seat | None:
    """The seat that signs a post, if any. A dead host writes in the thread as the host (§6)."""
    seat = game.seat(command.seat) if command.seat else None
    hosting = command.host and command.channel == EVERYONE and game.phase != "over"
    return None if hosting and seat and not seat.alive else seat


def may_enter_dead_chat(game: Game, seat: Seat) -> bool:
    return (
        game.settings.dead_chat and died_for_the_town(game, seat) and not _has_entered(game, seat)
    )


def enter_dead_chat(play: Play, command: EnterDeadChat) -> None:
    seat = play.game.seat(command.seat)
    require(may_enter_dead_chat(play.game, seat), "no_such_chat", 38)
    seat.in_dead_chat = True
