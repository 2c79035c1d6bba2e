"""The ways of winning a vote. Each is a function from the piles of ballots to a result."""

from collections.abc import Callable

from msgspec import Struct

from mafia.rules.state import NOBODY


class Result(Struct, frozen=True):
    """If nobody is condemned or tied, `why_not` is the kind of event that explains it."""

    condemned: list[int] = []
    tied: list[int] = []
    why_not: str = ""


Piles = dict[int, int]  # how many votes each choice has


def _by_majority(piles: Piles, majority: int) -> Result:
    """Whoever has a majority is executed, and a majority for no execution beats them (§28)."""
    carried = sorted(choice for choice, votes in piles.items() if votes >= majority)
    if NOBODY in carried or not carried:
        return Result(why_not="spared" if carried else "no_majority")
    return Result(condemned=carried)


def _by_most_votes(piles: Piles, _majority: int) -> Result:
    """The choice with the most votes wins, however few. "No execution" wins any tie."""
    most = max(piles.values(), default=0)
    leaders = sorted(choice for choice, votes in piles.items() if votes == most)
    if not leaders:
        return Result(why_not="no_votes")
    if NOBODY in leaders:
        return Result(why_not="spared" if leaders == [NOBODY] else "spared_in_a_tie")
    return Result(tied=leaders) if len(leaders) > 1 else Result(condemned=leaders)


class Way(Struct, frozen=True):
    decide: Callable[[Piles, int], Result]
    needs_majority: bool  # if so, the board shows the votes needed, and §33's endgame applies


WAYS = {"majority": Way(_by_majority, True), "most": Way(_by_most_votes, False)}
