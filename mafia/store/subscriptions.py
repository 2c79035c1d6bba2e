"""Who has asked for reminders, and at which push address."""

from sqlalchemy import delete, select

from mafia.store.database import db, writing
from mafia.store.models import Member, Subscription


def keep(subscription: Subscription) -> None:
    """One browser for each place in a room: the latest to ask."""
    db.session.merge(subscription)


def of_member(member_id: int) -> Subscription | None:
    return db.session.get(Subscription, member_id)


def of_room(room_id: int) -> list[tuple[Subscription, Member]]:
    """Each subscription with its holder, in an order that no role affects."""
    query = select(Subscription, Member).join(Member)
    query = query.where(Member.room_id == room_id, Member.present)
    return [(found, holder) for found, holder in db.session.execute(query.order_by(Member.id))]


def drop(endpoint: str) -> None:
    with writing():
        db.session.execute(delete(Subscription).filter_by(endpoint=endpoint))
        db.session.commit()
