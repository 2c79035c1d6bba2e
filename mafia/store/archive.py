"""Who may read the private chats of a past game: the people who could when it was put away.

They are kept by person and not by place. A host can move any place in the lobby to another
browser with nobody's approval, and must not get its old chats that way.
"""

from mafia.rules import Viewer
from mafia.store import rooms
from mafia.store.database import db
from mafia.store.models import GameRow, Reader


def put_away(row: GameRow) -> None:
    """Call it while the members still have their seats."""
    for member in rooms.members(row.room_id):
        if member.person_id and (member.seat or (member.host and member.part == "referee")):
            place = {"seat": member.seat or 0, "member_id": member.id}
            db.session.add(Reader(game_id=row.id, person_id=member.person_id, **place))


def reader(game_id: int, person_id: int | None) -> tuple[Viewer, int]:
    """As whom a person reads a past game, and the id of the place that they had in it, or 0."""
    found = db.session.get(Reader, (game_id, person_id)) if person_id else None
    if not found:
        return Viewer(), 0
    return Viewer(found.seat or None, host=not found.seat), found.member_id
