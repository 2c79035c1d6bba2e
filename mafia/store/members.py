"""A room's members: who they are, how they come and go, who hosts, and who shares a phone.

One who has gone stays in the table, no longer `present`, since past games refer to them.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from sqlalchemy import bindparam, select, update

from mafia.rules import NOBODY, Refusal, phones, require
from mafia.rules.commands import HandPhone, Penalise, SharePhones
from mafia.rules.setup import immunity
from mafia.rules.setup.lineup import MOST_PLAYERS
from mafia.store import animals, names, sign_ups, subscriptions
from mafia.store.change import Change, load
from mafia.store.disk.database import Prepared, db
from mafia.store.disk.models import GameRow, Member, Person, Room

MOST_PEOPLE = 80  # players and watchers together

Attendant = tuple[int | None, bool, str | None]  # a member's `seat`, `host` and `handed_in`
_PRESENT = Prepared(
    select(Person.token, Member.seat, Member.host, Member.handed_in)
    .join(Person, Person.id == Member.person_id)
    .where(Member.room_id == bindparam("room"), Member.present)
)


# Finding them


def by_id(change: Change, member_id: int) -> Member:
    return require(next((m for m in change.members if m.id == member_id), None), "no_such_player")


def host(change: Change) -> Member:
    return next(m for m in change.members if m.host)


def holder(change: Change, seat: int) -> Member | None:
    return next((m for m in change.members if m.seat == seat), None)


def former_member(room_id: int, asker: int | None) -> Member | None:
    query = select(Member).filter_by(room_id=room_id, person_id=asker)
    return db.session.scalar(query) if asker else None


def attendance(room_id: int) -> dict[str, Attendant]:
    """By the token of each person in a room."""
    return {token: tuple(facts) for token, *facts in _PRESENT(room=room_id)}


def audience(person_id: int | None) -> str:
    """The audience for refreshing one person's pages, whether or not they have a seat."""
    return f"person-{person_id}"


# Coming and going


def join(change: Change, someone: Person, typed_name: str) -> Member:
    """Add a person to the room. During a game they watch: typing a name never claims a seat."""
    if me := change.member:
        same = names.look_alike(names.clean_name(typed_name), me.name)
        require(same, "already_joined", name=me.name)
        return me
    member = _admit(change, typed_name, former_member(change.room.id, someone.id))
    member.person_id = someone.id
    return member


def _admit(
    change: Change, typed_name: str, returning: Member | None, phone_id: int | None = None
) -> Member:
    """Add a member, or bring back a former one, if there is space and the name is free."""
    room, crowd = change.room, change.members
    require(len(crowd) < MOST_PEOPLE, "room_is_full", limit=MOST_PEOPLE)
    name = free_name(room.id, typed_name, returning)
    settings, after_a_game = room.setup.settings, room.game_number > 1
    immune = immunity.gets_immunity(settings, is_new=after_a_game, was_host=False, was_victim=False)
    member = returning or Member(room_id=room.id, immune=immune, phone_id=phone_id)
    member.watching, member.sits_out = sign_ups.newcomer_watches(room, crowd), False
    member.name, member.present, member.departure = name, True, None
    db.session.add(member)
    animals.hand_out(change.members, newcomer=member)
    regroup(change)
    return member


def free_name(room_id: int, typed: str, owner: Member | None) -> str:
    """Clean a typed name, and refuse it if it looks like another member's.

    A player who has left keeps their name until the next game. Otherwise trying names would show
    who had been behind a mask.
    """
    name = names.clean_name(typed)
    holds_a_name = Member.present | (Member.took_part_as == "player")
    for other in db.session.scalars(select(Member).filter_by(room_id=room_id).where(holds_a_name)):
        if other is not owner and names.look_alike(name, other.name):
            raise Refusal("name_taken", name=other.name)
    return name


def add_bots(change: Change, count: int, candidates: Iterable[str]) -> None:
    present = change.members
    seated = len(sign_ups.players(change.room, present))
    require(seated + count <= MOST_PLAYERS, "too_many_players", limit=MOST_PLAYERS)
    require(len(present) + count <= MOST_PEOPLE, "room_is_full", limit=MOST_PEOPLE)
    if sign_ups.limit(change.room):
        require(count <= sign_ups.free_seats(change.room, present), "no_free_seat")
    free = [n for n in candidates if not any(names.look_alike(n, m.name) for m in present)]
    db.session.add_all(Member(room_id=change.room.id, name=name, bot=True) for name in free[:count])
    animals.hand_out(change.members)
    change.announce()


def dismiss(change: Change, leaver: Member, reason: str = "") -> None:
    """Take someone out of the room. Leaving a running game is a removal from it (§34)."""
    require(not leaver.host, "host_cannot_leave")
    if change.running and leaver.seat and change.dealt.seat(leaver.seat).alive:
        change.apply(Penalise("remove", leaver.seat, reason))
    vacate(leaver, None if leaver is change.member else "removed")
    regroup(change)


def vacate(member: Member, departure: str | None = None) -> None:
    """Mark a member as gone. Their guests have no device until the host moves them."""
    member.present, member.seat, member.ticket, member.departure = False, None, None, departure
    member.phone_id, member.offer, member.borrowed = None, None, False
    db.session.execute(update(Member).filter_by(phone_id=member.id).values(phone_id=None))
    subscriptions.end(member)


def sign_out(member: Member, departure: str | None = "moved") -> Member | None:
    """Detach a member from their person.

    The person gets a new, absent member, so that their page can say why they are out.
    """
    person_id, member.person_id = member.person_id, None
    subscriptions.end(member)
    if not person_id:
        return None
    db.session.flush()
    left = Member(
        room_id=member.room_id,
        person_id=person_id,
        name=member.name,
        present=False,
        departure=departure,
        took_part_as="former" if member.took_part_as else None,
    )
    db.session.add(left)
    return left


def regroup(change: Change, first_out: Member | None = None) -> None:
    """Call it after anyone has come, gone or moved: it settles who watches, and on which phone."""
    sign_ups.fit(change.room, change.members, first_out)
    shared = shared_phones(change.members)
    if change.running and (shared or change.dealt.phones):
        change.apply(SharePhones(shared))
    change.announce()


# Hosting


def make_host(change: Change, heir: Member) -> None:
    """Make `heir` the host of the room. A referee's guests pass to the new referee."""
    require(heir.person_id, "cannot_host")
    settings, former = change.room.setup.settings, host(change)
    if change.running and settings.referee:
        require(heir.took_part_as in (None, "referee"), "referee_cannot_play", 38)
        heir.took_part_as = "referee"
    elif change.running:  # a watcher could be the old host's second browser, out to read roles
        require(not settings.masks, "masks_keep_their_host")
        require(heir.seat, "host_must_play")
    for other in change.members:
        if settings.referee and other.phone_id == former.id:
            other.phone_id = heir.id
        other.host, other.ticket = other is heir, None  # the old host has seen these codes
    heir.offer = None
    end_loan(change.room)
    change.publish("handed_over", name=heir.name)
    change.room.host_news = None if change.game else "handed_over"
    regroup(change, first_out=former)


def end_loan(room: Room) -> bool:
    """Take the host's button from whoever has borrowed it, and return whether anyone had."""
    lent = update(Member).filter_by(room_id=room.id, borrowed=True).values(borrowed=False)
    return bool(db.session.execute(lent.returning(Member.id)).all())


# Guests and their phones


def add_guest(change: Change, typed_name: str) -> None:
    settings, owner = change.room.setup.settings, change.me
    require(settings.allows_guests, "no_guests")
    require(owner.host or not settings.referee, "guests_are_the_referees")
    _admit(change, typed_name, None, phone_id=owner.id)


def remove_guest(change: Change, guest_id: int) -> None:
    guest = by_id(change, guest_id)
    require(guest.phone_id == change.me.id, "no_such_player")
    dismiss(change, guest)


def shared_phones(present: Sequence[Member]) -> dict[int, list[int]]:
    """The seats on each shared phone, keyed by its owner's seat, which is NOBODY for a referee."""
    seats = {member.id: member.seat or NOBODY for member in present}
    shared: dict[int, list[int]] = {}
    for guest in present:
        if guest.phone_id and guest.seat:
            owner = seats[guest.phone_id]
            shared.setdefault(owner, [owner] if owner else []).append(guest.seat)
    return shared


def hand_phone(change: Change, command: HandPhone, browser: str | None) -> None:
    """Hand a shared phone to a seat, or put it down.

    If the owner last did so in another browser, the phone is put down there first. So opening the
    same seat on a second device is announced like any other hand-over.
    """
    if command.to and change.me.handed_in != browser:
        change.apply(HandPhone(command.owner, NOBODY, left_it=True))
        change.me.handed_in = browser
    change.apply(command)


def is_passed_round(person_id: int) -> bool:
    """Whether this person's phone is shared in a running game, and so may be in anyone's hands."""
    playing = select(GameRow, Member.seat).join(Member, Member.room_id == GameRow.room_id)
    playing = playing.where(Member.person_id == person_id, GameRow.outcome.is_(None))
    for row, seat in db.session.execute(playing):
        with suppress(Refusal):  # a damaged game shows no seat
            if phones.owned_by(load(row), seat):
                return True
    return False
