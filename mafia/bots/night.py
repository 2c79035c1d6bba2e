"""A bot's orders for the night."""

from collections.abc import Callable

from mafia.bots.beliefs import claims_power
from mafia.bots.mind import Mind
from mafia.bots.powers import WORTH
from mafia.rules.commands import Command, GiveOrder
from mafia.rules.night.orders import OrderOption
from mafia.rules.state import PASS, TEAM

_CLAIMANT = 0.6  # how much a claim to a power draws protection, and the killers
_SHOOTS_AT = 0.6  # a town role that can kill does so only at this suspicion or more


def orders(mind: Mind) -> list[Command]:
    """The orders that this bot has yet to give tonight."""
    hand = mind.hand
    actors = (hand.number, TEAM) if _leads_the_team(mind) else (hand.number,)
    undecided = [o for o in hand.moves.orders if o.actor in actors and o.chosen is None]
    # If it has more abilities than actions, the last ones count.
    mind.dice("orders").shuffle(undecided)
    found: list[Command] = [GiveOrder(hand.number, o.deed, _target(mind, o)) for o in undecided]
    # Every bot answers under cover, or the public count would tell which are mafia.
    if not found and mind.view.settings.cover and not hand.answered:
        return [GiveOrder(hand.number, None)]
    return found


def _leads_the_team(mind: Mind) -> bool:
    """The senior bot chooses the kill, unless the night will wait for a person on the team.

    Where the clock alone ends a night, it chooses in case they do not. Their order outranks its.
    """
    settings, team = mind.view.settings, (mind.view.faces[m.number] for m in mind.hand.teammates)
    living = [face for face in team if not face.fate]
    bots = [face.number for face in living if face.player.bot]
    is_needed = len(bots) == len(living) or bool(settings.night_length and not settings.referee)
    return bots[:1] == [mind.hand.number] and is_needed


def _target(mind: Mind, option: OrderOption) -> int:
    # Killers stray further from the obvious choice, since a doctor would make it too.
    whim, suspicion = mind.whims(option.deed, 0.3 if mind.is_killer else 0.12), mind.suspicion
    strangers = mind.strangers(option.targets)

    def best(seats: list[int], appeal: Callable[[int], float] = suspicion.__getitem__) -> int:
        return max(seats, key=lambda seat: appeal(seat) + whim[seat], default=PASS)

    match WORTH[option.deed].aim:
        case "victim" if mind.is_killer:
            return best(_mortal(mind, strangers), lambda seat: _danger(mind, seat))
        case "victim":
            return best([seat for seat in strangers if suspicion[seat] >= _SHOOTS_AT])
        case "unchecked":
            asked = {event.args["target"] for event in mind.told if event.kind == "learned"}
            return best([seat for seat in strangers if seat not in asked] or strangers)
        case "friend" if mind.is_killer:
            return best([seat for seat in option.targets if seat in mind.friends])
        case "friend":
            return best(
                _mortal(mind, strangers), lambda seat: _claimed(mind, seat) - suspicion[seat]
            )
        case "threat" if mind.is_killer:
            return best(strangers, lambda seat: _danger(mind, seat))
    return best(strangers)


def _mortal(mind: Mind, seats: list[int]) -> list[int]:
    first_night = mind.view.nights == 1
    return [s for s in seats if not (first_night and mind.view.faces[s].player.immune)] or seats


def _danger(mind: Mind, seat: int) -> float:
    """How much the killers want a player dead: for checking, accusing them or being trusted."""
    found = any(e.args.get("answer") == "yes" and e.args["target"] == seat for e in mind.told)
    accuser = any((mind.view.turn - 1, seat, mate) in mind.minutes.votes for mate in mind.friends)
    # After a night on which nobody died, a claimant is taken to have a doctor.
    is_guarded = mind.view.nights > 1 and mind.view.turn - 1 not in mind.minutes.killed.values()
    return found + 0.1 * accuser + _claimed(mind, seat) * (not is_guarded) - mind.suspicion[seat]


def _claimed(mind: Mind, seat: int) -> float:
    """One who has claimed to have no power is less worth a night than one who has not said."""
    if claims_power(mind.view, mind.minutes, seat):
        return _CLAIMANT
    return -_CLAIMANT / 2 if seat in mind.minutes.stories else 0
