"""A game's whole state. It is stored as JSON, so a new field needs a default or a new FORMAT."""

from typing import Literal
from zlib import crc32

import msgspec
from msgspec import Struct, field

from mafia.rules import victory
from mafia.rules.refusal import require
from mafia.rules.roles import Ability, Role, is_mafia
from mafia.rules.settings import Settings

FORMAT = 1

# Seats are numbered from 1, so 0 can stand for whatever else fits in a seat's place.
NOBODY = 0
PASS = 0  # as the target of an order
NO_EXECUTION = 0  # as the target of a vote
TEAM = 0  # as an actor: the whole team, which has one kill beside its members' abilities
THE_REFEREE = 0  # as the owner of a phone

Phase = Literal["night", "dawn", "day", "over"]
Fate = Literal["killed", "executed", "removed"]
StageKind = Literal["deal", "speech", "vote", "defence", "runoff", "lastword"]
StatementKind = Literal["accuse", "defend", "question", "claim"]
Mark = Literal[
    "ready",  # has seen their role, at the deal
    "chose_first",  # has answered the night's extra list
    "answered",  # has answered the night's main list
    "between_lists",  # has answered the extra list since they last answered the main one
    "spoke",  # has posted in the public thread
    "released",  # lost their vote when its target left the game, and owes no other
    "struck",  # had their vote struck by the referee
    "silenced",  # may not post, speak, vote or send a note
    "grounded",  # may not act tonight
    "excused",  # owes no post or vote
    "knew",  # made their latest guess after looking at every role, so it is not scored
]
Duty = Literal["post", "vote", "order"]  # what a phase can require of a player (§35)
Bookable = Literal["silence", "excuse", "ground"]  # what a referee can order ahead of time


class Player(Struct, frozen=True, omit_defaults=True):
    """What everyone knows of whoever holds a seat."""

    name: str
    avatar: str = ""
    bot: bool = False
    immune: bool = False
    answers: dict[str, int] = {}  # to the questions behind automatic clues
    animal: str = ""  # the picture that stands for them unless they have an avatar


class Note(Struct, omit_defaults=True, rename={"progress": "stage", "objection": "remark"}):
    """An anonymous note (§24): free text, a verdict on one player, or both."""

    signature: str  # the id of the role that it claims to be from
    text: str = ""
    about: int = NOBODY
    verdict: Literal["mafia", "clean"] = "mafia"
    progress: Literal["sent", "approved", "returned", "published"] = "sent"
    objection: str = ""  # why the referee returned it
    unread: bool = False  # it was returned, and its author has yet to read why


class Former(Struct, array_like=True):
    """An earlier holder of a seat (§36). Of one stored long ago, only the name is known."""

    until: float
    name: str
    player: Player | None = None
    note: Note | None = None


class Statement(
    Struct,
    frozen=True,
    omit_defaults=True,
    rename={"reason": "kind", "wording": "count", "kind": "move"},
):
    """A public move in the table talk. A claim has a `role`, and may have a `verdict` on `target`.

    The rest is for bots, whose words are keys: `reason` names a sentence, `wording` one way to put
    it, and `about` and `role` fill its blanks. `lead` is a sentence that comes before that one.
    """

    speaker: int
    target: int
    reason: str = ""
    about: int = NOBODY
    role: str = ""
    wording: int = 0
    kind: StatementKind = "accuse"
    verdict: Literal["mafia", "clean", ""] = ""
    lead: "Statement | None" = None


class Seat(Struct, omit_defaults=True):
    """A player's place in the game, with all its secrets."""

    number: int
    player: Player
    slot: int  # the index of its role in the line-up
    team: str
    rank: int  # lower is senior (§14)
    uses: dict[Ability, int | None]  # how many are left of each ability, where None is no limit
    fate: Fate | None = None
    marks: set[Mark] = set()  # cleared when the next night or day begins
    misses: int = 0  # how many days it has failed to vote on (§32)
    streaks: dict[Duty, int] = {}  # how many times in a row each duty was missed (§35)
    suspect: int | None = None
    note: Note | None = None
    will: str = ""
    unread: int = 0  # how many of the referee's latest private corrections are still unread
    in_dead_chat: bool = False
    has_looked: bool = False  # at every role, after dying (§38)
    has_moved: bool = False  # to another device, which may be another player's
    former: list[Former] = []
    trusted: int | None = None
    claims: list[Statement] = []  # of the whole game
    inherited: bool = False  # a sergeant who has taken over the checks
    has_reached_goal: bool = False  # for a role with its own way to win, as the referee judges it

    @property
    def alive(self) -> bool:
        return self.fate is None

    @property
    def has_died(self) -> bool:
        """A removed player is neither alive nor dead."""
        return self.fate in ("killed", "executed")

    @property
    def is_in_a_team(self) -> bool:
        """The dead still belong to their mafia team (§9), and the removed do not."""
        return is_mafia(self.team) and self.fate != "removed"

    @property
    def side(self) -> str:
        return victory.side(self.team, self.number)

    @property
    def authors(self) -> "list[Former | Seat]":
        """Each holder in turn, for the one note that each of them has (§24)."""
        return [*self.former, self]

    def move(self) -> None:
        self.has_moved = True

    def add_uses(self, ability: Ability, change: int) -> None:
        if (left := self.uses.get(ability, 0)) is not None:
            self.uses[ability] = max(0, left + change)


class Order(Struct, omit_defaults=True, rename={"giver": "filer"}):
    """One player's order for what `actor` does tonight. With no targets it is a pass (§12)."""

    giver: int
    actor: int
    targets: dict[Ability, int] = {}
    performer: int = NOBODY  # the member who is to carry out a team's kill
    text: str = ""  # a framer's wording of the planted clue

    @property
    def aims(self) -> list[tuple[str, int]]:
        """Each deed that it asks for, with its target."""
        return [("shoot" if self.actor == TEAM else a, seat) for a, seat in self.targets.items()]


class Ballot(Struct, frozen=True, omit_defaults=True):
    voter: int
    target: int
    reason: str = ""
    by_host: bool = False
    why: Statement | None = None


class Clue(Struct, omit_defaults=True):
    """A trait of the seat `about`, found at the death of `victim` (§18)."""

    victim: int
    about: int
    planted: bool = False  # it is a framer's false clue
    text: str = ""
    picture: str = ""
    element: str = ""  # the part of the profile that it rests on (§20)
    explanation: str = ""
    line: tuple[str, int, int] | None = None  # an automatic clue's question, answer and wording


class Ruling(Struct, frozen=True, omit_defaults=True):
    """The referee's change to what `seat` does tonight, or a result to tell them (§1)."""

    kind: Literal["cancel", "redirect", "add", "tell"]
    seat: int
    reason: str
    deed: str = ""
    target: int = NOBODY
    text: str = ""

    @property
    def key(self) -> str:
        """Names what it rules on. A later ruling with the same key replaces it."""
        own = {"add": f"add-{self.target}", "tell": f"tell-{crc32(self.text.encode())}"}
        return f"{own.get(self.kind, 'order')}-{self.seat}-{self.deed}"


class Draft(Struct):
    """The morning report, while the referee is writing it."""

    story: str = ""
    picture: str = ""
    clues: list[Clue] = []
    woven: bool = False  # the clues are part of the story, and only the final log lists them (§19)
    rulings: list[Ruling] = []
    spare: list[Clue] = []  # clues written for kills that a ruling has since prevented


class Booking(Struct, frozen=True):
    """A penalty or an excuse that is ordered ahead, for the day or night with this `number`."""

    penalty: Bookable
    seat: int
    number: int
    reason: str = ""


class Stage(Struct, omit_defaults=True):
    """One step of a day, or the deal. A night keeps the default, though nobody votes in it."""

    kind: StageKind = "vote"
    speakers: list[int] = []  # who has yet to finish speaking; the first is speaking now
    accused: list[int] = []  # the players who are tied, or condemned


class Phone(Struct, omit_defaults=True):
    """A phone that several seats share. Everything here except `until` is public."""

    owner: int  # its owner's seat, or THE_REFEREE
    seats: list[int]  # including the owner's
    waiting: list[int] = []  # the seats that have yet to take their turn in this round
    holder: int = NOBODY
    # When the holder's turn lapses, unless their page asks for more time.
    until: float | None = None
    opened: list[int] = []  # the seats that it has been handed to in this round


class Game(Struct, kw_only=True):
    format: int = FORMAT
    settings: Settings
    lineup: list[Role]
    seats: list[Seat]
    phase: Phase
    turn: int = 0  # counts every phase, including dawns
    nights: int = 0
    days: int = 0
    quiet_phases: int = 0  # how many nights and days in a row have passed without a death
    had_death: bool = False  # somebody has left the game in this night or day
    outcome: str | None = None  # a side, "draw" or "stopped"

    orders: list[Order] = field(default=[], name="filings")
    asked_again: bool = False  # someone left the game tonight, which may have voided an answer
    ballots: list[Ballot] = []
    draft: Draft | None = None

    stage: Stage = field(default_factory=Stage)
    step: int = 0  # counts this phase's stages
    statements: list[Statement] = field(default=[], name="remarks")  # today's
    opener: int = NOBODY  # who spoke first on the latest day

    phones: list[Phone] = []
    bookings: list[Booking] = []
    told: int = 0  # how many public events there have been
    counted: dict[str, int] = {}  # this phase's events of the kinds that have a limit

    deadline: float | None = None
    promised: float | None = None  # the latest deadline that was announced, if it has been moved
    last_call: float | None = None  # when the countdown that the host started ends
    paused_at: float | None = None
    reminder: float | None = None
    batches: list[float] = []  # when today's remaining batches of notes appear

    @property
    def number(self) -> int:
        """The number of this night or day. Each is counted from 1."""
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
        """Return that seat, or refuse with the § `rule` if its player is out of the game."""
        seat = self.seat(number)
        require(seat.alive, "player_is_dead", rule)
        return seat

    def role(self, seat: Seat) -> Role:
        return self.lineup[seat.slot]

    def has_won(self, seat: Seat) -> bool:
        """Whether a seat is among the winners. A jester, or a role with a goal, wins on its own."""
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

    @property
    def phones_are_going_round(self) -> bool:
        return any(phone.waiting for phone in self.phones)

    def is_referees_guest(self, seat: int) -> bool:
        return any(phone.owner == THE_REFEREE and seat in phone.seats for phone in self.phones)

    @property
    def counts_answers(self) -> bool:
        """Whether everyone is shown how many players have answered tonight.

        A referee's guests answer only if they have an ability, so the count would give them away.
        """
        return self.settings.cover and all(phone.owner != THE_REFEREE for phone in self.phones)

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
