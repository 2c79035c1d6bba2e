"""A room's past: its games, who sat where, and who won."""

from collections import Counter
from dataclasses import dataclass, field

import msgspec
from sqlalchemy import func, select

from mafia.rules import Game, Settings, roles
from mafia.store import archive
from mafia.store.database import db
from mafia.store.models import GameRow, Member, Profile, SeatRow


@dataclass
class Standing:
    """One member's games and wins, counted apart as town, mafia and neutral."""

    name: str
    games: Counter[str] = field(default_factory=Counter)
    wins: Counter[str] = field(default_factory=Counter)


def seats(game_id: int) -> dict[int, SeatRow]:
    rows = db.session.scalars(select(SeatRow).filter_by(game_id=game_id).order_by(SeatRow.number))
    return {row.number: row for row in rows}


def close(row: GameRow, game: Game) -> None:
    row.outcome = game.outcome
    archive.note_readers(row)
    for number, held in seats(row.id).items():
        seat = game.seat(number)
        held.status, held.won = roles.status(seat.team), game.has_won(seat)


def finished(room_id: int, number: int) -> GameRow | None:
    query = select(GameRow).filter_by(room_id=room_id, number=number)
    return db.session.scalar(query.where(GameRow.outcome.is_not(None)))


def games(room_id: int) -> list[tuple[int, float, str]]:
    """The number, date and outcome of each finished game, the latest first."""
    query = select(GameRow.number, GameRow.dealt_at, GameRow.outcome).filter_by(room_id=room_id)
    rows = db.session.execute(query.order_by(GameRow.number.desc()))
    return [(number, at, outcome) for number, at, outcome in rows if outcome]


def settings(room_id: int) -> dict[int, Settings]:
    """The settings of each of a room's games, by the game's number."""
    stored = func.json_extract(GameRow.state, "$.settings")
    query = select(GameRow.number, stored).filter_by(room_id=room_id)
    rows = db.session.execute(query.where(func.json_valid(GameRow.state)))
    return {number: msgspec.json.decode(text, type=Settings) for number, text in rows}


def standings(room_id: int) -> list[Standing]:
    """The room's league table. Bots, and games that the host stopped, do not count."""
    query = (
        select(Member.id, Member.name, SeatRow.status, SeatRow.won, GameRow.id)
        .distinct()  # a player who came back as a replacement has had two seats in one game
        .join(SeatRow, SeatRow.member_id == Member.id)
        .join(GameRow, GameRow.id == SeatRow.game_id)
        .where(Member.room_id == room_id, ~Member.bot, GameRow.outcome != "stopped")
    )
    found: dict[int, Standing] = {}
    for member_id, name, status, won, _game in db.session.execute(query):
        standing = found.setdefault(member_id, Standing(name))
        standing.games[str(status)] += 1
        standing.wins[str(status)] += won
    return sorted(found.values(), key=lambda s: (-s.wins.total(), s.games.total(), s.name))


def profiles_of(member_id: int) -> list[Profile]:
    return list(db.session.scalars(select(SeatRow.profile).filter_by(member_id=member_id)))


def last_profiles(room_id: int) -> dict[int, Profile]:
    """For each member who has played, the profile that they last played with (§21)."""
    query = select(SeatRow.member_id, SeatRow.profile).join(GameRow).filter_by(room_id=room_id)
    return dict(db.session.execute(query.order_by(GameRow.number)).all())
