"""Carrying out the night's orders, one at a time (§13–16)."""

from collections.abc import Callable
from dataclasses import dataclass, field

from mafia.rules import orders
from mafia.rules.events import REFEREE, Play, team_audience
from mafia.rules.roles import Ability, is_mafia, status
from mafia.rules.state import TEAM, Filing, Game, Seat


@dataclass
class Action:
    ability: Ability
    actor: Seat
    target: Seat
    place: int  # its line-up number, which orders the actions of one ability
    for_team: bool = False
    text: str = ""
    fate: str | None = None  # None while it is still to come
    carried_out: bool = False

    @property
    def deed(self) -> str:
        return "shoot" if self.for_team else self.ability


@dataclass
class Night:
    play: Play
    actions: list[Action]
    protected: list[Seat] = field(default_factory=list)

    def still_to_come(self, actor: Seat) -> list[Action]:
        return [a for a in self.actions if a.actor is actor and a.fate is None]

    def done(self, ability: Ability) -> list[Action]:
        return [a for a in self.actions if a.ability == ability and a.fate == "done"]


def resolve(play: Play) -> Night:
    """Play the night through. The victims are dead afterwards, but not yet announced."""
    night = Night(play, _plan(play.game))
    _log_unused_filings(play)
    for action in night.actions:
        actor, target, start = action.actor.number, action.target.number, len(play.events)
        if action.fate is None and not action.actor.alive:
            action.fate = "actor_dead"
        if action.fate is None:
            action.fate, action.carried_out = "done", True
            action.fate = EFFECTS[action.ability](night, action)
            if action.fate != "nothing_to_take":  # §16; any other failure is spent too
                _spend(action)
        play.tell(REFEREE, "action", seat=actor, deed=action.deed, target=target, fate=action.fate)
        play.events.insert(start, play.events.pop())  # the deed is told before its results
        _tell_actor(play, action)
    play.game.filings = []
    return night


def abandon(play: Play) -> None:
    """Log the orders of a night that the end of the game has overtaken (§40)."""
    _log_unused_filings(play)
    for action in _plan(play.game):
        actor, target = action.actor.number, action.target.number
        play.tell(REFEREE, "action", seat=actor, deed=action.deed, target=target, fate="too_late")
    play.game.filings = []


def _log_unused_filings(play: Play) -> None:
    """The final log has every order with its fate (§40), so also those that lead to no action."""
    game = play.game
    for filing in game.filings:
        stands = filing is orders.standing(game, game.seat(filing.filer).team, filing.actor)
        if not filing.targets:
            play.tell(REFEREE, "passed", seat=filing.filer)
        for ability, target in () if stands else filing.targets.items():
            deed = "shoot" if filing.actor == TEAM else ability
            play.tell(REFEREE, "overruled", seat=filing.filer, deed=deed, target=target)


def _tell_actor(play: Play, action: Action) -> None:
    """An actor learns that they went, or were held back, but never by what."""
    what = {"seat": action.actor.number, "deed": action.deed, "target": action.target.number}
    if action.fate in ("blocked", "robbed", "grounded"):
        play.tell(action.actor, "you_were_stopped", **what)
    elif action.fate == "replaced":
        play.tell(action.actor, "you_were_busy", **what)
    elif action.carried_out and action.ability not in ("check", "seek", "steal"):
        audience = team_audience(action.actor.team) if action.for_team else action.actor
        play.tell(audience, "you_acted", **what)


def _spend(action: Action) -> None:
    if not action.for_team:
        action.actor.add_uses(action.ability, -1)


def _plan(game: Game) -> list[Action]:
    """The standing orders, in the announced order of abilities and then of the line-up."""
    actions = [
        Action(ability, seat, game.seat(target), seat.slot, text=filing.text)
        for seat in game.living
        if (filing := orders.standing(game, seat.team, seat.number))
        for ability, target in filing.targets.items()
    ]
    for team in dict.fromkeys(seat.team for seat in game.living):
        if (filing := orders.standing(game, team, TEAM)) and filing.targets:
            performer = _performer(game, team, filing, actions)
            own = [action for action in actions if action.actor is performer]
            if len(own) >= game.role(performer).actions:
                own[-1].fate = "replaced"  # §15
            first = next(n for n, role in enumerate(game.lineup) if role.team == team)
            target = game.seat(filing.targets["kill"])
            actions.append(Action("kill", performer, target, first, for_team=True))
    for action in actions:
        if "grounded" in action.actor.marks:
            action.fate = "grounded"  # §34
    order = game.settings.night_order
    return sorted(actions, key=lambda a: (order.index(a.ability), a.place, not a.for_team))


def _performer(game: Game, team: str, filing: Filing, actions: list[Action]) -> Seat:
    """Whoever was named, else the most junior member who is free, else the most junior (§14)."""
    if filing.performer:
        return game.seat(filing.performer)
    able = [seat for seat in game.members(team) if seat.number != filing.targets["kill"]]
    free = [seat for seat in able if all(action.actor is not seat for action in actions)]
    return (free or able)[-1]


# One function for each ability. It returns the action's fate.


def _block(night: Night, action: Action) -> str:
    for later in night.still_to_come(action.target):
        later.fate = "blocked"
    return "done"


def _steal(night: Night, action: Action) -> str:
    thief, target = action.actor, action.target
    loot = night.still_to_come(target) if target.alive else []
    if not loot:
        night.play.tell(thief, "you_found_nothing", target=target.number)
        return "nothing_to_take"
    taken = loot[0]
    taken.fate = "robbed"
    _spend(taken)
    if taken.ability in ("plant", "recruit"):
        night.play.tell(thief, "you_spoiled", target=target.number)
    else:
        thief.add_uses(taken.ability, 1)
        night.play.tell(thief, "you_stole", target=target.number, deed=taken.ability)
    return "done"


def _protect(night: Night, action: Action) -> str:
    night.protected.append(action.target)
    return "done"


def _check(night: Night, action: Action) -> str:
    return _learn(night, action, status(action.target.team))


def _seek(night: Night, action: Action) -> str:
    found = "check" in night.play.game.role(action.target).abilities
    return _learn(night, action, "yes" if found else "no")


def _learn(night: Night, action: Action, answer: str) -> str:
    night.play.tell(action.actor, "learned", target=action.target.number, answer=answer)
    return "done"


def _kill(night: Night, action: Action) -> str:
    game, victim = night.play.game, action.target
    if not victim.alive:
        return "already_dead"
    if victim in night.protected:
        return "protected"
    if victim.player.immune and game.nights == 1:
        return "immune"  # §4
    victim.fate = "killed"
    if "blast" in game.role(victim).traits:
        action.actor.fate = "killed"
        return "blast"
    return "done"


def _recruit(night: Night, action: Action) -> str:
    game, team, target = night.play.game, action.actor.team, action.target
    willing = "recruitable" in game.role(target).traits and not is_mafia(target.team)
    if not (willing and target.alive and is_mafia(team)):
        return "failed"
    target.team, target.rank = team, max(seat.rank for seat in game.seats) + 1
    night.play.tell(team_audience(team), "recruited", seat=target.number, team=team)
    return "done"


def _for_the_morning(night: Night, action: Action) -> str:
    """A plant takes effect among the clues, and a manual ability in the referee's hands."""
    return "done"


EFFECTS: dict[Ability, Callable[[Night, Action], str]] = {
    "block": _block,
    "steal": _steal,
    "protect": _protect,
    "plant": _for_the_morning,
    "check": _check,
    "seek": _seek,
    "kill": _kill,
    "recruit": _recruit,
    "manual": _for_the_morning,
}


def kills(night: Night) -> list[Action]:
    """The kills that succeeded, in the victims' seat order, which tells nothing of the killers."""
    lethal = [a for a in night.actions if a.ability == "kill" and a.fate in ("done", "blast")]
    return sorted(lethal, key=lambda action: action.target.number)
