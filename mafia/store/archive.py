"""Who may read the private chats of a past game: the people who could at its end.

A person keeps them only while they keep their place. The place alone is not enough, since a host
can move any place in the lobby to another browser with nobody's approval.
"""

from sqlalchemy import select, update

from mafia.rules import Viewer
from mafia.store.database import db
from mafia.store.models import GameRow, Member, Reader


def note_readers(row: GameRow) -> None:
    """Call it when a game ends, and again before its seats are cleared."""
    for member in db.session.scalars(select(Member).filter_by(room_id=row.room_id, present=True)):
        if member.person_id and (member.seat or (member.host and member.part == "referee")):
            place = {"seat": member.seat or 0, "member_id": member.id}
            db.session.merge(Reader(game_id=row.id, person_id=member.person_id, **place))


def follow(place: Member, host: Member, person_id: int) -> None:
    """A place that moves takes along the games in which its code's issuer could read all anyway.

    Those are the games that the host refereed. The host's own code is the server owner's.
    """
    refereed = select(Reader.game_id).filter_by(person_id=host.person_id, seat=0)
    theirs = update(Reader).prefix_with("OR REPLACE").filter_by(member_id=place.id)
    allowed = Reader.person_id == place.person_id if place.host else Reader.game_id.in_(refereed)
    db.session.execute(theirs.where(allowed).values(person_id=person_id))


def reader(game_id: int, member: Member | None) -> Viewer:
    """As whom a member reads a past game."""
    found = member and db.session.get(Reader, (game_id, member.person_id))
    if not (member and found and found.member_id == member.id):
        return Viewer()
    return Viewer(found.seat or None, host=not found.seat)
