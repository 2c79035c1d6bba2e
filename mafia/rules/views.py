"""What one viewer may know. A view is built by adding facts, never by removing them."""

from msgspec import Struct
from msgspec.structs import replace

from mafia.rules import (
    clock,
    cover,
    morning,
    night,
    notes,
    orders,
    penalties,
    phases,
    phones,
    stages,
    talk,
    voting,
)
from mafia.rules.abilities import POWERS
from mafia.rules.commands import Penalty
from mafia.rules.events import Event
from mafia.rules.orders import Choice
from mafia.rules.roles import Ability, Role, Status, status
from mafia.rules.settings import Settings
from mafia.rules.state import (
    NOBODY,
    Ballot,
    Bookable,
    Booking,
    Draft,
    Fate,
    Filing,
    Game,
    Note,
    Phase,
    Phone,
    Player,
    Remark,
    Seat,
    StageKind,
)
from mafia.rules.talk import Viewer

PUBLIC = Viewer()
PUBLIC_MARKS = ("silenced", "grounded", "excused")


class Face(Struct):
    """A seat as the whole table sees it. The last four are set only once they are public."""

    number: int
    player: Player
    fate: Fate | None
    marks: list[str]
    former: list[tuple[float, str]]
    status: Status | None = None
    role: Role | None = None
    team: str | None = None
    won: bool = False


class Moves(Struct):
    """A player's legal moves. The forms are drawn from these."""

    orders: list[Choice]
    votes: list[int]
    unvote: bool
    note: bool
    will: bool
    suspects: list[int]
    enter_dead_chat: bool
    no_execution: bool = False  # whether it is among the votes
    done: bool = False
    first_choice: Choice | None = None  # the list before the night's main one


class Teammate(Struct):
    number: int
    role: Role


class Hand(Struct, kw_only=True):
    """A seat as its holder sees it."""

    number: int
    alive: bool
    role: Role
    team: str
    uses: dict[Ability, int | None]
    teammates: list[Teammate]  # by seniority, the holder among them
    filings: list[tuple[Filing, bool]]  # each with whether it is the one that stands
    moves: Moves
    answered: bool
    owes_answer: bool
    ballot: Ballot | None
    released: bool
    next_miss_costs: bool
    lapses: list[str]
    suspect: int | None
    note: Note | None
    will: str
    struck: bool = False
    unread: int = 0
    chose_first: bool = False
    may_write: bool = True  # false on a shared phone, outside its round
    masons: list[int] = []  # the others, for a mason
    has_reached_goal: bool = False

    @property
    def has_word(self) -> bool:
        """Whether anything from the referee waits to be read: a correction or a returned note."""
        return bool(self.unread or (self.note and self.note.unread))


class Controls(Struct):
    """What the host's buttons need, whether they play or referee."""

    dawn_must_wait: bool
    penalties: list[Penalty]
    idle: list[int]
    replacement_open: bool


class Desk(Struct):
    """The referee sees every hand, and at dawn the morning that is not yet told."""

    hands: list[Hand]
    draft: Draft | None
    rehearsal: list[Event]
    ordered: list[tuple[int, str, int]] = []  # at dawn: each action's actor, deed and target
    bookable: dict[Bookable, range] = {}
    bookings: list[Booking] = []
    may_tell_evening: bool = False


class View(Struct, kw_only=True):
    settings: Settings
    lineup: list[Role]
    faces: dict[int, Face]
    phase: Phase
    number: int
    turn: int
    outcome: str | None
    majority: int
    endgame: bool
    board: dict[int, list[Ballot]]
    yet_to_vote: list[int]
    answered: int | None
    deadline: float | None
    last_call: float | None
    paused_at: float | None
    batches: list[float]
    channels: list[str]
    mute: tuple[str, int] | None
    hand: Hand | None = None
    controls: Controls | None = None
    desk: Desk | None = None

    stage: StageKind | None = None  # by day, and at a deal that waits
    step: int = 0
    speakers: list[int] = []  # the first has the floor
    accused: list[int] = []
    needed: int | None = None  # the votes that execute, unless it is the most votes
    leading: list[int] = []
    awaited: list[int] = []  # who holds up the deal, or the last call of a night under cover
    dawn_must_wait: bool = False
    host_gone: bool = False
    deputy: int = NOBODY
    backing: dict[int, int] = {}

    nights: int = 0  # how many have begun
    phones: list[Phone] = []
    phone: Phone | None = None  # this device, if several seats share it
    remarks: list[Remark] = []
    refillable: list[int] = []  # removed players' seats that could still be given out

    @property
    def own_seat(self) -> int | None:
        """The seat of this device's owner, whoever is holding it."""
        if self.phone:
            return self.phone.owner or None
        return self.hand.number if self.hand else None

    @property
    def spoken_for(self) -> list[int]:
        """The seats for which this device makes public moves, such as votes."""
        return [self.hand.number] if self.hand else self.phone.seats if self.phone else []

    @property
    def speaker(self) -> int | None:
        return next(iter(self.speakers), None)

    @property
    def has_button(self) -> bool:
        return bool(self.controls or self.own_seat == self.deputy)

    @property
    def is_voting(self) -> bool:
        return self.stage in ("vote", "runoff")

    @property
    def performer_matters(self) -> bool:
        """Whether it can make a difference which member of a team carries out its kill."""
        return (
            self.settings.clues != "off"
            or self.settings.online
            or any("blast" in role.traits for role in self.lineup)
            or any(POWERS[each].traces_killer for role in self.lineup for each in role.abilities)
        )

    @property
    def finer_choices(self) -> list[Choice]:
        """Under cover, the orders for which the night's lists of names are not enough."""
        if not (self.hand and self.phase == "night" and self.settings.cover):
            return []
        moves = self.hand.moves
        listed = (*moves.orders[:1], moves.first_choice)
        return [
            choice
            for choice in moves.orders
            if choice not in listed
            or choice.deed == "plant"
            or (len(choice.performers) > 1 and self.performer_matters)
        ]

    @property
    def living(self) -> list[Face]:
        return [face for face in self.faces.values() if face.fate is None]


def view(game: Game, viewer: Viewer = PUBLIC) -> View:
    dealing = game.stage.kind == "deal"
    counted = game.phase == "night" and game.counts_answers and not dealing
    shared = [replace(phone, until=None) for phone in game.phones]
    owner = NOBODY if talk.referees(game, viewer) else viewer.owner
    silent = [seat.number for seat in game.living if "answered" not in seat.marks]
    return View(
        settings=game.settings,
        lineup=game.lineup,
        faces={seat.number: _face(game, seat) for seat in game.seats},
        phase=game.phase,
        number=game.number,
        turn=game.turn,
        outcome=game.outcome,
        majority=voting.majority(game),
        endgame=voting.first_majority_wins(game),
        board=voting.board(game),
        yet_to_vote=[seat.number for seat in voting.yet_to_vote(game)],
        answered=len(game.living) - len(silent) if counted else None,
        deadline=game.deadline,
        last_call=game.last_call,
        paused_at=game.paused_at,
        batches=game.batches,
        channels=talk.channels(game, viewer),
        mute=talk.why_mute(game, viewer),
        hand=_hand(game, game.seat(viewer.seat)) if viewer.seat else None,
        controls=_controls(game) if viewer.host else None,
        desk=_desk(game) if talk.referees(game, viewer) else None,
        stage=game.stage.kind if game.phase == "day" or dealing else None,
        step=game.step,
        speakers=game.stage.speakers,
        accused=game.stage.accused,
        needed=voting.needed(game),
        leading=voting.leading(game),
        awaited=silent if counted and game.last_call else stages.unready(game),
        dawn_must_wait=clock.dawn_must_wait(game),
        host_gone=game.host_gone,
        deputy=game.deputy,
        backing=game.backing,
        nights=game.nights,
        remarks=game.remarks,
        refillable=penalties.refillable(game),
        phones=shared,
        phone=next((p for p in shared if p.owner == owner and game.phase != "over"), None),
    )


def legal_moves(game: Game, number: int) -> Moves:
    seat, running = game.seat(number), game.phase != "over"
    guessing = running and seat.fate in ("killed", "executed")
    choices = voting.choices(game) if voting.may_vote(game, seat) else []
    return Moves(
        orders=orders.choices(game, seat),
        votes=[choice for choice in choices if choice != NOBODY],
        unvote=game.is_voting and voting.ballot_of(game, seat) is not None,
        note=notes.may_send(game, seat),
        will=running and seat.alive and game.settings.last_will,
        suspects=orders.others(game, seat) if guessing else [],
        enter_dead_chat=running and talk.may_enter_dead_chat(game, seat),
        no_execution=NOBODY in choices,
        done=number == game.speaker or number in stages.unready(game),
        first_choice=cover.first_choice(game, seat),
    )


def _face(game: Game, seat: Seat) -> Face:
    marks: list[str] = [mark for mark in seat.marks if mark in PUBLIC_MARKS]
    face = Face(seat.number, seat.player, seat.fate, marks, seat.former)
    shown = game.settings.shown_on_death if seat.fate else "nothing"  # §38
    if game.phase == "over":  # §40
        face.role, face.team, face.won = game.role(seat), seat.team, game.has_won(seat)
    elif shown == "role":
        face.role = game.role(seat)
    elif shown == "status":
        face.status = status(seat.team)
    return face


def _hand(game: Game, seat: Seat) -> Hand:
    family = [s for s in game.seats if s.team == seat.team] if talk.in_team(seat) else []
    filers = {seat.number, *(mate.number for mate in family)}
    lodge = [s.number for s in game.seats if "lodge" in game.role(s).traits]
    return Hand(
        number=seat.number,
        alive=seat.alive,
        role=game.role(seat),
        team=seat.team,
        uses=seat.uses,
        teammates=[Teammate(s.number, game.role(s)) for s in sorted(family, key=lambda s: s.rank)],
        filings=[
            (filing, filing is orders.standing(game, seat.team, filing.actor))
            for filing in game.filings
            if filing.filer in filers
        ],
        moves=legal_moves(game, seat.number),
        answered="answered" in seat.marks,
        owes_answer=game.phase == "night" and orders.owes_answer(game, seat),
        ballot=voting.ballot_of(game, seat),
        released="released" in seat.marks,
        next_miss_costs=seat.misses >= voting.FREE_MISSES,
        lapses=list(seat.streaks),
        suspect=seat.suspect,
        note=seat.note,
        will=seat.will,
        struck="struck" in seat.marks,
        unread=seat.unread,
        chose_first="chose_first" in seat.marks,
        may_write=phones.may_write(game, seat),
        masons=[number for number in lodge if number != seat.number and seat.number in lodge],
        has_reached_goal=seat.has_reached_goal,
    )


def _controls(game: Game) -> Controls:
    return Controls(
        dawn_must_wait=clock.dawn_must_wait(game),
        penalties=penalties.available(game),
        idle=[seat.number for seat in game.seats if penalties.is_idle(seat)],
        replacement_open=penalties.replacement_is_open(game),
    )


def _desk(game: Game) -> Desk:
    actions = night.ordered(game) if game.draft else []
    return Desk(
        hands=[_hand(game, seat) for seat in game.seats],
        draft=game.draft,
        rehearsal=phases.rehearse(game) if game.draft else [],
        ordered=[(action.actor.number, action.deed, action.target.number) for action in actions],
        bookable=penalties.bookable(game),
        bookings=game.bookings,
        may_tell_evening=morning.may_tell_evening(game),
    )
