"""Whom a bot names by day, and its vote."""

from collections import defaultdict
from math import inf, log

from mafia.bots import reasons
from mafia.bots.beliefs import claims_power, flaw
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
# The bonus for a player whom it has accused. The second is for one whom its own claim calls mafia,
# or whose claim calls it mafia, since its story is then at stake.
_LOYALTY, _OATH = 0.3, 4.0
_CAUTION = 1.5  # against executing a player who may well have the power that they claim
_CHORUS = 4  # once so many stand against a player, the next vote needs no words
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
    accusers = {who for who, whom in reasons.accusations(view) if whom == target}
    needs_no_words = hand.number in accusers or len(accusers) >= _CHORUS
    why = None if needs_no_words and not view.settings.reasons else reasons.against(mind, target)
    return [Vote(hand.number, target, change=True, why=why)]


def suspect(mind: Mind, among: list[int], pull: float = _NUDGE) -> int:
    """Pick whom to accuse as a townsperson would. A mafia bot may then avoid its own teammate.

    It never avoids a choice that a person has backed. Otherwise a person could find the mafia by
    voting and seeing which bots do not follow.
    """
    view, hand, whim = mind.view, mind.hand, mind.whims("vote", _WHIM)
    named, story = dict(reasons.accusations(view)), mind.minutes.stories.get(hand.number)
    sworn = {n: _OATH if guilty else -_OATH for n, guilty in story.results.items()} if story else {}
    sworn |= {n: _OATH for n, told in mind.minutes.stories.items() if told.results.get(hand.number)}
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
        """Suspicion counts in log-odds, so that no whim outweighs good evidence. The odds are kept
        finite at both ends, so that a bot's own story still can.
        """
        crowd = sway * min(voices[seat], enough)
        chance, loyalty = mind.suspicion[seat], _LOYALTY * (seat == mine)
        caution = _CAUTION * (1 - chance) * claims_power(view, mind.minutes, seat)
        return (
            log((chance + 0.002) / (1.15 - chance))
            + whim[seat]
            + crowd
            + loyalty
            + sworn.get(seat, 0)
            - caution
        )

    others = [seat for seat in among if seat not in (NO_EXECUTION, hand.number)]
    if view.turn == 1:  # on an opening day, no bot starts on a person who has made no bold claim
        fair = backed | {
            seat
            for seat, theirs in mind.minutes.stories.items()
            if claims_power(view, mind.minutes, seat) or flaw(view, theirs)
        }
        others = [s for s in others if view.faces[s].player.bot or s in fair] or others
    honest = max(others, key=appeal, default=NOBODY)
    if honest not in mind.friends or honest in backed:
        return honest
    doomed = voices[honest] >= enough or mind.suspicion[honest] >= _EXPOSED
    if doomed or mind.dice("betrayal").random() < _BETRAYAL:
        return honest
    rest = [seat for seat in mind.strangers(others) if seat not in backed]
    return max(rest, key=appeal, default=honest)
