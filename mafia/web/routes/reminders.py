"""Turning reminders on and off."""

from urllib.parse import urlsplit

from flask import Blueprint
from flask.typing import ResponseReturnValue
from wtforms import Form

from mafia.rules import require
from mafia.store import rooms, subscriptions
from mafia.store.models import Subscription
from mafia.web import address, forms, language, push
from mafia.web.access import Who, acting, open_to, visit
from mafia.web.language import N_
from mafia.web.pages import back, render

pages = Blueprint("reminders", __name__)


class SubscriptionForm(Form):
    endpoint = forms.Text(N_("Reminders"), 2 * forms.PARAGRAPH)
    p256dh = forms.Text(N_("Reminders"), forms.LINE)
    auth = forms.Text(N_("Reminders"), forms.LINE)


@pages.get("/reminders")
@open_to(Who.MEMBER)
def show() -> str:
    subscription = subscriptions.of_member(visit().me.id)
    endpoint = subscription.endpoint if subscription else ""
    key = push.public_key() if push.is_installed() else None
    return render("reminders/show.html", endpoint=endpoint, key=key)


@pages.post("/reminders")
@open_to(Who.MEMBER)
def subscribe() -> ResponseReturnValue:
    sent = forms.read(SubscriptionForm).data
    known = all(sent.values()) and push.SERVICES.fullmatch(sent["endpoint"])
    require(known and push.is_installed(), "push_unavailable")
    site = f"https://{urlsplit(address.site()).hostname}"
    with acting():
        subscriptions.keep(
            Subscription(
                member_id=visit().me.id, site=site, language=language.current.get(), **sent
            )
        )
    return back()


@pages.post("/reminders/off")
@open_to(Who.MEMBER)
def unsubscribe() -> ResponseReturnValue:
    with acting():
        rooms.unsubscribe(visit().me)
    return back()
