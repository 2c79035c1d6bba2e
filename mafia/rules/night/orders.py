"""The night's orders: what a player can order, giving one, and which counts (§12, §14, §17).

Under cover everyone answers a main list, and an extra list before it if any role has two choices.
"""

from msgspec import Struct

from mafia.rules.commands import ChooseFirst, Deed, GiveOrder, Suspect
from mafia.rules.events import EVERYONE, NUDGE, REFEREE, Play, team_audience
from mafia.rules.refusal import require
from mafia.rules.roles import Ability, Role, is_mafia
from mafia.rules.state import NOBODY, PASS, TEAM, Game, Order, Seat


class OrderOption(Struct, frozen=True):
    """An order that a player can give. `chosen` is a seat, PASS, or None so far."""

    deed: Deed
    actor: int
    targets: list[int]
    chosen: int | None
    performers: list[int] = []
    performer: int = NOBODY
    text: str = ""
    alternative: bool = False  # its actor has more abilities than actions, and has to choose (§15)


def abilities(game: Game, seat: Seat) -> list[Ability]:
    """The abilities of which a player has a use left."""
    return [each for each, left in seat.uses.items() if left != 0 and game.settings.allows(each)]


def others(game: Game, seat: Seat) -> list[int]:
    return [other.number for other in game.living if other is not seat]


def needs_cover(game: Game, seat: Seat) -> bool:
    """Whether a player answers at night whatever their role. A referee's guests sleep instead."""
    return game.settings.cover and not game.is_referees_guest(seat.number)


def options(game: Game, seat: Seat) -> list[OrderOption]:
    """Every order that a player may give now. Under cover, the first is their main list."""
    if not seat.alive or game.phase not in ("night", "day") or game.is_dealing:
        return []
    found = [_own_option(game, seat, seat, ability) for ability in abilities(game, seat)]
    if is_mafia(seat.team):
        team = game.members(seat.team)
        theirs = [(mate, a) for mate in team if mate is not seat for a in abilities(game, mate)]
        for_mates = [_own_option(game, seat, mate, ability) for mate, ability in theirs]
        return [_kill_option(game, seat, team), *found, *for_mates]
    # Everyone answers the main list, so that must not cancel an action that was chosen elsewhere.
    busy = sum(bool(option.chosen) for option in found[1:]) >= game.role(seat).actions
    if (busy or not found) and game.phase == "night" and needs_cover(game, seat):
        return [OrderOption("suspect", seat.number, others(game, seat), seat.suspect), *found[1:]]
    return found


def _kill_option(game: Game, seat: Seat, team: list[Seat]) -> OrderOption:
    given = _order_by(game, seat, TEAM)
    return OrderOption(
        "shoot",
        TEAM,
        targets=others(game, seat),
        chosen=given.targets.get("kill", PASS) if given else None,
        performers=[mate.number for mate in team],
        performer=given.performer if given else NOBODY,
    )


def _own_option(game: Game, giver: Seat, actor: Seat, ability: Ability) -> OrderOption:
    given = _order_by(game, giver, actor.number)
    return OrderOption(
        ability,
        actor.number,
        targets=others(game, actor),
        chosen=given.targets.get(ability, PASS) if given else None,
        text=given.text if given else "",
        alternative=len(abilities(game, actor)) > game.role(actor).actions,
    )


def first_choice(game: Game, seat: Seat) -> OrderOption | None:
    """A player's extra list, if any. It depends on the public line-up, never on who is alive."""
    asked = game.phase == "night" and needs_cover(game, seat)
    has_extra_list = asked and any(_has_two_choices(game, role) for role in game.lineup)
    if not (has_extra_list and (offered := options(game, seat))):
        return None
    trust = OrderOption("trust", seat.number, others(game, seat), seat.trusted)
    return next((option for option in offered[1:] if option.actor == seat.number), trust)


def _has_two_choices(game: Game, role: Role) -> bool:
    usable = [ability for ability in role.abilities if game.settings.allows(ability)]
    inheritance = "heir" in role.traits and "check" not in usable
    return is_mafia(role.team) + len(usable) + inheritance > 1


def main_order(game: Game, number: int, target: int) -> GiveOrder:
    """The order that a tap on the main list stands for. It keeps the performer and the clue."""
    main = next(iter(options(game, game.seat(number))), OrderOption("suspect", number, [], None))
    performer = NOBODY if main.performer == target else main.performer
    return GiveOrder(number, main.deed, target, performer=performer, text=main.text)


def give(play: Play, command: GiveOrder) -> None:
    game = play.game
    require(game.phase != "dawn", "night_is_closed", 12)
    require(not game.is_dealing, "not_begun")
    seat = game.living_seat(command.seat, 12)
    _check_target(game, command.target)
    if command.deed == "suspect":
        require(any(each.deed == "suspect" for each in options(game, seat)), "no_such_ability", 12)
        require(command.target != seat.number, "self_target", 17)
        seat.suspect = command.target
    else:
        _store(game, seat, command)

    seat.marks.discard("between_lists")
    nudge(play, seat, giver=seat.number)
    if command.by_host:
        play.tell(seat, "order_by_host", seat=seat.number)
    if game.phase == "night" and game.settings.cover and "answered" not in seat.marks:
        seat.marks.add("answered")
        if game.counts_answers:
            play.tell(EVERYONE, NUDGE)


def choose_first(play: Play, command: ChooseFirst) -> None:
    """Answer the extra list. Only the main list counts in the public number of answers."""
    game, target = play.game, command.target
    seat = game.living_seat(command.seat, 12)
    option = require(first_choice(game, seat), "no_such_ability", 12)
    _check_target(game, target)
    require(target != seat.number, "self_target", 17)
    if option.deed == "trust":
        seat.trusted = target
    else:
        _store(game, seat, GiveOrder(seat.number, option.deed, target, text=option.text))
    seat.marks.add("chose_first")
    # For some roles this changes what the main list asks, so every role is asked that one afresh.
    seat.marks.add("between_lists")
    nudge(play, seat, giver=seat.number)


def suspect(play: Play, guess: Suspect) -> None:
    """One who has looked can still tap a name, so that their page looks as it did before."""
    seat = play.game.seat(guess.seat)
    require(seat.has_died, "only_the_dead")
    _check_target(play.game, guess.target)
    seat.suspect = guess.target
    if seat.has_looked:
        seat.marks.add("knew")


def _check_target(game: Game, target: int) -> None:
    """Refuse a target that is neither a pass nor a living player (§17)."""
    if target != PASS:
        game.living_seat(target, 17)


def _store(game: Game, seat: Seat, command: GiveOrder) -> None:
    """Store an order, replacing this player's earlier one for the same actor."""
    order = _shot(game, seat, command) if command.deed == "shoot" else _use(game, seat, command)
    replaced = _order_by(game, seat, order.actor)
    game.orders = [o for o in game.orders if o is not replaced] + [order]


def _shot(game: Game, seat: Seat, command: GiveOrder) -> Order:
    """An order for the team's kill."""
    require(is_mafia(seat.team), "no_such_ability", 14)
    if command.target == PASS:
        return Order(seat.number, TEAM)
    require(command.target not in (seat.number, command.performer), "self_target", 17)
    team = [mate.number for mate in game.members(seat.team)]
    require(command.performer in (NOBODY, *team), "not_a_teammate", 14)
    return Order(seat.number, TEAM, {"kill": command.target}, command.performer)


def _use(game: Game, seat: Seat, command: GiveOrder) -> Order:
    """An order to use an ability: the player's own, or a teammate's."""
    actor = seat if command.actor is None else game.seat(command.actor)
    team = game.members(seat.team) if is_mafia(seat.team) else [seat]
    require(actor in team, "not_a_teammate", 14)
    ability = next((a for a in abilities(game, actor) if a == command.deed), None)
    require(ability or command.deed is None, "no_such_ability", 12)
    require(command.target != actor.number, "self_target", 17)

    earlier = _order_by(game, seat, actor.number) or Order(seat.number, actor.number)
    aims = [(a, target) for a, target in earlier.targets.items() if ability and a != ability]
    if ability and command.target != PASS:
        aims.append((ability, command.target))
    # A role has a limited number of actions a night (§15), so the oldest orders are dropped.
    targets = dict(aims[-game.role(actor).actions :])
    text = command.text if ability == "plant" else earlier.text
    return Order(seat.number, actor.number, targets, text=text)


def nudge(play: Play, seat: Seat, **pick: int) -> None:
    """Refresh the pages that show this player's orders. With a `giver`, just their picks change."""
    play.tell(team_audience(seat.team) if is_mafia(seat.team) else seat, NUDGE, **pick)


def _order_by(game: Game, giver: Seat, actor: int) -> Order | None:
    return next((o for o in game.orders if (o.giver, o.actor) == (giver.number, actor)), None)


def followed(game: Game, team: str, actor: int) -> Order | None:
    """The order that counts for an actor: the most senior giver's, even if it is a pass (§14).

    Nobody can talk a bot round, so any person outranks one.
    """
    givers = sorted(game.members(team), key=lambda seat: seat.player.bot)
    return next(filter(None, (_order_by(game, giver, actor) for giver in givers)), None)


def is_followed(game: Game, order: Order) -> bool:
    """Whether the order that counts is this one, or one that asks for the same."""
    counted = followed(game, game.seat(order.giver).team, order.actor) or order
    return order.targets == counted.targets and order.performer in (NOBODY, counted.performer)


def known_to(game: Game, seat: Seat) -> list[tuple[Order, bool]]:
    """A player's orders and their team's, each with whether it will be followed."""
    mates = game.members(seat.team) if seat.is_in_a_team else []
    givers = {seat.number, *(mate.number for mate in mates)}
    return [(order, is_followed(game, order)) for order in game.orders if order.giver in givers]


def owes_answer(game: Game, seat: Seat) -> bool:
    """Whether this player has yet to give tonight's order. A teammate's order for them counts."""
    halfway = "chose_first" in seat.marks and "answered" not in seat.marks
    given = any(o.giver == seat.number for o in game.orders) and not halfway
    if given or seat.suspect is not None or "grounded" in seat.marks:
        return False
    own = (option for option in options(game, seat) if option.actor in (TEAM, seat.number))
    return any(followed(game, seat.team, option.actor) is None for option in own)


def void(play: Play, dead: Seat) -> None:
    """Drop every order given by, for or against a player who has left the game."""
    game = play.game
    for order in list(game.orders):
        if dead.number in (order.giver, order.actor, *order.targets.values()):
            game.orders.remove(order)
            if (giver := game.seat(order.giver)).alive:
                play.tell(giver, "order_void", target=dead.number)
        elif order.performer == dead.number:
            order.performer = NOBODY
    for seat in game.seats:
        if seat.suspect == dead.number:
            seat.suspect = None
        if seat.trusted == dead.number:
            seat.trusted = None
    # The public count of answers is not lowered: that would show how many had picked this player.
    game.asked_again |= any("answered" in seat.marks for seat in game.living)


def log_suspects(play: Play) -> None:
    """Move the players' guesses into the log, where they stay hidden until the game ends."""
    for seat in play.game.seats:
        for kind, target in (("trusted", seat.trusted), ("suspected", seat.suspect)):
            if target and "knew" not in seat.marks:
                play.tell(REFEREE, kind, seat=seat.number, target=target)
        seat.trusted = seat.suspect = None
