"""The reason that a bot gives for accusing or defending a player. It uses public facts only."""

from collections import Counter
from collections.abc import Iterator

from mafia.bots import beliefs
from mafia.bots.mind import Mind, temper
from mafia.bots.minutes import Minutes
from mafia.rules import NOBODY, View
from mafia.rules.state import Statement

_ECHOES = 3  # once so many have given a reason, the next bot only agrees


def against(mind: Mind, target: int, answering: int = NOBODY) -> Statement:
    """The strongest reason about a claim, or else one not yet heard in this bot's manner.

    A bot gives no second reason for one choice, and does not name the player whom it is answering.
    """
    view, minutes, me = mind.view, mind.minutes, mind.hand.number
    votes = [ballot.why for ballot in view.board.get(target, []) if ballot.why]
    today = [said.reason for said in (*view.statements, *votes) if said.target == target]
    refilled = {number for number, face in view.faces.items() if face.former}
    # A replacement is not blamed for what the seat's former holder did (§36).
    past = [
        s
        for s in _from_the_past(minutes, me, target)
        if refilled.isdisjoint((target, s.about)) and today.count(s.reason) < _ECHOES
    ]
    found = [*past, *_from_today(view, me, target)]
    strong = list(_from_claims(mind, target))
    if target == answering or (me, target) in accusations(view):
        found = [Statement(me, target, "retort" if target == answering else "as_said")]
    elif not (found and strong):
        found.append(
            Statement(me, target, "rethought" if me in dict(accusations(view)) else "hunch")
        )
    freshest = min(found[:3], key=lambda s: minutes.worded[s.reason, temper(mind.seed, me).manner])
    return mind.worded(next((s for s in strong if today.count(s.reason) < _ECHOES), freshest))


def accusations(view: View) -> list[tuple[int, int]]:
    """Who stands against whom today, by word or by vote."""
    said = [
        (each.speaker, each.target)
        for each in view.statements
        if each.verdict == "mafia" or (each.kind == "accuse" and each in view.stances)
    ]
    return said + [(ballot.voter, choice) for choice, pile in view.board.items() for ballot in pile]


def _from_claims(mind: Mind, target: int) -> Iterator[Statement]:
    view, minutes, me = mind.view, mind.minutes, mind.hand.number
    story = minutes.stories.get(target)
    for other, guilty in story.results.items() if story else ():
        if minutes.shown.get(other, guilty) != guilty:
            yield Statement(me, target, "disproved", other)
        elif other == me and guilty:
            yield Statement(me, target, "framed")
    if story and (flaw := beliefs.flaw(view, story)):
        yield Statement(me, target, flaw, role=story.role)
    for seat, theirs in sorted(minutes.stories.items(), key=lambda told: told[0] != me):
        if theirs.results.get(target) and not beliefs.flaw(view, theirs):
            yield Statement(me, target, "my_result" if seat == me else "named", seat, theirs.role)
    if story and beliefs.too_many(view, minutes, story.role)[1] > 0:
        yield Statement(me, target, "crowded", role=story.role)
    elif story and beliefs.claims_power(view, minutes, target):
        yield Statement(me, target, "doubted", role=story.role)


def in_favour(mind: Mind, target: int) -> Iterator[Statement]:
    minutes, me = mind.minutes, mind.hand.number
    for seat, story in minutes.stories.items():
        if story.results.get(target) is False and seat != me and not beliefs.flaw(mind.view, story):
            yield Statement(me, target, "vouched", seat, story.role, kind="defend")
    # A vote that all but the killer cast is no credit to anyone.
    dissent = Counter(
        turn for turn, _voter, choice in minutes.votes if not minutes.shown.get(choice)
    )
    for turn, voter, choice in minutes.votes if not mind.view.faces[target].former else ():
        if voter == target and minutes.shown.get(choice) and dissent[turn] > 1:
            yield Statement(me, target, "proven", choice, kind="defend")


def _from_the_past(minutes: Minutes, me: int, target: int) -> Iterator[Statement]:
    """A bot blames nobody for a vote that it cast too."""
    for tip in [c for c in minutes.tips if c.guilty and c.about == target][-1:]:
        yield Statement(me, target, "note", role=tip.signature)
    cast, shown = minutes.votes, minutes.shown
    theirs = [choice for _turn, voter, choice in cast if voter == target]
    mine = [choice for _turn, voter, choice in cast if voter == me]
    they_voted_on = {turn for turn, voter, _choice in cast if voter == target}
    beside = [choice for turn, voter, choice in cast if voter == me and turn in they_voted_on]
    accusers = [(voter, turn) for turn, voter, choice in cast if choice == target]
    about = {
        "clues": [victim for victim, fit in minutes.fitting.items() if target in fit],
        "spared_killer": [seat for seat in beside if shown.get(seat) and seat not in theirs],
        "silenced": [seat for seat, turn in accusers if minutes.killed.get(seat) == turn + 2],
        "hounded": [seat for seat in theirs if shown.get(seat) is False and seat not in mine],
        "voted_me": [NOBODY for seat in theirs if seat == me],
    }
    yield from (
        Statement(me, target, reason, seats[-1]) for reason, seats in about.items() if seats
    )


def _from_today(view: View, me: int, target: int) -> Iterator[Statement]:
    if (target, me) in accusations(view):
        yield Statement(me, target, "accused_me")
    if allies := [who for who, whom in accusations(view) if whom == target != who]:
        yield Statement(me, target, "agree", allies[-1])
