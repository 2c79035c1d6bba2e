"""The moments on which a finished game turned, found in its final log (§40).

Each is the kill or the execution that it tells of, as an event of a new kind. Its `target` is the
victim, its `role` theirs unless one was claimed or signed, and its `seat` whoever else it names.
The log never has a note's author (§25), so no turning point can depend on one.
"""

from collections.abc import Sequence
from itertools import dropwhile, pairwise, takewhile

from msgspec.structs import replace

from mafia.rules.events import Event
from mafia.rules.roles import is_killer, is_mafia
from mafia.rules.views.public import View

MOST = 3
# What matters most comes first. The last two are for a game that had nothing better.
RANKED = (
    *("blast", "jest", "lie", "second_vote", "false_note", "escape", "find", "true_note", "save"),
    *("shield", "own_goal", "betrayal", "bullseye", "close", "held_up", "loss"),
    *("caught", "mistake"),
)


def turning_points(view: View, log: Sequence[Event]) -> list[Event]:
    """The best few, in order of time. No two are of one kind, or of one night or day."""
    found = [
        point
        for n, event in enumerate(log)
        if event.kind == "executed" or _is_action(event, "shoot", "kill")
        for point in (_by_day if event.kind == "executed" else _by_night)(view, event, log[:n])
    ]
    chosen: list[Event] = []
    for point in sorted(found, key=lambda point: (RANKED.index(point.kind), -point.turn)):
        if all(point.kind != other.kind and point.turn != other.turn for other in chosen):
            chosen.append(point)
    return sorted(chosen[:MOST], key=lambda point: point.turn)


def _is_action(event: Event, *deeds: str) -> bool:
    return event.kind == "action" and event.args["deed"] in deeds


def _as(kind: str, event: Event, **args: object) -> Event:
    return replace(event, kind=kind, args=event.args | args)


def _by_night(view: View, kill: Event, before: Sequence[Event]) -> list[Event]:
    """All that could be told of one attempt to kill. The log has it as any ruling left it."""
    victim, fate = view.faces[kill.args.get("guard", kill.args["target"])], kill.args["fate"]
    killer = view.faces[kill.args["seat"]]
    assert victim.role and victim.team  # the game is over
    doctors = [
        event.args["seat"]
        for event in before
        if fate == "protected" and event.turn == kill.turn and _is_action(event, "protect")
        if (event.args["target"], event.args["fate"]) == (victim.number, "done")
    ]
    holds = {
        "blast": fate == "blast",
        "bullseye": fate == "done" and is_killer(victim.role.team) and victim.team != killer.team,
        "held_up": fate in ("blocked", "robbed"),
        "loss": fate == "done" and victim.team == "town" and victim.role.abilities,
    }
    told = _as(kill.kind, kill, target=victim.number, role=victim.role.id)
    return [
        *(_as("save", told, seat=doctor) for doctor in doctors if doctor != victim.number),
        *([_as("shield", kill)] if fate == "done" and "guard" in kill.args else []),
        *(_as(kind, told) for kind in holds if holds[kind] and killer is not victim),
    ]


def _by_day(view: View, execution: Event, before: Sequence[Event]) -> list[Event]:
    """All that could be told of one execution."""
    target, faces = execution.args["seat"], view.faces
    roles = {seat: face.role for seat, face in faces.items() if face.role}
    teams = {seat: role.team for seat, role in roles.items()} | {
        event.args["seat"]: event.args["team"] for event in before if event.kind == "recruited"
    }
    # These run backwards. They stop at a replacement, since a newcomer did nothing before it (§36).
    past = list(takewhile(lambda e: e.kind not in ("replaced", "mask_passed"), reversed(before)))
    count = list(takewhile(lambda e: e.turn == execution.turn and e.kind != "runoff", past))
    heard = [e for e in dropwhile(lambda e: e.kind != "tally", past) if e.turn == execution.turn]

    piles = {event.args["target"]: event.args["seats"] for event in count if event.kind == "tally"}
    voters, against = piles.pop(target, []), max(map(len, piles.values()), default=0)
    is_guilty, is_close = is_killer(teams[target]), 0 < against == len(voters) - 1
    score = {"votes": len(voters), "against": against}
    told = _as(execution.kind, execution, target=target, role=roles[target].id, **score)
    holds = {
        "jest": "jest" in roles[target].traits,
        "own_goal": teams[target] == "town" and roles[target].abilities,
        "close": is_close,
        "caught": is_guilty,
        "mistake": teams[target] == "town",
    }
    return [
        *(_as(kind, told) for kind in holds if holds[kind]),
        *(
            _as("lie", told, seat=event.args["seat"], role=said["role"])
            for event in heard
            if event.kind == "remark" and (said := event.args["why"]).get("move") == "claim"
            if (said["target"], said.get("verdict")) == (target, "mafia")
            and said["role"] != roles[event.args["seat"]].id
        ),
        *(
            _as("true_note" if is_guilty else "false_note", told, role=event.args["role"])
            for event in heard
            if event.kind == "note" and tuple(event.args.get("verdict") or ()) == (target, "mafia")
        ),
        *(
            _as("second_vote", told, seat=event.args["seats"][0])
            for event in count
            if event.kind == "second_votes" and event.args["target"] == target
        ),
        *(
            _as("escape", told, seat=rival)
            for rival, pile in piles.items()
            if is_close and len(pile) == against and not is_guilty
            if rival in teams and is_killer(teams[rival])
        ),
        *(
            _as("find", told, seat=check.args["seat"])
            for result, check in pairwise(past)
            if _is_action(check, "check") and result.args.get("answer") == "mafia"
            if check.args["target"] == target and check.args["seat"] in voters
        ),
        *(
            _as("betrayal", told, seat=voter)
            for voter in voters
            if voter != target and teams[voter] == teams[target] and is_mafia(teams[target])
        ),
    ]
