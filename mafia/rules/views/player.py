"""The private part of a player's view: their role, their team, and what they may do now."""

from msgspec import Struct

from mafia.rules import looking, phones
from mafia.rules.day import chats, notes, stages, statements, voting
from mafia.rules.night import orders
from mafia.rules.night.orders import OrderOption
from mafia.rules.roles import Ability, Role
from mafia.rules.state import Ballot, Game, Note, Order, Seat


class Moves(Struct):
    """A player's legal moves. The forms are drawn from these."""

    orders: list[OrderOption]
    first_choice: OrderOption | None  # the night's extra list, answered before the main one
    votes: list[int]  # seats, and NO_EXECUTION
    statement: bool
    note: bool
    will: bool
    suspects: list[int]
    enter_dead_chat: bool
    look: bool
    done: bool


class Teammate(Struct):
    number: int
    role: Role


class Hand(Struct, kw_only=True):
    """A seat as its own player sees it."""

    number: int
    alive: bool
    role: Role
    team: str
    uses: dict[Ability, int | None]
    teammates: list[Teammate]  # the most senior first, including this player
    # The team's orders, each with whether it will be followed.
    orders: list[tuple[Order, bool]]
    moves: Moves
    answered: bool
    owes_answer: bool
    ballot: Ballot | None
    released: bool  # their vote was cancelled, and they owe no other
    next_miss_costs: bool  # their next missed vote would count against themselves (§32)
    lapses: list[str]  # the duties that they missed last time (§35)
    suspect: int | None
    note: Note | None
    will: str
    struck: bool
    unread: int
    chose_first: bool
    may_write: bool  # false on a shared phone, except during their turn in a round
    masons: list[int]  # the other masons, if this player is one
    cast: list[tuple[int, Role, str]]  # each seat's role and team, for one who has looked
    has_reached_goal: bool
    has_word: bool  # a correction or a returned note from the referee is still unread


def legal_moves(game: Game, number: int) -> Moves:
    seat, running = game.seat(number), game.phase != "over"
    return Moves(
        orders=orders.options(game, seat),
        votes=voting.choices(game) if voting.may_vote(game, seat) else [],
        statement=not statements.why_not(game, seat),
        note=notes.may_send(game, seat),
        will=running and seat.alive and game.settings.last_will,
        suspects=orders.others(game, seat) if running and seat.has_died else [],
        enter_dead_chat=running and chats.may_enter_dead_chat(game, seat),
        look=looking.is_open(game, seat) and not seat.has_looked,
        done=number == game.speaker or number in stages.unready(game),
        first_choice=orders.first_choice(game, seat),
    )


def hand_of(game: Game, seat: Seat) -> Hand:
    team = [s for s in game.seats if s.team == seat.team] if seat.is_in_a_team else []
    lodge = [s.number for s in game.seats if "lodge" in game.role(s).traits]
    return Hand(
        number=seat.number,
        alive=seat.alive,
        role=game.role(seat),
        team=seat.team,
        uses=seat.uses,
        teammates=[Teammate(s.number, game.role(s)) for s in sorted(team, key=lambda s: s.rank)],
        orders=orders.known_to(game, seat),
        moves=legal_moves(game, seat.number),
        answered="answered" in seat.marks and "between_lists" not in seat.marks,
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
        has_word=bool(seat.unread or (seat.note and seat.note.unread)),
        chose_first="chose_first" in seat.marks,
        may_write=phones.may_write(game, seat),
        masons=[number for number in lodge if number != seat.number and seat.number in lodge],
        cast=[(s.number, game.role(s), s.team) for s in game.seats]
        if seat.has_looked and looking.is_open(game, seat)
        else [],
        has_reached_goal=seat.has_reached_goal,
    )
