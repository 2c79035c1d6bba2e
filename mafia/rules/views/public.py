"""What one viewer may know of a game. A view is built by adding facts, never by removing them.

The public facts are added here, a player's own in `player`, and a host's in `referee`.
"""

from msgspec import Struct
from msgspec.structs import replace

from mafia.rules import clock
from mafia.rules.day import chats, stages, statements, voting
from mafia.rules.day.chats import Viewer
from mafia.rules.hosting import replacements
from mafia.rules.night.abilities import POWERS
from mafia.rules.night.orders import OrderOption
from mafia.rules.roles import Role, Status, status
from mafia.rules.settings import Settings
from mafia.rules.state import (
    THE_REFEREE,
    Ballot,
    Fate,
    Game,
    Phase,
    Phone,
    Player,
    Seat,
    StageKind,
    Statement,
)
from mafia.rules.views.player import Hand, hand_of
from mafia.rules.views.referee import Controls, Desk, controls_of, desk_of

PUBLIC = Viewer()
PUBLIC_MARKS = ("silenced", "grounded", "excused")


class Face(Struct):
    """A seat as everyone sees it. `status`, `role`, `team` and `won` are set once public."""

    number: int
    player: Player
    fate: Fate | None
    marks: list[str]
    former: list[tuple[float, Player]]  # each earlier holder, with when they were replaced
    claims: list[Statement]
    status: Status | None = None
    role: Role | None = None
    team: str | None = None
    won: bool = False

    @property
    def holders(self) -> list[Player]:
        return [*(player for _until, player in self.former), self.player]

    def holder(self, at: float) -> Player:
        """Who held the seat at that moment (§36)."""
        return next((player for until, player in self.former if at < until), self.player)


class View(Struct, kw_only=True):
    """All that a page or a bot is given. `hand`, `controls` and `desk` are the private parts."""

    settings: Settings
    lineup: list[Role]
    faces: dict[int, Face]
    refillable: list[int]  # removed players' seats that could still be given out

    phase: Phase
    number: int
    nights: int  # how many have begun
    turn: int
    outcome: str | None
    stage: StageKind | None  # None at night and at dawn, unless the deal is waiting
    step: int

    deadline: float | None
    last_call: float | None
    paused_at: float | None
    batches: list[float]
    dawn_must_wait: bool

    unready: list[int]  # who has yet to see their role
    answered: int | None  # how many have answered tonight, if that is shown
    silent: list[int]  # who has not, which is shown only in a night's last call

    speaker: int | None
    speakers: list[int]  # who has yet to finish speaking, including the speaker
    is_voting: bool
    accused: list[int]
    has_table_talk: bool
    claimable: list[str]  # the ids of roles
    statements: list[Statement]  # today's, in order
    board: dict[int, list[Ballot]]
    yet_to_vote: list[int]
    needed: int | None  # how many votes execute, or None if the most votes win
    first_majority_wins: bool
    leading: list[int]  # who would be condemned, or tied, if the vote closed now

    channels: list[str]
    mute: tuple[str, int] | None  # why this viewer may not post in the public thread
    phones: list[Phone]
    phone: Phone | None  # this device, if several seats share it
    hand: Hand | None
    controls: Controls | None
    desk: Desk | None

    @property
    def own_seat(self) -> int | None:
        """The seat of this device's owner, whoever is holding the device now."""
        if self.phone:
            return self.phone.owner or None
        return self.hand.number if self.hand else None

    @property
    def spoken_for(self) -> list[int]:
        """The seats for which this device may make public moves, such as votes."""
        return [self.hand.number] if self.hand else self.phone.seats if self.phone else []

    @property
    def offers_a_look(self) -> bool:
        """Whether to tell this player that the dead may look. It does not depend on their side."""
        return bool(
            self.settings.dead_may_look
            and self.hand
            and self.hand.moves.suspects
            and not self.phone
        )

    @property
    def performer_matters(self) -> bool:
        """Whether it can make a difference which member of a team carries out its kill."""
        powers = (POWERS[ability] for role in self.lineup for ability in role.abilities)
        return (
            self.settings.clues != "off"
            or self.settings.is_forum
            or any("blast" in role.traits for role in self.lineup)
            or any(power.stops_actor or power.sees_visits for power in powers)
        )

    @property
    def finer_choices(self) -> list[OrderOption]:
        """Under cover, the orders that need a form of their own in the role card.

        The night's lists take only a name, and not a teammate, a performer or a clue.
        """
        if not (self.hand and self.phase == "night" and self.settings.cover):
            return []
        moves = self.hand.moves
        listed = (*moves.orders[:1], moves.first_choice)
        return [
            option
            for option in moves.orders
            if option not in listed
            or option.deed == "plant"
            or (len(option.performers) > 1 and self.performer_matters)
        ]

    @property
    def stances(self) -> list[Statement]:
        """Today's accusations and defences. A later one about a player replaces the earlier."""
        taken = (said for said in self.statements if said.kind in ("accuse", "defend"))
        return list({(said.speaker, said.target): said for said in taken}.values())

    @property
    def living(self) -> list[Face]:
        return [face for face in self.faces.values() if face.fate is None]


def view(game: Game, viewer: Viewer = PUBLIC) -> View:
    counted = game.phase == "night" and game.counts_answers and not game.is_dealing
    shared = [replace(phone, until=None) for phone in game.phones]
    owner = THE_REFEREE if chats.referees(game, viewer) else viewer.owner
    silent = [seat.number for seat in game.living if "answered" not in seat.marks]
    return View(
        settings=game.settings,
        lineup=game.lineup,
        faces={seat.number: _face(game, seat) for seat in game.seats},
        phase=game.phase,
        number=game.number,
        turn=game.turn,
        outcome=game.outcome,
        first_majority_wins=voting.first_majority_wins(game),
        board=voting.board(game),
        yet_to_vote=[seat.number for seat in voting.yet_to_vote(game)],
        answered=len(game.living) - len(silent) if counted else None,
        deadline=game.deadline,
        last_call=game.last_call,
        paused_at=game.paused_at,
        batches=game.batches,
        channels=chats.channels(game, viewer),
        mute=chats.why_mute(game, viewer),
        hand=hand_of(game, game.seat(viewer.seat)) if viewer.seat else None,
        controls=controls_of(game) if viewer.host else None,
        desk=desk_of(game) if chats.referees(game, viewer) else None,
        stage=game.stage.kind if game.phase == "day" or game.is_dealing else None,
        step=game.step,
        is_voting=game.is_voting,
        speaker=game.speaker,
        speakers=game.stage.speakers,
        accused=game.stage.accused,
        needed=voting.needed(game),
        leading=voting.leading(game),
        unready=stages.unready(game),
        silent=silent if counted and game.last_call else [],
        dawn_must_wait=clock.dawn_must_wait(game),
        nights=game.nights,
        has_table_talk=statements.are_offered(game),
        claimable=statements.claimable(game),
        statements=game.statements,
        refillable=replacements.refillable(game),
        phones=shared,
        phone=next((p for p in shared if p.owner == owner and game.phase != "over"), None),
    )


def _face(game: Game, seat: Seat) -> Face:
    marks: list[str] = [mark for mark in PUBLIC_MARKS if mark in seat.marks]
    former = [(each.until, each.player or Player(each.name)) for each in seat.former]
    face = Face(seat.number, seat.player, seat.fate, marks, former, seat.claims)
    shown = game.settings.shown_on_death if seat.fate else "nothing"  # §38
    if game.phase == "over":  # §40
        face.role, face.team, face.won = game.role(seat), seat.team, game.has_won(seat)
    elif shown == "role":
        face.role = game.role(seat)
    elif shown == "status":
        face.status = status(seat.team)
    return face
