"""Receipts, which let a form be sent any number of times and act once."""

from sqlalchemy import bindparam, delete, insert, select

from mafia.rules.settings import LONGEST_PHASE
from mafia.store.database import Prepared, db
from mafia.store.models import Person, Receipt, Room

_KEPT_FOR = 2 * LONGEST_PHASE  # about as long as a form can stay good for its phase

_COLUMNS = Receipt.__table__.columns.keys()
_DONE = Prepared(
    select(Receipt.address, Receipt.person_id).filter_by(
        browser=bindparam("browser"), key=bindparam("key"), digest=bindparam("digest")
    )
)
_KEEP = Prepared(insert(Receipt).prefix_with("OR REPLACE"))
_FORGET = Prepared(delete(Receipt).where(Receipt.at < bindparam("before")))


class AlreadyDone(Exception):
    """The form has acted before. Its receipt now holds the answer that it got then."""


def check(receipt: Receipt | None) -> None:
    if receipt and (done := _DONE(**_values(receipt))):
        receipt.address, receipt.person_id = done[0]
        raise AlreadyDone


def keep(receipt: Receipt | None, now: float, room: Room | None = None) -> None:
    """Call it in the transaction that does the form's work, so that both are saved or neither."""
    if receipt:
        receipt.at, receipt.room_id = now, room.id if room else None
        _KEEP(**_values(receipt))
        _FORGET(before=now - _KEPT_FOR)


def _values(receipt: Receipt) -> dict[str, object]:
    return {name: getattr(receipt, name) for name in _COLUMNS}


def signed_in(browser: str) -> Person | None:
    """Whom a form has signed in on that browser, which may never have got the answer."""
    query = select(Person).join(Receipt).where(Receipt.browser == browser)
    return db.session.scalar(query.order_by(Receipt.at.desc()).limit(1))


def forget_sign_ins(person: Person) -> None:
    db.session.execute(delete(Receipt).filter_by(person_id=person.id))
