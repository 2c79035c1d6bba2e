"""How likely each player is to be a killer, as a townsperson in one seat would judge it.

Every set of seats that could be the killers is weighed by how likely it makes what has been done
and said in public. A player's chance is the share of the weight that lies on sets with them in.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import combinations
from math import comb, exp, log
from random import Random

from mafia.bots.minutes import Minutes, Story
from mafia.bots.powers import Odds, authority, is_plain
from mafia.rules import Role, View
from mafia.rules.roles import is_killer

Teams = list[tuple[tuple[int, ...], float]]  # each possible set of killers, with its log-weight
Group = tuple[set[int], int]  # some seats, and how many killers must be among them

_MOST_TEAMS = 400  # with more than this, as many are picked at random
_SHORT = -3.5  # the evidence against a team for each killer that it leaves a group short of
_LIE = 2.0  # against a player whose claim cannot be true
_POWER = -0.6  # for one who claims a town role that the killers would want dead
_SURVIVAL = 0.4  # against them, for each night that they have outlived that claim
_HEARSAY = 0.05  # how far a note is believed if it is signed as a role that has no way of knowing


# How much likelier a deed is than between two townspeople: when a townsperson does it to a killer,
# when a killer does it to a townsperson, and between two killers.
Likelihood = tuple[float, float, float]


# In games that people have played by text, the town picks a mafioso 1.25 times as often as anyone
# else, and a mafioso picks a teammate a quarter as often, and so everyone else a little more.
_STANCES = {"accuse": (1.25, 1.17, 0.29), "defend": (0.9, 1, 1.5)}
_RESULTS = {True: (100, 50, 5), False: (0.02, 1, 1)}  # mafia, and clean


def role_named(view: View, role_id: str) -> Role:
    return next(role for role in view.lineup if role.id == role_id)


def flaw(view: View, story: Story) -> str:
    """Why a story cannot be true, whoever the killers are, or "" if it can."""
    role = role_named(view, story.role)
    too_soon = story.is_ahead and "lodge" not in role.traits
    flaws = {
        "confessed": is_killer(role.team),
        "changed": story.changed,
        "cannot_know": story.results and (too_soon or not authority(role)),
    }
    return next((name for name, found in flaws.items() if found), "")


def claims_power(view: View, minutes: Minutes, seat: int) -> bool:
    """Whether this player claims a town role with a power, in a story that holds together."""
    story = minutes.stories.get(seat)
    return bool(story and not (flaw(view, story) or is_plain(role_named(view, story.role))))


def _deeds(view: View, minutes: Minutes) -> Iterator[tuple[int, int, Likelihood, float]]:
    """Who did what to whom, and its share. To name many in a day says no more than to name one."""
    named = defaultdict[tuple[int, int, str], set[int]](set)
    for turn, voter, choice in minutes.votes:
        named[turn, voter, "accuse"].add(choice)
    for (turn, speaker, target), kind in minutes.stances.items():
        if turn < view.turn:
            named[turn, speaker, kind].add(target)
    for (_turn, seat, kind), targets in named.items():
        yield from ((seat, target, _STANCES[kind], 1 / len(targets)) for target in targets)
    for seat, story in minutes.stories.items():
        results = {} if flaw(view, story) else story.results
        yield from ((seat, target, _RESULTS[guilty], 1) for target, guilty in results.items())


def teams(view: View, minutes: Minutes) -> Teams:
    """The weights that every bot starts from, since they rest on public facts alone."""
    each, both = dict.fromkeys(view.faces, 0.0), defaultdict[tuple[int, int], float](float)
    for seat, target, (on_killer, by_killer, between), share in _deeds(view, minutes):
        each[target] += share * log(on_killer)
        each[seat] += share * log(by_killer)
        both[min(seat, target), max(seat, target)] += share * log(between / on_killer / by_killer)
    for seat, story in minutes.stories.items():
        outlived = 0 if seat in minutes.died else view.nights - story.nights
        each[seat] += claims_power(view, minutes, seat) * (_POWER + _SURVIVAL * outlived)
        each[seat] += _LIE * bool(flaw(view, story))
    paired = [
        (team, sum(both.get(pair, 0) for pair in combinations(team, 2)))
        for team in _possible(view, minutes)
    ]
    suspects = (*minutes.fitting.values(), [face.number for face in view.living])
    return _weighed(paired, each, [(set(seats), 1) for seats in suspects])


def _possible(view: View, minutes: Minutes) -> list[tuple[int, ...]]:
    """The sets of killers that the deaths leave open. A lone side does not kill its own."""
    sides = {role.team for role in view.lineup if is_killer(role.team) or "kill" in role.abilities}
    known = dict.fromkeys(minutes.killed if len(sides) == 1 else (), False) | minutes.shown
    found, rest = [n for n in known if known[n]], [n for n in view.faces if n not in known]
    killers = sum(is_killer(role.team) for role in view.lineup)
    left, dice = min(max(1, killers - len(found)), len(rest)), Random(view.turn)
    sampled = (dice.sample(rest, left) for _ in range(_MOST_TEAMS))
    chosen = sampled if comb(len(rest), left) > _MOST_TEAMS else combinations(rest, left)
    return [tuple(sorted((*found, *others))) for others in chosen]


def _weighed(possible: Teams, each: Mapping[int, float], groups: Sequence[Group]) -> Teams:
    weighed = [(team, weight + sum(map(each.__getitem__, team))) for team, weight in possible]
    for seats, least in groups:
        weighed = [
            (team, weight + _SHORT * max(0, least - len(seats.intersection(team))))
            for team, weight in weighed
        ]
    return weighed


def too_many(view: View, minutes: Minutes, role_id: str, also: Collection[int] = ()) -> Group:
    """Who claims a role, with `also`, and how many more they are than the line-up has left."""
    stories = minutes.stories.items()
    claiming = {n for n, story in stories if story.role == role_id and not flaw(view, story)}
    seats = {seat for seat in (*claiming, *also) if not view.faces[seat].role}
    shown = sum(bool(face.role and face.role.id == role_id) for face in view.faces.values())
    return seats, len(seats) + shown - sum(role.id == role_id for role in view.lineup)


def suspicion(
    view: View, minutes: Minutes, public: Teams, known: Odds, own_role: Mapping[str, list[int]]
) -> Odds:
    """Each seat's chance of being a killer, to one who knows their role and their own results."""
    each = {seat: known.get(seat, 0.0) for seat in view.faces}
    for about, weight in _from_notes(view, minutes, own_role):
        each[about] += weight
    claimed = {story.role for story in minutes.stories.values()}
    groups = (too_many(view, minutes, role, own_role.get(role, ())) for role in sorted(claimed))
    weighed = _weighed(public, each, [group for group in groups if group[1] > 0])
    heaviest, total = max(weight for _team, weight in weighed), 0.0
    chance = dict.fromkeys(view.faces, 0.0)
    for team, weight in weighed:
        total += (share := exp(weight - heaviest))
        for seat in team:
            chance[seat] += share
    return {seat: share / total for seat, share in chance.items()}


def _from_notes(view: View, minutes: Minutes, own: Collection[str]) -> Iterator[tuple[int, float]]:
    """Evidence from notes. Each player has one note, so a much-used signature is trusted less."""
    share = sum(is_killer(role.team) for role in view.lineup) / len(view.faces)
    possible = [
        tip
        for tip in minutes.tips
        if minutes.shown.get(tip.about, tip.guilty) == tip.guilty
        and could_sign(view, minutes, tip.signature, tip.turn - 2)
    ]
    rivals = Counter(tip.signature for tip in possible)
    for tip in possible:
        role = role_named(view, tip.signature)
        authors = view.lineup.count(role) - (role.id in own)
        trust = (authority(role) or _HEARSAY) * min(1, authors / rivals[role.id])
        yield tip.about, log(1 + trust / (1 - trust) / share if tip.guilty else 1 - trust)


def could_sign(view: View, minutes: Minutes, role_id: str, turn: int) -> bool:
    """Whether a player with that role may have been alive after that turn, by public facts."""
    gone = (view.faces[seat].role for seat, died in minutes.died.items() if died <= turn)
    return sum(role.id == role_id for role in view.lineup) > sum(
        role is not None and role.id == role_id for role in gone
    )
