"""A game at one moment. It is stored as JSON, so a new field needs a default or a new FORMAT."""

from typing import Literal
from zlib import crc32

import msgspec
from msgspec import Struct, field

from mafia.rules import victory
from mafia.rules.refusal import require
from mafia.rules.roles import Ability, Role
from mafia.rules.settings import Settings

FORMAT = 1
NOBODY = 0  # as a target: a pass, or no execution. Seats are numbered from 1.
TEAM = 0  # as an actor: the team, whose one kill is a decision apart from its members' own

Phase = Literal["night", "dawn", "day", "over"]
Fate = Literal["killed", "executed", "removed"]
StageKind = Literal["deal", "speech", "vote", "defence", "runoff", "lastword"]
Mark = Literal[
    "ready",
    "chose_first",
    "answered",
    "spoke",
    "released",
    "struck",
    "silenced",
    "grounded",
    "excused",
]
Duty = Literal["post", "vote", "order"]
Bookable = Literal["silence", "excuse", "ground"]


class Player(Struct, frozen=True, omit_defaults=True):
    """What everyone knows of whoever holds a seat."""

    name: str
    avatar: str = ""
    bot: bool = False
    immune: bool = False
    answers: dict[str, int] = {}
    animal: str = ""  # their face, unless they have an avatar


class Note(Struct, omit_defaults=True):
    """Free text, a verdict on a player that was built by taps, or both."""

    signature: str
    text: str = ""
    about: int = NOBODY
    verdict: Literal["mafia", "clean"] = "mafia"
    stage: Literal["sent", "approved", "returned", "published"] = "sent"
    remark: str = ""
    unread: bool = False  # it was returned, and its author has yet to read why


class Seat(Struct, omit_defaults=True):
    number: int
    player: Player
    slot: int  # the place of its role in the line-up
    team: str
    rank: int  # lower is senior (§14)
    uses: dict[Ability, int | None]
    fate: Fate | None = None
    marks: list[Mark] = []  # these last for one phase
    misses: int = 0
    streaks: dict[Duty, int] = {}
    suspect: int | None = None
    note: Note | None = None
    will: str = ""
    unread: int = 0  # how many of the referee's latest private corrections are still unread
    in_dead_chat: bool = False
    former: list[tuple[float, str]] = []  # who held it before a replacement, and until when
    trusted: int | None = None
    inherited: bool = False  # a sergeant who has taken over the checks
    has_reached_goal: bool = False  # the referee says so, of a role with its own way to win

    @property
    def alive(self) -> bool:
        return self.fate is None

    @property
    def has_died(self) -> bool:
        """A removed player is neither alive nor dead."""
        return self.fate in ("killed", "executed")

    @property
    def side(self) -> str:
        return victory.side(self.team, self.number)

    def mark(self, mark: Mark) -> None:
        if mark not in self.marks:
            self.marks.append(mark)

    def unmark(self, *marks: Mark) -> None:
        self.marks = [mark for mark in self.marks if mark not in marks]

    def add_uses(self, ability: Ability, change: int) -> None:
        if (left := self.uses.get(ability, 0)) is not None:
            self.uses[ability] = max(0, left + change)


class Filing(Struct, omit_defaults=True):
    """One player's word on what `actor` does tonight. With no targets it is a pass (§12)."""

    filer: int
    actor: int
    targets: dict[Ability, int] = {}
    performer: int = NOBODY
    text: str = ""  # a framer's wording of the planted clue


class Remark(Struct, frozen=True, omit_defaults=True):
    """Why a bot names `target`, as a key that each reader gets in their own language."""

    speaker: int
    target: int
    kind: str
    about: int = NOBODY
    count: int = 0
    role: str = ""


class Ballot(Struct, frozen=True, omit_defaults=True):
    voter: int
    target: int
    reason: str = ""
    by_host: bool = False
    why: Remark | None = None


class Clue(Struct, omit_defaults=True):
    """Written by the host, or automatic: then `line` is a question, an answer and a wording."""

    victim: int
    about: int
    planted: bool = False
    text: str = ""
    picture: str = ""
    element: str = ""
    explanation: str = ""
    line: tuple[str, int, int] | None = None


class Ruling(Struct, frozen=True, omit_defaults=True):
    """The referee's word on what `seat` does tonight, or on what they are told (§1)."""

    kind: Literal["cancel", "redirect", "add", "tell"]
    seat: int
    reason: str
    deed: str = ""
    target: int = NOBODY
    text: str = ""

    @property
    def key(self) -> str:
        """What it is about. A night has one ruling at most for each key."""
        own = {"add": f"add-{self.target}", "tell": f"tell-{crc32(self.text.encode())}"}
        return f"{own.get(self.kind, 'order')}-{self.seat}-{self.deed}"


class Draft(Struct):
    """The morning, while the referee is writing it."""

    story: str = ""
    picture: str = ""
    clues: list[Clue] = []
    woven: bool = False  # the clues are in the story, and only the final log lists them (§19)
    rulings: list[Ruling] = []
    spare: list[Clue] = []  # written for kills that a ruling has since prevented


class Booking(Struct, frozen=True):
    """A penalty or an excuse for a coming day or, if it is a grounding, a coming night."""

    penalty: Bookable
    seat: int
    number: int
    reason: str = ""


class Stage(Struct, omit_defaults=True):
    """A part of a day, or the deal. The night, and a day of one part, have the default."""

    kind: StageKind = "vote"
    speakers: list[int] = []  # the first has the floor
    accused: list[int] = []  # the tied, or the condemned


class Phone(Struct, omit_defaults=True):
    """A phone that several seats share. All of this is public, but for `until`."""

    owner: int  # its owner's seat, or NOBODY for the referee's
    seats: list[int]  # the owner's among them
    waiting: list[int] = []  # who has yet to have it in this round
    holder: int = NOBODY
    until: float | None = None  # when it leaves its holder, unless they are still using it
    opened: list[int] = []  # the seats that it has been handed to in this round


class Game(Struct, kw_only=True):
    format: int = FORMAT
    settings: Settings
    lineup: list[Role]
    seats: list[Seat]
    phase: Phase
    turn: int = 0  # counts every phase, dawns too
    nights: int = 0
    days: int = 0
    quiet_phases: int = 0
    outcome: str | None = None  # a side, "draw" or "stopped"

    filings: list[Filing] = []
    asked_again: bool = False  # a death tonight may have voided somebody's answer
    ballots: list[Ballot] = []
    draft: Draft | None = None

    stage: Stage = field(default_factory=Stage)
    step: int = 0  # counts this phase's stages
    remarks: list[Remark] = []  # what bots have said in today's speeches
    opener: int = NOBODY  # who spoke first on the latest day

    host_gone: bool = False
    deputy: int = NOBODY  # who has the button meanwhile
    backing: dict[int, int] = {}  # to whom each player would lend it

    phones: list[Phone] = []
    bookings: list[Booking] = []

    deadline: float | None = None
    promised: float | None = None  # the deadline as it was, before it was moved earlier
    last_call: float | None = None
    paused_at: float | None = None
    reminder: float | None = None
    batches: list[float] = []

    @property
    def number(self) -> int:
        """Nights and days are each counted from 1."""
        return self.days if self.phase == "day" else self.nights

    @property
    def speaker(self) -> int | None:
        return next(iter(self.stage.speakers), None)

    @property
    def is_dealing(self) -> bool:
        """Whether the game is still waiting for everyone to look at their role."""
        return self.stage.kind == "deal"

    @property
    def is_voting(self) -> bool:
        return self.phase == "day" and self.stage.kind in ("vote", "runoff")

    @property
    def living(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.fate is None]

    def seat(self, number: int) -> Seat:
        require(1 <= number <= len(self.seats), "no_such_player")
        return self.seats[number - 1]

    def living_seat(self, number: int, rule: int) -> Seat:
        seat = self.seat(number)
        require(seat.alive, "player_is_dead", rule)
        return seat

    def role(self, seat: Seat) -> Role:
        return self.lineup[seat.slot]

    def has_won(self, seat: Seat) -> bool:
        """A jester, and a role with a goal of its own, do not win with their team."""
        if self.outcome == f"solo:{seat.number}":
            return True
        if self.role(seat).goal:
            return seat.has_reached_goal
        if "jest" in self.role(seat).traits:
            return seat.fate == "executed"
        return seat.side == self.outcome

    def phone_of(self, seat: int) -> Phone | None:
        """The phone that this seat shares, if it does."""
        return next((phone for phone in self.phones if seat in phone.seats), None)

    def is_referees_guest(self, seat: int) -> bool:
        phone = self.phone_of(seat)
        return phone is not None and phone.owner == NOBODY

    @property
    def counts_answers(self) -> bool:
        """Whether all see how many have answered at night. A referee's guests have no cover."""
        return self.settings.cover and all(phone.owner for phone in self.phones)

    def members(self, team: str) -> list[Seat]:
        """A team's living members, the most senior first."""
        return sorted((s for s in self.living if s.team == team), key=lambda s: s.rank)

    def copy(self) -> "Game":
        return loads(dumps(self))


def dumps(game: Game) -> bytes:
    return msgspec.json.encode(game)


def loads(stored: bytes | str) -> Game:
    game = msgspec.json.decode(stored, type=Game)
    if game.format != FORMAT:
        raise ValueError(f"game format {game.format} is not {FORMAT}")
    return game
