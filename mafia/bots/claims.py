"""When a bot claims a role, and with what results.

A killer makes up a role and results, and then decides as their true holder would. So the moment
and the manner of a claim do not tell a false one from a true one.
"""

from typing import Literal

from msgspec.structs import replace

from mafia.bots import beliefs
from mafia.bots.mind import Mind
from mafia.bots.powers import SURE, authority, is_plain
from mafia.rules import NOBODY, Role
from mafia.rules.day.voting import majority
from mafia.rules.state import Statement

Results = dict[int, bool]  # whether each seat is mafia

_BLUFFS = 0.2  # how often a killer who is in no danger makes up a role with a power
_CORNERED = 0.8  # the same, when it has been named by a claim or is about to be executed
_FRAMES = 0.4  # how often its latest made-up result accuses somebody
_OBVIOUS = 0.7  # it always accuses one whom it would suspect this much if it were innocent
_CLEAN = -2.0  # a check that a disguise may have fooled is still told, as a liar would tell it
_MOST_RESULTS = 3  # told at one time
_FEW = 5  # with this few alive, even a clean result is worth a claim


def due(mind: Mind) -> list[Statement]:
    """A first claim if there is an occasion for one, and after that each new result."""
    me, story = mind.hand.number, mind.minutes.stories.get(mind.hand.number)
    role, results = _made_up(mind) if mind.lies else (mind.hand.role, _true_results(mind))
    told = (me, *(story.results if story else ()))
    untold = [seat for seat in _worth_telling(mind) if seat in results and seat not in told]
    occasion = ("again" if untold else "") if story else _occasion(mind, role, results, untold)
    if not occasion or role.id not in mind.view.claimable:
        return []
    said = []
    for seat in sorted(untold, key=lambda seat: not results[seat])[:_MOST_RESULTS]:
        verdict: Literal["mafia", "clean"] = "mafia" if results[seat] else "clean"
        result = Statement(me, seat, verdict, role=role.id, kind="claim", verdict=verdict)
        said.append(mind.worded(result))
    first, *rest = said or [Statement(me, NOBODY, role=role.id, kind="claim")]
    lead = mind.worded(Statement(me, NOBODY, occasion, role=role.id))
    return [replace(first, lead=lead), *rest]


def _worth_telling(mind: Mind) -> list[int]:
    """The living, and last night's victims. Otherwise only a liar would have a result each day."""
    view, died = mind.view, mind.minutes.died
    return [seat for seat in view.faces if died.get(seat, view.turn) == view.turn]


def _occasion(mind: Mind, role: Role, results: Results, untold: list[int]) -> str:
    view, minutes, me = mind.view, mind.minutes, mind.hand.number
    rivals, surplus = beliefs.too_many(view, minutes, role.id, [me])
    occasions = {
        "contest": surplus > 0 and len(rivals) > 1 and not is_plain(role),
        "humble" if is_plain(role) else "pressed": _is_pressed(mind),
        "claim": any(
            results[n] or len(view.living) <= _FEW for n in untold if n not in minutes.died
        ),
    }
    return next((name for name, has_come in occasions.items() if has_come), "")


def _is_pressed(mind: Mind) -> bool:
    """Whether this bot is about to be executed, or a claim has named it as mafia."""
    view, me = mind.view, mind.hand.number
    least = max(
        min(3, majority(view.living)), (view.needed or 0) - 1, *map(len, view.board.values())
    )
    is_named = any(story.results.get(me) for story in mind.minutes.stories.values())
    return is_named or me in view.accused or len(view.board.get(me, [])) >= least


def _true_results(mind: Mind) -> Results:
    known = mind.results if authority(mind.hand.role) else {}
    return {seat: weight > 0 for seat, weight in known.items() if not _CLEAN < weight < SURE / 2}


def _made_up(mind: Mind) -> tuple[Role, Results]:
    """A town role, and a result for each night that it has yet to account for."""
    view, minutes, dice = mind.view, mind.minutes, mind.dice("bluff")
    story = minutes.stories.get(mind.hand.number)
    taken = {theirs.role for seat, theirs in minutes.stories.items() if seat in mind.friends}
    left = (r for r in view.lineup if beliefs.could_sign(view, minutes, r.id, view.turn))
    town = [role for role in left if role.team == "town" and role.id in view.claimable]
    bluffs = dice.random() < (_CORNERED if _is_pressed(mind) else _BLUFFS)
    powerful = [role for role in town if role.abilities and role.id not in taken and bluffs]
    role = dice.choice(powerful or [*filter(is_plain, town)] or town or [Role("", "town")])
    role = beliefs.role_named(view, story.role) if story else role
    told = story.results if story else {}
    others = [seat for seat in _worth_telling(mind) if seat not in (mind.hand.number, *told)]
    owed = min(view.nights - len(told), len(others)) if "check" in role.abilities else 0
    alive = [seat for seat in mind.strangers(others) if not view.faces[seat].fate]
    framed = max(alive, key=mind.suspicion.__getitem__, default=NOBODY)
    frames = mind.suspicion.get(framed, 0) > _OBVIOUS or dice.random() < _FRAMES
    dice.shuffle(others)
    checked = sorted(others, key=lambda seat: (seat == framed) != frames)[: max(0, owed)]
    return role, {seat: frames and seat == framed for seat in checked}
