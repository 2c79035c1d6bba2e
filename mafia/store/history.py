"""A room's record: who held each seat, how each game ended, and who may still read its chats."""

from collections import Counter
from dataclasses import dataclass, field

from sqlalchemy import JSON, case, func, insert, select, type_coerce, update

from mafia.rules import Game, Viewer, roles
from mafia.rules.settings import HOUR
from mafia.store.disk.database import db
from mafia.store.disk.models import GameRow, Member, Profile, Reader, SeatRow

EVENING = 12 * HOUR

# Who sat where


def holders(game_id: int) -> list[SeatRow]:
    """Everyone who has held a seat in a game, by seat and then in turn."""
    query = select(SeatRow).filter_by(game_id=game_id).order_by(SeatRow.number, SeatRow.holder)
    return list(db.session.scalars(query))


def seats(game_id: int) -> dict[int, SeatRow]:
    """The latest holder of each seat."""
    return {row.number: row for row in holders(game_id)}


def real_names(game_id: int) -> dict[tuple[int, int], str]:
    return {(row.number, row.holder): row.name for row in holders(game_id)}


def profiles_of(member_id: int) -> list[Profile]:
    return list(db.session.scalars(select(SeatRow.profile).filter_by(member_id=member_id)))


def last_profiles(room_id: int) -> dict[int, Profile]:
    """For each member who has played, the profile that they last played with (§21)."""
    query = select(SeatRow.member_id, SeatRow.profile).join(GameRow).filter_by(room_id=room_id)
    return dict(db.session.execute(query.order_by(GameRow.number)).all())


# Results


def close(row: GameRow, game: Game) -> None:
    row.outcome = game.outcome
    note_readers(row)
    for number, held in seats(row.id).items():
        seat = game.seat(number)
        held.status, held.won = roles.status(seat.team), game.has_won(seat)


def finished(room_id: int, number: int) -> GameRow | None:
    query = select(GameRow).filter_by(room_id=room_id, number=number)
    return db.session.scalar(query.where(GameRow.outcome.is_not(None)))


def games(room_id: int) -> list[tuple[int, float, str, list[list[str]]]]:
    """The number, date, outcome and teams' names of each finished game, the latest first.

    Only the names are read from a game's state, and none from a damaged one.
    """
    path = (GameRow.state, "$.settings.team_names")
    listed = case((func.json_valid(GameRow.state), func.json_type(*path))) == "array"
    names = case((listed, func.json_extract(*path)))
    query = select(GameRow.number, GameRow.dealt_at, GameRow.outcome, type_coerce(names, JSON))
    rows = db.session.execute(query.filter_by(room_id=room_id).order_by(GameRow.number.desc()))
    return [(number, at, outcome, teams or []) for number, at, outcome, teams in rows if outcome]


@dataclass
class Standing:
    """One member's games and wins, counted apart as town, mafia and neutral."""

    name: str
    profile: Profile
    games: Counter[str] = field(default_factory=Counter)
    wins: Counter[str] = field(default_factory=Counter)


def standings(room_id: int, since: float = 0) -> list[Standing]:
    """The room's league table. Bots, and games that the host stopped, do not count."""
    query = (
        select(Member, SeatRow.status, SeatRow.won, GameRow.id)
        .distinct()  # a player who came back as a replacement has had two seats in one game
        .join(SeatRow, SeatRow.member_id == Member.id)
        .join(GameRow, GameRow.id == SeatRow.game_id)
        .where(Member.room_id == room_id, ~Member.bot, GameRow.outcome != "stopped")
        .where(SeatRow.status.is_not(None), GameRow.dealt_at >= since)
    )
    found: dict[int, Standing] = {}
    for member, status, won, _game in db.session.execute(query):
        standing = found.setdefault(member.id, Standing(member.name, member.profile))
        standing.games[str(status)] += 1
        standing.wins[str(status)] += won
    return sorted(found.values(), key=lambda s: (-s.wins.total(), s.games.total(), s.name))


def leaders(game_id: int) -> list[Standing]:
    """Who has won most in the evening that led up to a room's latest game.

    The evening is counted back from that game's deal, so the answer does not change with the clock.
    Nobody leads before a second game, or with only bots to beat.
    """
    game = db.session.get_one(GameRow, game_id)
    table = standings(game.room_id, since=game.dealt_at - EVENING)
    is_a_race = len(table) > 1 and any(each.games.total() > 1 for each in table)
    return [each for each in table if is_a_race and 0 < each.wins.total() == table[0].wins.total()]


# Who may read a past game's chats


def note_readers(row: GameRow) -> None:
    """Record who may read a game's chats. Call it at its end, and before clearing its seats."""
    for member in db.session.scalars(select(Member).filter_by(room_id=row.room_id, present=True)):
        if member.person_id and (member.seat or (member.host and member.took_part_as == "referee")):
            as_whom = {"seat": member.seat or 0, "member_id": member.id}
            reads = {"game_id": row.id, "person_id": member.person_id, **as_whom}
            db.session.connection().execute(insert(Reader).prefix_with("OR REPLACE"), reads)


def follow(member: Member, host: Member, person_id: int) -> None:
    """Carry over a member's right to read past chats when a seat code moves them to a new person.

    Only games that the host refereed are carried over, since the host issued the code and could
    read those anyway. A member who is still signed in keeps all their own, because their code comes
    from the server's owner.
    """
    refereed = select(Reader.game_id).filter_by(person_id=host.person_id, seat=0)
    theirs = update(Reader).prefix_with("OR REPLACE").filter_by(member_id=member.id)
    own = Reader.person_id == member.person_id
    allowed = own if member.person_id else Reader.game_id.in_(refereed)
    db.session.execute(theirs.where(allowed).values(person_id=person_id))


def reader(game_id: int, member: Member | None) -> Viewer:
    """The viewer as whom a member reads a past game: their seat, the referee, or the public."""
    found = member and db.session.get(Reader, (game_id, member.person_id))
    if not (member and found and found.member_id == member.id):
        return Viewer()
    return Viewer(found.seat or None, host=not found.seat)
