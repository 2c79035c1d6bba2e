"""Phones that several players share.

A seat's secrets are shown only while the phone is handed to that seat. There is no password: every
hand-over is announced, so anyone who peeks is seen to.

In a round, a phone is handed to each of its living players in turn. There is one at the deal, each
night, and each morning if some role gets results. A referee's phone has no rounds, because the
referee enters the moves of their guests.
"""

from mafia.rules.commands import HandPhone
from mafia.rules.events import EVERYONE, NUDGE, Play
from mafia.rules.night.abilities import POWERS
from mafia.rules.refusal import require
from mafia.rules.state import NOBODY, THE_REFEREE, Game, Phone, Seat

HELD_FOR = 90  # seconds until a hand-over lapses; a page renews it for as long as it is in use
_INFORMATIVE = {name for name, power in POWERS.items() if power.reports or power.tells_target}


def audience(owner: int) -> str:
    """The audience whose pages are refreshed when this owner's phone changes hands."""
    return f"phone-{owner}"


def owned_by(game: Game, seat: int | None) -> Phone | None:
    """The shared phone that this seat owns, if any. Once the game is over, none is shared."""
    shared = game.phones if seat and game.phase != "over" else []
    return next((phone for phone in shared if phone.owner == seat), None)


def may_write(game: Game, seat: Seat) -> bool:
    """Whether a player may write a note or in the team's chat now.

    On a shared phone the living do so only in their turn of a round, since asking for the phone at
    another time would give them away. The dead may whenever they hold it.
    """
    phone = game.phone_of(seat.number)
    if not phone or game.phase == "over":
        return True
    return phone.holder == seat.number and (seat.number in phone.waiting or not seat.alive)


def begin_phase(game: Game) -> None:
    """Put every phone down, and start a round if this phase has one."""
    informative = any(_INFORMATIVE & role.abilities.keys() for role in game.lineup)
    due = game.turn == 1 or game.phase == "night" or (game.phase == "day" and informative)
    for phone in game.phones:
        phone.holder, phone.until, phone.opened = NOBODY, None, []
        phone.waiting = _in_a_round(game, phone) if due else []


def _in_a_round(game: Game, phone: Phone) -> list[int]:
    """The seats that a round of this phone takes in."""
    return [n for n in phone.seats if game.seat(n).alive and phone.owner != THE_REFEREE]


def hand(play: Play, command: HandPhone) -> None:
    game, to = play.game, command.to
    phone = require(owned_by(game, command.owner), "phone_not_shared")
    require(to == NOBODY or to in phone.seats, "not_on_this_phone")
    if to != phone.holder:
        _put_down(play, phone, finished=not command.left_it)
        phone.holder = to
        if to:
            play.tell(EVERYONE, _kind_of_look(phone, to), seat=to, target=phone.owner)
            phone.opened = sorted({*phone.opened, to})
    phone.until = play.now + HELD_FOR if to else None
    if phone.seats == [to]:  # it has no guests left and is back with its owner
        game.phones.remove(phone)


def _kind_of_look(phone: Phone, seat: int) -> str:
    """The event for a hand-over. One that is out of turn, or repeated, is shown in the news."""
    if phone.waiting[:1] != [seat]:
        return "phone_borrowed"
    return "phone_retaken" if seat in phone.opened else "phone_handed"


def _put_down(play: Play, phone: Phone, finished: bool) -> None:
    game, last = play.game, phone.holder
    if finished and last in phone.waiting:
        phone.waiting.remove(last)
    if finished and last and game.is_dealing:
        game.seat(last).marks.add("ready")
    phone.holder, phone.until = NOBODY, None
    play.tell(EVERYONE, NUDGE)
    play.tell(audience(phone.owner), NUDGE)


def settle(play: Play) -> None:
    for phone in play.game.phones:
        if phone.until and phone.until <= play.now:
            _put_down(play, phone, finished=False)


def drop(game: Game, dead: Seat) -> None:
    for phone in game.phones:
        phone.waiting = [number for number in phone.waiting if number != dead.number]


def rejoin(game: Game, revived: Seat) -> None:
    phone = game.phone_of(revived.number)
    if phone and phone.owner != THE_REFEREE and _is_expected(game, revived):
        phone.waiting = sorted([*phone.waiting, revived.number])


def share(play: Play, shared: dict[int, list[int]]) -> None:
    """Set who shares each phone. A newcomer is announced, and joins the round if still due."""
    game, phones = play.game, []
    for owner, seats in shared.items():
        before = next((phone for phone in game.phones if phone.owner == owner), Phone(owner, []))
        phone = Phone(owner, sorted(seats), opened=before.opened)
        if before.holder in seats:
            phone.holder, phone.until = before.holder, before.until
        for number in _in_a_round(game, phone):
            newcomer = number not in before.seats
            if number in before.waiting or (newcomer and _is_expected(game, game.seat(number))):
                phone.waiting.append(number)
        for number in set(seats) - {owner, *before.seats}:
            game.seat(number).move()
            kind = "moved_to_referee" if owner == THE_REFEREE else "moved_to_phone"
            play.tell(EVERYONE, kind, seat=number, target=owner)
        phones.append(phone)
    game.phones = phones + _to_be_given_back(game, shared)
    play.tell(EVERYONE, NUDGE)


def _to_be_given_back(game: Game, shared: dict[int, list[int]]) -> list[Phone]:
    """Phones that have lost their last guest. Anyone may hold one, so it asks for its owner."""
    placed = {THE_REFEREE, *(seat for seats in shared.values() for seat in seats)}
    return [
        Phone(owner, [owner], waiting=[owner] if game.seat(owner).alive else [])
        for owner in (phone.owner for phone in game.phones if phone.holder != phone.owner)
        if owner not in placed and game.seat(owner).fate != "removed"
    ]


def _is_expected(game: Game, seat: Seat) -> bool:
    """Whether a seat still needs its turn. The marks used here do not depend on its role."""
    if game.is_dealing:
        return "ready" not in seat.marks
    return game.phase == "night" and "answered" not in seat.marks
