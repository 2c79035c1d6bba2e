"""Reminders by Web Push, which anyone may read on a lock screen.

Only public events decide what those about the game say, and when they are sent. One about a
mention is the same from every chat.
"""

import importlib.util
import json
import math
import re
import sched
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from weakref import WeakValueDictionary

from flask import Flask, current_app
from werkzeug.http import parse_date

from mafia import rules
from mafia.rules import EVERYONE, Game, View, Viewer
from mafia.rules.day import chats
from mafia.rules.events import As, counting
from mafia.store import subscriptions
from mafia.store.change import Change, world
from mafia.store.disk import backup
from mafia.store.disk.models import Member, Post, Subscription
from mafia.web import words
from mafia.web.site import instance
from mafia.web.text import language, markdown
from mafia.web.text.language import N_, _

# The known push services. Allowing any address would let a visitor make this server call it.
SERVICES = re.compile(
    r"https://(fcm\.googleapis\.com|jmt\d+\.google\.com(?=/fcm/send/)"
    r"|updates\.push\.services\.mozilla\.com"
    r"|[\w-]+\.push\.apple\.com|[\w-]+\.notify\.windows\.com)/[!-~]+",
    re.ASCII,
)
KEEP_TRYING = 6 * 3600  # seconds for which a service holds a message for a phone that is off
_THROTTLED = (429, 406)  # Microsoft's service uses 406 for "too many requests"
_LEAST_WAIT = 60  # seconds before a message is tried again
QUIET_AFTER_MENTION = 600  # seconds, so that nobody can keep another's phone ringing


@cache
def is_installed() -> bool:
    return importlib.util.find_spec("pywebpush") is not None


def public_key() -> str:
    """This server's VAPID key, as a browser wants it. It is made when first asked for."""
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
    from py_vapid import Vapid
    from py_vapid.utils import b64urlencode

    fresh, file = Vapid(), Path(current_app.instance_path, backup.PUSH_KEY)
    fresh.generate_keys()
    instance.keep_secret(file, fresh.private_pem())
    key = Vapid.from_file(file).public_key
    return str(b64urlencode(key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)))


@dataclass
class _Letter:
    to: Subscription
    message: str
    topic: str  # a letter replaces any undelivered one on its topic
    expires: float


class Reminders:
    def __init__(self, app: Flask) -> None:
        self.app = app
        self.senders = ThreadPoolExecutor(4, "push")
        # The letters that a service has asked us to send later. The ticker runs those that are due.
        self.delayed = sched.scheduler(lambda: world().now())
        # Each member's latest letter on each topic, for as long as it is being sent or delayed.
        self._latest: WeakValueDictionary[tuple[int, str], _Letter] = WeakValueDictionary()
        self._quiet_until: dict[int, float] = {}  # for each member who has been told of a mention

    def observe(self, change: Change) -> None:
        kinds = {event.kind for event in change.events if event.to == EVERYONE}
        new_phase = not kinds.isdisjoint(counting(As.NEW_PHASE))
        prompts = not kinds.isdisjoint(("deadline_nears", *counting(As.NEW_STAGE)))
        if not (change.game and (new_phase or prompts) and is_installed()):
            return
        view, expires = rules.view(change.game), change.now + KEEP_TRYING
        if not new_phase:
            expires = view.last_call or view.deadline or expires
        topic = f"room{change.room.id:012}"
        for subscription, holder in subscriptions.of_room(change.room.id):
            self._latest.pop((holder.id, topic), None)
            if body := _body(view, kinds, holder):
                with language.speaking(subscription.language):
                    title = f"{_('Mafia')} · {words.phase_name(view.phase, view.number)}"
                    message = {"title": title, "body": _(body), "url": f"/r/{change.room.code}"}
                self._post(_Letter(subscription, json.dumps(message), topic, expires))

    def observe_mentions(self, change: Change) -> None:
        seats = {seat for post in change.posts for seat in _called(change.dealt, post)}
        if not (seats and is_installed()):
            return
        # Its own topic and address keep it from replacing a reminder about the game.
        topic, url = f"talk{change.room.id:012}", f"/r/{change.room.code}/talk"
        for subscription, holder in subscriptions.of_room(change.room.id):
            is_quiet = change.now < self._quiet_until.get(holder.id, 0)
            if holder.seat in seats and holder is not change.member and not is_quiet:
                self._quiet_until[holder.id] = change.now + QUIET_AFTER_MENTION
                with language.speaking(subscription.language):
                    text = {"title": _("Mafia"), "body": _("Somebody has mentioned you.")}
                message = json.dumps(text | {"url": url})
                self._post(_Letter(subscription, message, topic, change.now + KEEP_TRYING))

    def _post(self, letter: _Letter) -> None:
        self._latest[letter.to.member_id, letter.topic] = letter
        self.senders.submit(self._send, letter)

    def _retry(self, letter: _Letter) -> None:
        """Send a delayed letter, unless a later one has replaced it or it is no longer wanted."""
        wanted = subscriptions.of_member(letter.to.member_id)
        is_latest = self._latest.get((letter.to.member_id, letter.topic)) is letter
        if is_latest and wanted and wanted.endpoint == letter.to.endpoint:
            self.senders.submit(self._send, letter)

    def _send(self, letter: _Letter) -> None:
        import requests
        from pywebpush import WebPushException, webpush

        to, session = letter.to, requests.Session()
        session.max_redirects = 0
        with self.app.app_context(), session:
            now = world().now()
            if now >= letter.expires:
                return
            try:
                webpush(
                    {"endpoint": to.endpoint, "keys": {"p256dh": to.p256dh, "auth": to.auth}},
                    letter.message,
                    vapid_private_key=str(Path(self.app.instance_path, backup.PUSH_KEY)),
                    vapid_claims={"sub": to.site},
                    ttl=math.ceil(letter.expires - now),
                    # High urgency wakes a sleeping phone. Apple decodes the topic as base64, so
                    # its length is a multiple of 4.
                    headers={"Urgency": "high", "Topic": letter.topic},
                    timeout=10,
                    requests_session=session,
                )
            except Exception as error:
                answer = error.response if isinstance(error, WebPushException) else None
                status = None if answer is None else answer.status_code
                wait = "" if answer is None else answer.headers.get("Retry-After", "")
                if status in (404, 410):
                    subscriptions.drop(to.endpoint)
                elif status in _THROTTLED or wait:
                    again_at = max(_moment(wait, now), now + _LEAST_WAIT)
                    self.delayed.enterabs(min(again_at, letter.expires), 0, self._retry, (letter,))
                else:  # the error's own text would put the phone's address in the log
                    self.app.logger.warning("A reminder failed: %s", status or type(error).__name__)


def _moment(retry_after: str, now: float) -> float:
    """The time that a Retry-After header names, in seconds from now or as a date."""
    if date := parse_date(retry_after):
        return date.timestamp()
    return now + float(retry_after) if retry_after.isdecimal() else now


def _body(view: View, kinds: set[str], holder: Member) -> str | None:
    """The reminder that these public events call for, for one member, or None."""
    if view.phase == "dawn" and not holder.host:
        return None  # only the referee has anything to do until the day opens
    if holder.seat and holder.seat == view.speaker:
        return N_("It is your turn to speak.")
    if not kinds.isdisjoint(counting(As.NEW_PHASE)):
        return N_("Open the game to see what is new.")
    if holder.seat in view.unready:
        return N_("The roles are dealt. Open the game to see yours.")
    if holder.seat not in view.yet_to_vote:
        return None
    if "deadline_nears" in kinds:
        return N_("The vote closes soon, and you have yet to vote.")
    return N_("It is a tie. Vote again.") if view.stage == "runoff" else N_("The vote is open.")


def _called(game: Game, post: Post) -> set[int]:
    """The seats that a post mentions, and that may be told so.

    A buzz would give a private chat away to the others at a table, or on a shared phone. A game
    that has a thread is played apart.
    """
    if not (game.settings.thread and "@" in post.text):
        return set()
    shared = {seat for phone in game.phones for seat in phone.seats if post.channel != EVERYONE}
    mentioned = markdown.mentioned(post.text, rules.view(game)) - shared
    return {seat for seat in mentioned if post.channel in chats.channels(game, Viewer(seat))}


def install(app: Flask) -> None:
    reminders = app.extensions["reminders"] = Reminders(app)
    app.extensions["world"].observers += [reminders.observe, reminders.observe_mentions]
