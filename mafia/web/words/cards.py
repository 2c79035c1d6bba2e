"""The front of a role card: two short sentences and two slots, whatever the role.

Every card stays within 35 words, so a neighbour cannot guess a role by how full its card looks. The
full description is in `roles.powers`.
"""

from collections.abc import Sequence

from mafia.rules import ROLES, TEAM, Event, View
from mafia.rules.events import As
from mafia.rules.roles import is_killer, is_mafia
from mafia.rules.state import Order
from mafia.rules.views.player import Hand
from mafia.web.text import bidi
from mafia.web.text.language import _, ngettext
from mafia.web.words.deeds import DEEDS, NEWS, RESULTS, TRAITS, Wording
from mafia.web.words.roles import goal_of, traits_in_force
from mafia.web.words.sentences import ANSWERS
from mafia.web.words.story import Chapter, Narrator

Slot = tuple[str, list[str]]  # a label, and one or two lines

_MOST_NAMES = 5


def card_line(view: View, hand: Hand) -> str:
    """The first two things that a role can do. If it has fewer, its aim fills the space."""
    mafia = is_mafia(hand.team)
    usable = [ability for ability, left in hand.uses.items() if left != 0]
    traits = traits_in_force(hand.role, mafia, hand.uses)
    powers = sorted(["shoot"] * mafia + usable + traits, key=lambda power: power != "jest")
    words = [TRAITS.get(power) or DEEDS[power] for power in powers[:2]]
    briefs = [_worded(view, each, "brief", each.brief) for each in words]
    if len(briefs) == 2:
        return " ".join(briefs)
    if any(hand.uses[ability] == 1 for ability in usable):
        briefs.append(_("Only once."))
    aim = _(goal_of(hand.role, hand.team).aim)
    return " ".join([aim, *(briefs or [_("Your voice is your only weapon.")])])


def _worded(view: View, words: Wording, key: str, general: str) -> str:
    """The words that name a stock role, where they would be true, or else the general ones."""
    stock = ROLES.get(words.about)
    sort = {*stock.abilities, *stock.traits} if stock else set()
    alike = {(r.id, r.name) for r in view.lineup if sort & {*r.abilities, *r.traits}}
    return _(words.plainer.get(key, general) if alike == {(words.about, "")} else general)


def card_slots(view: View, hand: Hand, told: Sequence[Chapter]) -> list[Slot]:
    """The two slots: who is with or against this player, and what matters to them now."""
    say = Narrator(view)
    return [_company(view, hand, say), _now(view, hand, say, told)]


def _company(view: View, hand: Hand, say: Narrator) -> Slot:
    mates = [mate.number for mate in hand.teammates if mate.number != hand.number] or hand.masons
    if mates:
        more = f"+{len(mates) - _MOST_NAMES}" if len(mates) > _MOST_NAMES else ""
        return _("With you"), [bidi.join(" ", [say.names(mates[:_MOST_NAMES]), more])]
    if is_killer(hand.team) or "jest" in hand.role.traits:
        return _("Against you"), [_("The whole town")]
    killers = sum(is_killer(role.team) for role in view.lineup)
    among = ngettext("%(num)d killer among %(all)d", "%(num)d killers among %(all)d", killers)
    return _("Against you"), [among % {"num": killers, "all": len(view.lineup)}]


def _now(view: View, hand: Hand, say: Narrator, told: Sequence[Chapter]) -> Slot:
    jested = "jest" in hand.role.traits and view.faces[hand.number].fate == "executed"
    if hand.has_reached_goal if hand.role.goal else jested:
        return _("You win"), [_("You have already won")]
    if view.phase == "night" and hand.moves.orders:
        return _("Tonight"), night_tasks(view, hand, say)
    if any(e.kind == "inherited" and e.turn == view.turn for c in told for e in c.events):
        return _("News"), [_("You now make the checks")]
    if view.phase == "day" and view.nights:
        last = [e for c in told if (c.phase, c.number) == ("night", view.nights) for e in c.events]
        return _("Last night"), [_result(view, say, last)]
    return _("You win"), [_(goal_of(hand.role, hand.team).brief)]


def night_tasks(view: View, hand: Hand, say: Narrator) -> list[str]:
    """What a tap does in each of tonight's lists."""
    lists = [option for option in (hand.moves.first_choice, hand.moves.orders[0]) if option]
    tasks = [_worded(view, DEEDS[o.deed], "task", DEEDS[o.deed].task) for o in lists]
    if len(tasks) > 1:
        either = hand.role.actions == 1 and all(option.alternative for option in lists)
        numbers = ("1.", _("or 2.") if either else "2.")
        tasks = [bidi.join(" ", line) for line in zip(numbers, tasks, strict=True)]
    return [*tasks[:-1], victim_so_far(say, hand.orders) or tasks[-1]]


def victim_so_far(say: Narrator, orders: Sequence[tuple[Order, bool]]) -> str:
    """Once a team has an order for its kill, this takes the place of its members' last task."""
    kill = next((order for order, stands in orders if stands and order.actor == TEAM), None)
    if not kill:
        return ""
    victim = say.name(kill.targets["kill"]) if kill.targets else _("No kill")
    return bidi.fill(_("Victim so far: %(victim)s"), victim=victim)


def _result(view: View, say: Narrator, told: Sequence[Event]) -> str:
    news = [event for event in told if not event.counts_as(As.NO_RESULT)]
    if len(news) != 1 or news[0].kind not in RESULTS:
        return _(NEWS) if news else _("You learned nothing new")
    args, (_sentence, brief) = news[0].args, RESULTS[news[0].kind]
    answer = args.get("answer")
    return bidi.fill(
        _(brief),
        target=say.name(args["target"]),
        seats=say.names(args.get("seats", ())),
        answer=answer and _worded(view, DEEDS["seek"], answer, ANSWERS[answer]),
    )
