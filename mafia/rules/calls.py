"""Whom a referee wakes at night, in the announced order, when their guests have no phones."""

from msgspec import Struct

from mafia.rules.orders import Choice
from mafia.rules.roles import Ability, Role, is_mafia
from mafia.rules.state import TEAM
from mafia.rules.views import Hand, View


class Call(Struct):
    """With no choice, nobody wakes. The role is still called, or its silence would be news."""

    ability: Ability
    role: Role | None  # None for a team's kill
    team: str
    seats: list[int]
    choice: Choice | None


def calls(view: View) -> list[Call]:
    if not (view.desk and view.phone and view.phase == "night" and not view.stage):
        return []
    guests = [hand for hand in view.desk.hands if hand.number in view.phone.seats]
    teams = dict.fromkeys(hand.team for hand in guests if is_mafia(hand.team))
    found = [_team_call(team, guests) for team in teams]
    for hand in sorted(guests, key=lambda hand: view.lineup.index(hand.role)):
        own = {choice.deed: choice for choice in hand.moves.orders if choice.actor == hand.number}
        known_dead = view.faces[hand.number].role is not None
        # A sergeant is called from the first night, or the first call would announce a death.
        awaited: list[Ability] = ["check"] if "heir" in hand.role.traits else []
        for ability in () if known_dead else dict.fromkeys([*hand.uses, *awaited]):
            if ability != "plant" or view.settings.clues != "off":
                found.append(Call(ability, hand.role, hand.team, [hand.number], own.get(ability)))
    return sorted(found, key=lambda call: view.settings.night_order.index(call.ability))


def _team_call(team: str, guests: list[Hand]) -> Call:
    """The kill is entered for the first of the team's guests, who is the most senior."""
    living = {hand.number: hand for hand in guests if hand.team == team and hand.alive}
    order = [mate.number for hand in list(living.values())[:1] for mate in hand.teammates]
    seats = [number for number in order if number in living]
    kills = (c for n in seats[:1] for c in living[n].moves.orders if c.actor == TEAM)
    return Call("kill", None, team, seats, next(kills, None))
