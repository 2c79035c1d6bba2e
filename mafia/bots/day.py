"""Whom a bot names by day, and its vote."""

from collections import defaultdict
from math import inf, log

from mafia.bots import reasons
from mafia.bots.beliefs import claims_power
from mafia.bots.mind import Mind, temper
from mafia.rules import NOBODY
from mafia.rules.commands import Command, Vote
from mafia.rules.day.voting import majority
from mafia.rules.state import NO_EXECUTION

# How strongly others' voices attract a bot: when no more votes are needed for an execution, when
# they are needed and it has yet to vote, and when they are needed and it has voted already.
_NUDGE, _PULL, _RALLY = 1.0, 2.5, 6.0
_WHIM = 0.55  # so that bots differ, and weak evidence does not settle a day
_WORDLESS = 0.3  # what the vote of one who has said nothing today counts for, beside another's
_LOYALTY = 0.3  # the bonus for the player whom it has already accused
_CAUTION = 0.6  # against executing a player who may well have the power that they claim
_BETRAYAL = 0.5  # how often mafia vote against a teammate who could still be saved
_EXPOSED = 0.55  # at this suspicion, sparing a teammate would give a bot away


def vote(mind: Mind, most: float = inf) -> list[Command]:
    """Vote, or change a vote, unless that would give one choice more than `most` votes."""
    view, hand = mind.view, mind.hand
    largest = max((sum(b.voter != hand.number for b in p) for p in view.board.values()), default=0)
    needs_votes = view.needed and largest < view.needed
    pull = (_RALLY if hand.ballot else _PULL) if needs_votes else _NUDGE
    target = suspect(mind, hand.moves.votes, pull)
    stands = hand.ballot and hand.ballot.target == target
    if not target or stands or len(view.board.get(target, [])) >= most:
        return []
    has_said_why = (hand.number, target) in [(s.speaker, s.target) for s in view.statements]
    why = None if has_said_why and not view.settings.reasons else reasons.against(mind, target)
    return [Vote(hand.number, target, change=True, why=why)]


def suspect(mind: Mind, among: list[int], pull: float = _NUDGE) -> int:
    """Pick whom to accuse as a townsperson would. A mafia bot may then avoid its own teammate.

    It never avoids a choice that a person has backed. Otherwise a person could find the mafia by
    voting and seeing which bots do not follow.
    """
    view, hand, whim = mind.view, mind.hand, mind.whims("vote", _WHIM)
    named = {said.speaker: said.target for said in view.statements if said.kind == "accuse"}
    named |= {ballot.voter: choice for choice, pile in view.board.items() for ballot in pile}
    mine, voices = named.pop(hand.number, NOBODY), defaultdict[int, float](float)
    spoken = {said.speaker for said in view.statements}
    for speaker, target in named.items():
        voices[target] += mind.credit[speaker] * (1 if speaker in spoken else _WORDLESS)
    for said in view.stances:
        voices[said.target] -= mind.credit[said.speaker] * (said.kind == "defend")
    backed = {target for speaker, target in named.items() if not view.faces[speaker].player.bot}
    enough = majority(view.living)
    sway = pull * temper(mind.seed, hand.number).follows / enough

    def appeal(seat: int) -> float:
        crowd = sway * min(voices[seat], enough)
        chance, loyalty = mind.suspicion[seat], _LOYALTY * (seat == mine)
        caution = _CAUTION * (1 - chance) * claims_power(view, mind.minutes, seat)
        return log(chance + 0.002) + whim[seat] + crowd + loyalty - caution

    others = [seat for seat in among if seat not in (NO_EXECUTION, hand.number)]
    if view.turn == 1:  # on an opening day, no bot starts on a person who has claimed nothing
        fair = backed | mind.minutes.stories.keys()
        others = [s for s in others if view.faces[s].player.bot or s in fair] or others
    honest = max(others, key=appeal, default=NOBODY)
    if honest not in mind.friends or honest in backed:
        return honest
    doomed = voices[honest] >= enough or mind.suspicion[honest] >= _EXPOSED
    if doomed or mind.dice("betrayal").random() < _BETRAYAL:
        return honest
    rest = [seat for seat in mind.strangers(others) if seat not in backed]
    return max(rest, key=appeal, default=honest)
