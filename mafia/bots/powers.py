"""What a bot makes of each ability and trait, and of its own night results."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from mafia.bots.minutes import Minutes
from mafia.rules import Event, Role, View
from mafia.rules.roles import is_killer
from mafia.rules.views.player import Hand

# Evidence is in log-odds, so a positive weight means "more likely a killer".
Odds = dict[int, float]
SURE = 8.0  # the weight of evidence that is as good as proof


class Worth(NamedTuple):
    """What a bot makes of a deed or a trait."""

    # Whom to aim it at. A "victim" is to die, the "unchecked" to be asked about, a "friend" to be
    # shielded, and a "threat" to be hindered or watched. A "suspect" is just the likeliest killer.
    aim: Literal["victim", "unchecked", "friend", "threat", "suspect"] = "suspect"
    trust: float = 0  # how far a note is believed if it is signed as a role that has it
    quiet_night: float = 0  # the evidence against its target, if nobody died that night


WORTH = {
    "check": Worth("unchecked", trust=0.6),
    "seek": Worth("unchecked"),
    "track": Worth("threat", trust=0.5),
    "block": Worth("threat", quiet_night=1.5),
    "steal": Worth("threat"),
    "protect": Worth("friend", quiet_night=-2.5),
    **dict.fromkeys(("guard", "disguise"), Worth("friend")),
    **dict.fromkeys(("shoot", "kill"), Worth("victim")),
    **dict.fromkeys(("plant", "recruit", "manual", "suspect", "trust"), Worth()),
    "lodge": Worth(trust=0.5),
    **dict.fromkeys(("blast", "second_vote", "recruitable", "heir", "jest"), Worth()),
}


def from_results(view: View, hand: Hand, told: Sequence[Event], minutes: Minutes) -> Odds:
    """The private evidence from this player's own checks and other night actions."""
    evidence: Odds = dict.fromkeys(hand.masons, -SURE)
    alibis = any("disguise" in role.abilities for role in view.lineup)
    solo = any(role.team == "solo" for role in view.lineup)
    answers = {
        "mafia": 2 * SURE,
        "town": -2.0 if alibis else -SURE,
        "neutral": 3.0 if solo else -SURE,
    }
    for event in told:
        args, weight = event.args, 0.0
        victims = {seat for seat, turn in minutes.killed.items() if turn == event.turn + 1}
        if event.kind == "learned":
            weight = answers.get(args["answer"], 0)
        elif event.kind in ("tracked", "tracked_nowhere"):
            weight = 4.0 if victims & {*args["seats"]} else -0.5
        elif event.kind == "you_acted" and not victims:
            weight = WORTH[args["deed"]].quiet_night
        if weight:
            evidence[args["target"]] = evidence.get(args["target"], 0) + weight
    return evidence


def authority(role: Role) -> float:
    """How far a town role could know another player's side: 0 if it has no way to."""
    powers = {*role.abilities, *role.traits, *(["check"] if "heir" in role.traits else [])}
    return 0 if is_killer(role.team) else max((WORTH[power].trust for power in powers), default=0)


def is_plain(role: Role) -> bool:
    return role.team == "town" and not (role.abilities or role.traits)
