"""Who is asking: the person whose cookie a browser holds."""

from dataclasses import dataclass

from flask import Flask, session
from flask_login import LoginManager, UserMixin, current_user, login_user

from mafia.store import receipts, rooms
from mafia.store.disk.models import Person
from mafia.web import sendings


@dataclass
class User(UserMixin):  # type: ignore[misc]
    """A person, as Flask-Login wants them. It keeps `id`, their secret token, in the cookie."""

    id: str
    person_id: int


def person_id() -> int | None:
    return getattr(current_user, "person_id", None)


def token() -> str:
    return getattr(current_user, "id", "")


def sign_in(person: Person) -> User:
    session.permanent = True
    login_user(user := User(person.token, person.id))
    return user


def _load_from_cookie(token: str) -> User | None:
    found = rooms.person_id(token)
    return User(token, found) if found else None


def _load_from_receipt(_request: object) -> User | None:
    """Sign in a browser that joined a room, but never got the answer with its new cookie."""
    browser = sendings.browser()
    person = receipts.signed_in(browser) if browser else None
    return sign_in(person) if person else None


def install(app: Flask) -> None:
    logins = LoginManager(app, add_context_processor=False)
    logins.user_loader(_load_from_cookie)
    logins.request_loader(_load_from_receipt)
