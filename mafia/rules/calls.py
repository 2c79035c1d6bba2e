"""The script by which a referee wakes guests at night, role by role in the night order."""

from msgspec import Struct

from mafia.rules.hands import Hand
from mafia.rules.orders import Choice
from mafia.rules.roles import Ability, Role, is_mafia
from mafia.rules.state import TEAM
from mafia.rules.views import View


class Call(Struct):
    """One role to call. With no `choice` nobody wakes, but skipping it would reveal a death."""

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
        # A sergeant is called every night, or the first call would reveal the commissar's death.
        awaited: list[Ability] = ["check"] if "heir" in hand.role.traits else []
        for ability in () if known_dead else dict.fromkeys([*hand.uses, *awaited]):
            if view.settings.allows(ability):
                found.append(Call(ability, hand.role, hand.team, [hand.number], own.get(ability)))
    return sorted(found, key=lambda call: view.settings.night_order.index(call.ability))


def _team_call(team: str, guests: list[Hand]) -> Call:
    """Wake a team's living guests together. Their kill is entered as the most senior one's."""
    living = {hand.number: hand for hand in guests if hand.team == team and hand.alive}
    if not living:
        return Call("kill", None, team, [], None)
    by_seniority = next(iter(living.values())).teammates
    seats = [mate.number for mate in by_seniority if mate.number in living]
    kill = next((choice for choice in living[seats[0]].moves.orders if choice.actor == TEAM), None)
    return Call("kill", None, team, seats, kill)
