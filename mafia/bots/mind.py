"""One bot at one moment: what it knows, what it believes, and its habits."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from mafia.bots import beliefs, powers
from mafia.bots.minutes import Minutes
from mafia.rules import Event, View
from mafia.rules.roles import is_killer
from mafia.rules.state import Statement
from mafia.rules.views.player import Hand

LONGEST_PAUSE = 6  # seconds
MANNERS = 6  # each sentence of a bot's has a wording in each


class Temper(NamedTuple):
    follows: float  # how much it is swayed by the votes of others
    pause: float  # how many seconds it waits before voting
    manner: int


@lru_cache(maxsize=1000)
def temper(seed: int, seat: int) -> Temper:
    """A bot's habits. They depend on its seat and not its role, so they give no role away."""
    dice = Random(f"{seed} {seat}")
    return Temper(dice.uniform(0.6, 1.4), dice.uniform(1.5, LONGEST_PAUSE), (seed + seat) % MANNERS)


@dataclass
class Mind:
    view: View
    hand: Hand
    told: Sequence[Event]  # the private events of this seat and its team
    seed: int
    minutes: Minutes
    teams: beliefs.Teams

    def dice(self, purpose: str) -> Random:
        """Random numbers that repeat all through a phase, so a bot asked twice answers the same."""
        return Random(f"{self.seed} {self.hand.number} {self.view.turn} {purpose}")

    def whims(self, purpose: str, size: float) -> dict[int, float]:
        """A small random bias for or against each seat, so that bots do not all choose alike."""
        dice = self.dice(purpose)
        return {seat: dice.uniform(-size, size) for seat in self.view.faces}

    def worded(self, said: Statement) -> Statement:
        """Word a sentence in this bot's manner, unless today has heard another wording less."""
        own = temper(self.seed, self.hand.number).manner
        wordings = [(own + step) % MANNERS for step in range(MANNERS)]
        wording = min(wordings, key=lambda each: self.minutes.worded[said.reason, each])
        self.minutes.worded[said.reason, wording] += 1
        return replace(said, wording=wording)

    @property
    def is_killer(self) -> bool:
        return is_killer(self.hand.team)

    @property
    def lies(self) -> bool:
        return self.is_killer or "jest" in self.hand.role.traits

    @cached_property
    def friends(self) -> set[int]:
        return {self.hand.number, *(mate.number for mate in self.hand.teammates)}

    def strangers(self, seats: Iterable[int]) -> list[int]:
        return [seat for seat in seats if seat not in self.friends]

    @cached_property
    def results(self) -> powers.Odds:
        return powers.from_results(self.view, self.hand, self.told, self.minutes)

    @cached_property
    def suspicion(self) -> powers.Odds:
        """Each seat's chance of being a killer. A killer pretends to know no more than the town."""
        me, role = self.hand.number, self.hand.role
        known = ({} if self.is_killer else self.results) | {me: -2 * powers.SURE}
        own_role = {} if self.is_killer else {role.id: [me]}
        return beliefs.suspicion(self.view, self.minutes, self.teams, known, own_role)

    @cached_property
    def credit(self) -> powers.Odds:
        """What each voice counts for: more if it has named a killer, and less if it may be one."""
        right = Counter(voter for _, voter, of in self.minutes.votes if self.minutes.shown.get(of))
        return {n: (1.25 + right[n] / 2) * (1 - chance) for n, chance in self.suspicion.items()}
