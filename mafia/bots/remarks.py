"""The reason that a bot gives for accusing a player. It uses public facts only."""

from collections import Counter
from collections.abc import Iterator
from itertools import takewhile

from mafia.bots.mind import Mind
from mafia.bots.minutes import Minutes, sparings, votes_cast
from mafia.rules import View
from mafia.rules.state import Remark

HUNCHES = 6  # the number of sentences for accusing without a reason


def against(mind: Mind, target: int) -> Remark:
    """Pick one of the two best reasons at random, so that the bots do not all say the same."""
    me, dice = mind.hand.number, mind.dice(f"remark {target}")
    past, today = _from_the_past(mind.minutes, me, target), _from_today(mind.view, me, target)
    refilled = {number for number, face in mind.view.faces.items() if face.former}
    # A replacement is not blamed for what the seat's former holder did (§36).
    own_deeds = (remark for remark in past if refilled.isdisjoint((target, remark.about)))
    if reasons := [*own_deeds, *today][:2]:
        return dice.choice(reasons)
    return Remark(me, target, "hunch", count=(me + mind.view.number) % HUNCHES)


def _from_the_past(minutes: Minutes, me: int, target: int) -> Iterator[Remark]:
    for claim in [c for c in minutes.claims if c.guilty and c.about == target][-1:]:
        yield Remark(me, target, "note", role=claim.signature)
    for victim in [victim for victim, fit in minutes.fitting.items() if target in fit][-1:]:
        yield Remark(me, target, "clues", victim)
    cast = list(votes_cast(minutes))[::-1]
    theirs = [choice for _count, voter, choice in cast if voter == target]
    spared = Counter(leader for voter, leader in sparings(minutes) if voter == target)
    for other, times in spared.items():
        if minutes.shown.get(other):
            yield Remark(me, target, "spared_killer", other)
        elif times > 1 and other not in (me, *minutes.shown):
            yield Remark(me, target, "spared", other, times)
    for count, voter, choice in cast:
        if choice == target and minutes.killed.get(voter) == count.turn + 2:
            yield Remark(me, target, "silenced", voter)
            break
    for other in [choice for choice in theirs if minutes.shown.get(choice) is False][:1]:
        yield Remark(me, target, "hounded", other)
    if me in theirs:
        yield Remark(me, target, "voted_me")


def _from_today(view: View, me: int, target: int) -> Iterator[Remark]:
    said = [(remark.speaker, remark.target) for remark in view.remarks]
    said += [(ballot.voter, choice) for choice, pile in view.board.items() for ballot in pile]
    if (target, me) in said:
        yield Remark(me, target, "accused_me")
    before_me = takewhile(lambda named: named != (me, target), said)
    allies = [who for who, whom in before_me if whom == target != who]
    if allies:
        yield Remark(me, target, "agree", min(allies, key=lambda who: view.faces[who].player.bot))
