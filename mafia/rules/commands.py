"""Everything that can be asked of a game. The caller vouches for who is asking."""

from typing import Literal

from msgspec import Struct

from mafia.rules.roles import Ability
from mafia.rules.state import NOBODY, Booking, Draft, Note, Player, Remark, Ruling

Deed = Ability | Literal["shoot", "suspect", "trust"]  # the team's kill, and two cover answers
Penalty = Literal["warn", "silence", "ground", "excuse", "remove"]
Correction = Literal["kill", "revive", "give", "take", "tell"]


class Command(Struct, frozen=True):
    """What `flow.apply` takes. Each kind has a line in the table of rules there."""


# A player's commands


class Order(Command, frozen=True):
    """`actor` names a teammate to file for. With no deed, it is a pass on every own ability."""

    seat: int
    deed: Deed | None
    target: int = NOBODY
    actor: int | None = None
    performer: int = NOBODY
    text: str = ""
    by_host: bool = False


class ChooseFirst(Command, frozen=True):
    """An answer to the extra list that comes before the night's main one."""

    seat: int
    target: int


class Suspect(Command, frozen=True):
    """A dead player's private guess."""

    seat: int
    target: int


class Vote(Command, frozen=True):
    """With `change`, a standing vote is withdrawn first, all or nothing (§30)."""

    seat: int
    target: int
    reason: str = ""
    change: bool = False
    by_host: bool = False
    why: Remark | None = None  # a bot's reason


class Say(Command, frozen=True):
    """A bot's speech. People speak aloud."""

    seat: int
    remark: Remark


class Unvote(Command, frozen=True):
    seat: int


class SendNote(Command, frozen=True):
    seat: int
    note: Note


class WriteWill(Command, frozen=True):
    seat: int
    text: str


class Speak(Command, frozen=True):
    """Permission to post in a chat. The post itself is no part of the game's state."""

    seat: int | None
    channel: str
    host: bool = False
    refereed: bool = True


class EnterDeadChat(Command, frozen=True):
    seat: int


class Acknowledge(Command, frozen=True):
    """The player has read what the referee told them in private."""

    seat: int


class Done(Command, frozen=True):
    """The speaker has finished or, at the deal, the player knows their role."""

    seat: int


class Lend(Command, frozen=True):
    """A voice for lending the button. `lenders` are the other players who have a device."""

    seat: int
    to: int
    lenders: tuple[int, ...]


class HandOver(Command, frozen=True):
    """The owner's shared phone goes to one of its seats, or with NOBODY is put down.

    A holder who `left_it` alone has not finished, and is asked for again.
    """

    owner: int
    to: int
    left_it: bool = False


class Share(Command, frozen=True):
    """Which seats share which phones from now on, by each owner's seat."""

    phones: dict[int, list[int]]


class HostAway(Command, frozen=True):
    """The playing host has gone, or has come back."""

    gone: bool


# The host's commands


class Advance(Command, frozen=True):
    """The one button."""


class Skip(Command, frozen=True):
    """Leave out the rest of the opening speeches."""


class Wait(Command, frozen=True):
    """Take a last call back."""


class Pause(Command, frozen=True):
    """Stop the running clock."""


class Resume(Command, frozen=True):
    """Start a paused clock again."""


class Extend(Command, frozen=True):
    seconds: int


class PublishNotes(Command, frozen=True):
    """Publish the waiting notes now, as an extra batch."""


class Announce(Command, frozen=True):
    text: str


class Penalise(Command, frozen=True):
    penalty: Penalty
    seat: int
    reason: str = ""


class Replace(Command, frozen=True):
    """`returning` is the newcomer's old seat, if they have died in this game."""

    seat: int
    player: Player
    returning: int | None = None


class Reseat(Command, frozen=True):
    """The host has issued a code that moves this seat to another device."""

    seat: int


class Stop(Command, frozen=True):
    """End the game with no winner."""


# A referee's commands


class Strike(Command, frozen=True):
    seat: int


class ReviewNote(Command, frozen=True):
    """Approve with `text` as its wording, or return it if there is a `remark`."""

    seat: int
    text: str
    remark: str = ""


class SaveDraft(Command, frozen=True):
    draft: Draft


class Correct(Command, frozen=True):
    correction: Correction
    seat: int
    reason: str
    ability: Ability | None = None


class Rule(Command, frozen=True):
    ruling: Ruling


class TakeBack(Command, frozen=True):
    """Withdraw the ruling with this key."""

    key: str


class AwardWin(Command, frozen=True):
    """A role has reached its own goal or, after all, has not. It can be said after the end."""

    seat: int
    reason: str
    won: bool = True


class TellEvening(Command, frozen=True):
    """The story of the day that has just ended (§39.2)."""

    text: str
    picture: str = ""


class Book(Command, frozen=True):
    booking: Booking
    cancel: bool = False


class MoveDeadline(Command, frozen=True):
    time: float


class SetBatches(Command, frozen=True):
    """When the rest of today's notes appear (§27)."""

    times: tuple[float, ...]
