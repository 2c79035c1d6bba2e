"""One bot at one moment: what it knows, what it believes, and its temper."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from random import Random
from typing import NamedTuple

from mafia.bots import beliefs
from mafia.bots.minutes import Minutes
from mafia.rules import Event, View
from mafia.rules.hands import Hand
from mafia.rules.roles import is_killer

LONGEST_PAUSE = 6


class Temper(NamedTuple):
    follows: float  # how much it is swayed by the votes of others
    pause: float  # seconds


@lru_cache(maxsize=1000)
def temper(seed: int, seat: int) -> Temper:
    """It depends on the seat and not on the role, so no habit gives a role away."""
    dice = Random(f"{seed} {seat}")
    return Temper(follows=dice.uniform(0.6, 1.4), pause=dice.uniform(1.5, LONGEST_PAUSE))


@dataclass
class Mind:
    view: View
    hand: Hand
    minutes: Minutes
    told: Sequence[Event]  # in private, to this seat or its team
    seed: int

    def dice(self, purpose: str) -> Random:
        """They fall the same way all through a phase, so a bot that thinks twice does not waver."""
        return Random(f"{self.seed} {self.hand.number} {self.view.turn} {purpose}")

    def whims(self, purpose: str, size: float) -> dict[int, float]:
        """A small leaning for or against each seat."""
        dice = self.dice(purpose)
        return {seat: dice.uniform(-size, size) for seat in self.view.faces}

    @property
    def is_killer(self) -> bool:
        return is_killer(self.hand.team)

    @cached_property
    def friends(self) -> set[int]:
        return {self.hand.number, *(mate.number for mate in self.hand.teammates)}

    def strangers(self, seats: Iterable[int]) -> list[int]:
        return [seat for seat in seats if seat not in self.friends]

    @cached_property
    def results(self) -> beliefs.Odds:
        return beliefs.from_results(self.view, self.hand, self.told, self.minutes)

    @cached_property
    def suspicion(self) -> beliefs.Odds:
        """A killer too keeps the beliefs of a townsperson in its seat, and acts on them."""
        hand, claims = self.hand, self.minutes.claims
        known = {} if self.is_killer else self.results
        if beliefs.source(hand.role) and self.view.lineup.count(hand.role) == 1:
            claims = [claim for claim in claims if claim.signature != hand.role.id]
        innocent = {hand.number: -2 * beliefs.SURE}
        return beliefs.suspicion(self.view, self.minutes, known | innocent, claims)
