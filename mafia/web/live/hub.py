"""Who is listening to each room, and what a change sends them."""

import asyncio
import threading
from dataclasses import dataclass, field

from mafia import rules
from mafia.rules import EVERYONE, Viewer, phones, require
from mafia.rules.day import chats
from mafia.store import members
from mafia.store.change import Change, world
from mafia.web.live import pieces
from mafia.web.live.pieces import IN_PUBLIC
from mafia.web.text import language

STREAMS_FOR_A_PERSON = 10  # in one room; a room's shared screens count as one person
BACKLOG = 100  # a phone this many messages behind is dropped, and catches up when it reconnects

CHANGED = b"event: changed\ndata: %f\n\n"  # with the time: a page drawn since need not fetch
PING = b"event: ping\ndata:\n\n"
END = b""


@dataclass(eq=False, slots=True)
class Listener:
    """One open stream. A shared screen has no person, and hears only what is public."""

    room_id: int
    code: str
    person_id: int | None
    language: str
    poll: str = ""  # its page's id, if each response has to end before that page gets it
    token: str = ""  # what it was signed in with: a new recovery code must end it too
    browser: str | None = None
    outbox: asyncio.Queue[bytes] = field(default_factory=asyncio.Queue)


class Hub:
    """All the open streams. Any thread may call it, but only the event loop touches an outbox."""

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self.loop = loop
        self._rooms: dict[int, tuple[Listener, ...]] = {}
        self._lock = threading.Lock()

    def add(self, listener: Listener) -> None:
        with self._lock:
            others = self.listeners(listener.room_id)
            theirs = sum(other.person_id == listener.person_id for other in others)
            require(theirs < STREAMS_FOR_A_PERSON, "too_many_streams", limit=STREAMS_FOR_A_PERSON)
            self._rooms[listener.room_id] = (*others, listener)

    def remove(self, listener: Listener) -> None:
        with self._lock:
            present = self.listeners(listener.room_id)
            if others := tuple(other for other in present if other is not listener):
                self._rooms[listener.room_id] = others  # in one step: readers take no lock
            else:
                del self._rooms[listener.room_id]

    def listeners(self, room_id: int) -> tuple[Listener, ...]:
        return self._rooms.get(room_id, ())

    def send(self, letters: list[tuple[Listener, bytes]]) -> None:
        def deliver() -> None:
            for listener, message in letters:
                listener.outbox.put_nowait(message if listener.outbox.qsize() < BACKLOG else END)

        self.loop.call_soon_threadsafe(deliver)

    def send_to_rooms(self, message: bytes, turn: int = 0, of: int = 1) -> None:
        """Send to every room, or divide the rooms into `of` groups and send to one of those."""
        due = [room_id for room_id in list(self._rooms) if room_id % of == turn % of]
        if due:
            self.send([(each, message) for room_id in due for each in self.listeners(room_id)])

    def observe(self, change: Change) -> None:
        """Push each piece to its audience, and "changed" to those who must fetch their own page."""
        listeners = self.listeners(change.room.id)
        if not listeners:
            return
        attendance = members.attendance(change.room.id)
        letters, changed, readers = [], CHANGED % world().now(), {}
        for listener in listeners:
            theirs = attendance.get(listener.token)
            if not theirs and (listener.person_id or listener.code != change.room.code):
                letters.append((listener, END))
                continue
            readers[listener], must_fetch = _share(change, listener, theirs)
            if must_fetch or members.audience(listener.person_id) in change.woken:
                letters.append((listener, changed))
        is_pushed = change.game and EVERYONE not in change.woken
        self.send((_pieces(change, readers) if is_pushed else []) + letters)


def _share(
    change: Change, listener: Listener, member: members.Attendant | None
) -> tuple[set[str], bool]:
    """The audiences whose pieces a listener is sent, and whether it must fetch its page too."""
    if not (change.game and member):
        return {IN_PUBLIC}, EVERYONE in change.woken
    game, (seat, host, handed_in) = change.game, member
    refereed = host and (change.running or members.host(change).took_part_as == "referee")
    if chats.referees(game, Viewer(seat, host, refereed)):
        return {IN_PUBLIC, *(post.channel for post in change.posts)}, bool(change.woken)
    if not (phone := phones.owned_by(game, seat)):
        heard = {IN_PUBLIC, *rules.audiences(game, seat)}
        return heard, not heard.isdisjoint(change.woken)
    # A late piece could land on the next holder's page, so a shared phone fetches what is private.
    holder = phone.holder if phone.holder and handed_in in (None, listener.browser) else None
    theirs = [*rules.audiences(game, holder), phones.audience(seat or 0)]
    private = {event.to for event in change.events} | {post.channel for post in change.posts}
    concerned = change.woken | (private - {EVERYONE})
    return {IN_PUBLIC, EVERYONE}, not concerned.isdisjoint(theirs)


def _pieces(change: Change, readers: dict[Listener, set[str]]) -> list[tuple[Listener, bytes]]:
    """Each piece is drawn once for a language, however many read it."""
    letters = []
    for code in sorted({listener.language for listener in readers}):
        theirs = {each: heard for each, heard in readers.items() if each.language == code}
        with language.speaking(code):
            for audience, html in pieces.of(change, set().union(*theirs.values())):
                data = str(html).replace("\r", "").replace("\n", "\ndata: ")
                message = f"event: board\ndata: {data}\n\n".encode()
                letters += [(each, message) for each, heard in theirs.items() if audience in heard]
    return letters
