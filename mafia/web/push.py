"""Reminders by Web Push. Their text and their moment follow public events alone."""

import base64
import importlib.util
import json
import re
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

from flask import Flask, current_app

from mafia import rules
from mafia.rules import EVERYONE, View
from mafia.store import backup, subscriptions
from mafia.store.change import Change
from mafia.store.models import Subscription
from mafia.web import instance, language, words
from mafia.web.language import _

# Anything else would let a visitor make this server call an address of their choice.
SERVICES = re.compile(
    r"https://(fcm\.googleapis\.com|updates\.push\.services\.mozilla\.com"
    r"|[\w-]+\.push\.apple\.com|[\w-]+\.notify\.windows\.com)/[!-~]+",
    re.ASCII,
)
NEW_PHASE = ("night_began", "dawn_began", "day_began", "game_over")
KEEP_TRYING = 6 * 3600  # seconds for which a service holds a message for a phone that is off


@cache
def is_installed() -> bool:
    return importlib.util.find_spec("pywebpush") is not None


def _key_file(app: Flask) -> Path:
    return Path(app.instance_path, backup.PUSH_KEY)


def public_key() -> str:
    """This server's VAPID key, as a browser wants it. It is made when first asked for."""
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
    from py_vapid import Vapid

    fresh = Vapid()
    fresh.generate_keys()
    instance.keep_secret(_key_file(current_app), fresh.private_pem())
    key = Vapid.from_file(_key_file(current_app)).public_key
    raw = key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return base64.urlsafe_b64encode(raw).decode().rstrip("=")


class Reminders:
    def __init__(self, app: Flask) -> None:
        self.app = app
        self.senders = ThreadPoolExecutor(4, "push")

    def observe(self, change: Change) -> None:
        kinds = {event.kind for event in change.events if event.to == EVERYONE}
        new_phase = not kinds.isdisjoint(NEW_PHASE)
        if not (change.game and (new_phase or "deadline_nears" in kinds) and is_installed()):
            return
        view = rules.view(change.game)
        for subscription, holder in subscriptions.of_room(change.room.id):
            if view.phase == "dawn" and not holder.host:
                continue  # only the referee has anything to do until the day opens
            if new_phase or holder.seat in view.yet_to_vote:
                with language.speaking(subscription.language):
                    message = _message(view, change.room.code, new_phase)
                self.senders.submit(self._send, subscription, message)

    def _send(self, to: Subscription, message: str) -> None:
        import requests
        from pywebpush import WebPushException, webpush

        session = requests.Session()
        session.max_redirects = 0
        with self.app.app_context(), session:
            try:
                webpush(
                    {"endpoint": to.endpoint, "keys": {"p256dh": to.p256dh, "auth": to.auth}},
                    message,
                    vapid_private_key=str(_key_file(self.app)),
                    vapid_claims={"sub": to.site},
                    ttl=KEEP_TRYING,
                    timeout=10,
                    requests_session=session,
                )
            except Exception as error:
                answer = error.response if isinstance(error, WebPushException) else None
                if answer is not None and answer.status_code in (404, 410):
                    subscriptions.drop(to.endpoint)
                else:  # the error's own text would put the phone's address in the log
                    self.app.logger.warning("A reminder failed: %s", type(error).__name__)


def _message(view: View, code: str, new_phase: bool) -> str:
    body = _("Open the game to see what is new.")
    if not new_phase:
        body = _("The vote closes soon, and you have yet to vote.")
    title = f"{_('Mafia')} · {words.phase_name(view.phase, view.number)}"
    return json.dumps({"title": title, "body": body, "url": f"/r/{code}"})


def install(app: Flask) -> None:
    reminders = app.extensions["reminders"] = Reminders(app)
    app.extensions["world"].observers.append(reminders.observe)
