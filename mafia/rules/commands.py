"""Everything that can be asked of a game. The caller has checked who is asking."""

from typing import Literal

from msgspec import Struct

from mafia.rules.roles import Ability
from mafia.rules.state import NOBODY, PASS, Booking, Draft, Note, Player, Ruling, Statement

# What an order can be. "shoot" is a team's kill. "suspect" and "trust" are answers that change
# nothing, so that every player has something to do at night.
Deed = Ability | Literal["shoot", "suspect", "trust"]
Penalty = Literal["warn", "silence", "ground", "excuse", "remove"]
Correction = Literal["kill", "revive", "give", "take", "tell"]


class Command(Struct, frozen=True):
    """What `engine.apply` takes. Each kind has a line in the table of rules there."""


class SeatCommand(Command, frozen=True):
    """A command by one seat, or about it. That seat's pages are refreshed afterwards."""

    seat: int


# A player's commands


class GiveOrder(SeatCommand, frozen=True):
    """A night order. `actor` names a teammate to give it for. With no deed, it is a pass."""

    deed: Deed | None
    target: int = PASS
    actor: int | None = None
    performer: int = NOBODY
    text: str = ""
    by_host: bool = False


class ChooseFirst(SeatCommand, frozen=True):
    """An answer to the night's extra list, which comes before the main one."""

    target: int


class Suspect(SeatCommand, frozen=True):
    """A dead player's private guess at who is mafia."""

    target: int


class Vote(SeatCommand, frozen=True):
    """With `change`, it replaces the player's earlier vote in one step (§30)."""

    target: int
    reason: str = ""
    change: bool = False
    by_host: bool = False
    why: Statement | None = None  # a bot's reason


class Say(SeatCommand, frozen=True):
    statement: Statement


class Unvote(SeatCommand, frozen=True):
    """Withdraw one's own vote."""


class SendNote(SeatCommand, frozen=True):
    note: Note


class WriteWill(SeatCommand, frozen=True):
    text: str


class AskToPost(Command, frozen=True):
    """Asks for permission to post in a chat. The post itself is stored outside the game."""

    seat: int | None
    channel: str
    host: bool = False
    refereed: bool = True


class EnterDeadChat(SeatCommand, frozen=True):
    """Join the dead chat, which rules out a return to the game (§36)."""


class Look(Command, frozen=True):
    """A dead player gives up guessing, and sees every role (§38).

    It is no SeatCommand, because the refresh that follows one would reach a referee too.
    """

    seat: int


class MoveSeat(SeatCommand, frozen=True):
    """Another person's device has taken this seat, by a one-time code."""


class Acknowledge(SeatCommand, frozen=True):
    """The player has read what the referee told them in private."""


class FinishTurn(SeatCommand, frozen=True):
    """The speaker has finished or, at the deal, the player knows their role."""


class HandPhone(Command, frozen=True):
    """Hand the owner's shared phone to one of its seats, or with NOBODY put it down.

    `left_it` means that the last holder walked away without finishing, and keeps their turn.
    """

    owner: int
    to: int
    left_it: bool = False


class SharePhones(Command, frozen=True):
    """Set which seats share which phones. Each key is the seat of a phone's owner."""

    phones: dict[int, list[int]]


# The host's commands


class Advance(Command, frozen=True):
    """The host's button: end whatever stage or phase is running."""


class SkipSpeeches(Command, frozen=True):
    """Skip the rest of the opening speeches."""


class CancelLastCall(Command, frozen=True):
    """Cancel the last call, so that the phase goes on."""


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


class Replace(SeatCommand, frozen=True):
    """Give a seat to another player. `returning` is their old seat, if they died in this game."""

    player: Player
    returning: int | None = None


class AnnounceSeatCode(SeatCommand, frozen=True):
    """Announce that the host has issued a code that moves this seat to another device."""


class Stop(Command, frozen=True):
    """End the game with no winner."""


# A referee's commands


class StrikeVote(SeatCommand, frozen=True):
    """Cancel a vote whose reason the referee rejects (§29)."""


class ReviewNote(SeatCommand, frozen=True):
    """Approve a note with `text` as its wording, or return it to its author with an `objection`."""

    text: str
    objection: str = ""
    holder: int = 0  # how many had held the seat before its author


class SaveDraft(Command, frozen=True):
    draft: Draft


class Correct(Command, frozen=True):
    correction: Correction
    seat: int
    reason: str
    ability: Ability | None = None


class MakeRuling(Command, frozen=True):
    ruling: Ruling


class WithdrawRuling(Command, frozen=True):
    """Withdraw the ruling with this key."""

    key: str


class AwardWin(SeatCommand, frozen=True):
    """Say whether a role has reached its own goal. It is allowed after the end too."""

    reason: str
    won: bool = True


class TellEvening(Command, frozen=True):
    """Publish the story of the day that has just ended (§39.2)."""

    text: str
    picture: str = ""


class BookPenalty(Command, frozen=True):
    booking: Booking
    cancel: bool = False


class MoveDeadline(Command, frozen=True):
    time: float


class SetBatches(Command, frozen=True):
    """Set when the rest of today's batches of notes appear (§27)."""

    times: tuple[float, ...]
