"""The front of a role card: two short sentences and two slots, whatever the role.

Every card stays within 35 words, so a neighbour cannot guess a role by how full its card looks. The
full description is in `roles.powers`.
"""

from collections.abc import Sequence

from mafia.rules import TEAM, Event, View
from mafia.rules.hands import Hand
from mafia.rules.kinds import As, counting
from mafia.rules.roles import is_killer, is_mafia
from mafia.web import phrases
from mafia.web.language import N_, _, ngettext
from mafia.web.words.roles import traits_in_force
from mafia.web.words.sentences import ANSWERS
from mafia.web.words.story import Chapter, Narrator

Slot = tuple[str, list[str]]  # a label, and one or two lines

_MOST_NAMES = 5
_BRIEFS = {
    "shoot": N_("Each night your team kills one player."),
    "block": N_("At night you can stop someone acting."),
    "steal": N_("At night you can steal someone's power."),
    "protect": N_("At night you can save someone's life."),
    "guard": N_("At night you can die in someone's place."),
    "disguise": N_("You can make someone pass a check."),
    "track": N_("At night you can see where someone goes."),
    "plant": N_("You can frame someone with a clue."),
    "check": N_("At night you can learn someone's side."),
    "seek": N_("You also search for the Commissar."),
    "kill": N_("At night you can kill a player."),
    "recruit": N_("You can try to recruit the Drifter."),
    "manual": N_("At night you have a special action."),
    "blast": N_("Your killer will die with you."),
    "second_vote": N_("You have a hidden second vote."),
    "recruitable": N_("The mafia may win you over."),
    "heir": N_("If the Commissar dies, you take over."),
    "lodge": N_("The masons know each other."),
    "jest": N_("Make the town vote you out."),
}
_TASKS = {
    "trust": N_("Name someone you trust"),
    "suspect": N_("Name a suspect"),
    "shoot": N_("Choose who dies"),
    "block": N_("Choose whom to stop"),
    "steal": N_("Choose whom to rob"),
    "protect": N_("Choose whom to save"),
    "guard": N_("Choose whom to guard"),
    "disguise": N_("Choose who gets an alibi"),
    "track": N_("Choose whom to follow"),
    "plant": N_("Choose whom to frame"),
    "check": N_("Choose whom to check"),
    "seek": N_("Guess the Commissar"),
    "kill": N_("Choose who dies"),
    "recruit": N_("Choose whom to recruit"),
    "manual": N_("Choose your target"),
}
_FOUND = {"yes": N_("the Commissar"), "no": N_("not the Commissar")}
# These sentences name a stock role. The second wording is for a line-up without that name.
_UNNAMED = {
    _BRIEFS["seek"]: ("commissar", N_("You also search for whoever makes checks.")),
    _BRIEFS["recruit"]: ("drifter", N_("You can try to recruit a player.")),
    _BRIEFS["heir"]: ("commissar", N_("You may inherit the checks.")),
    _TASKS["seek"]: ("commissar", N_("Guess who makes checks")),
    _FOUND["yes"]: ("commissar", ANSWERS["yes"]),
    _FOUND["no"]: ("commissar", ANSWERS["no"]),
}


def card_line(view: View, hand: Hand) -> str:
    """The first two things that a role can do. If it has fewer, its aim fills the space."""
    mafia = is_mafia(hand.team)
    usable = [ability for ability, left in hand.uses.items() if left != 0]
    traits = traits_in_force(hand.role, mafia, hand.uses)
    powers = sorted(["shoot"] * mafia + usable + traits, key=lambda power: power != "jest")
    briefs = [_worded(view, _BRIEFS[power]) for power in powers[:2]]
    if len(briefs) == 2:
        return " ".join(briefs)
    if hand.role.goal:
        aim = _("You have a goal of your own.")
    elif "jest" in traits:
        aim = _("Look guilty, but not too eager.")
    elif mafia:
        aim = _("By day, pass for an honest citizen.")
    elif hand.team == "solo":
        aim = _("You play alone, so outlive them all.")
    else:
        aim = _("Find the mafia and vote them out.")
    if any(hand.uses[ability] == 1 for ability in usable):
        briefs.append(_("Only once."))
    return " ".join([aim, *(briefs or [_("Your voice is your only weapon.")])])


def _worded(view: View, message: str) -> str:
    role_id, unnamed = _UNNAMED.get(message, (None, ""))
    named = not role_id or any(role.id == role_id and not role.name for role in view.lineup)
    return _(message if named else unnamed)


def card_slots(view: View, hand: Hand, told: Sequence[Chapter]) -> list[Slot]:
    """The two slots: who is with or against this player, and what matters to them now."""
    say = Narrator(view)
    return [_company(view, hand, say), _now(view, hand, say, told)]


def _company(view: View, hand: Hand, say: Narrator) -> Slot:
    mates = [mate.number for mate in hand.teammates if mate.number != hand.number] or hand.masons
    if mates:
        more = f"+{len(mates) - _MOST_NAMES}" if len(mates) > _MOST_NAMES else ""
        return _("With you"), [phrases.join(" ", [say.names(mates[:_MOST_NAMES]), more])]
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
        lists = filter(None, (hand.moves.first_choice, hand.moves.orders[0]))
        tasks = [_worded(view, _TASKS[choice.deed]) for choice in lists]
        if kill := next((f for f, stands in hand.filings if stands and f.actor == TEAM), None):
            victim = say.name(kill.targets["kill"]) if kill.targets else _("No kill")
            tasks[-1] = phrases.fill(_("Victim so far: %(victim)s"), victim=victim)
        if len(tasks) > 1:
            tasks = [phrases.join(" ", [f"{n}.", task]) for n, task in enumerate(tasks, 1)]
        return _("Tonight"), tasks
    if any(e.kind == "inherited" and e.turn == view.turn for c in told for e in c.events):
        return _("News"), [_("You now make the checks")]
    if view.phase == "day" and view.nights:
        last = [e for c in told if (c.phase, c.number) == ("night", view.nights) for e in c.events]
        return _("Last night"), [_result(view, say, last)]
    return _("You win"), [_how_to_win(hand)]


def _how_to_win(hand: Hand) -> str:
    if hand.role.goal:
        return _("In your own way: see “Details”")
    if "jest" in hand.role.traits:
        return _("When you are executed")
    if hand.team == "solo":
        return _("As one of the last two")
    if is_mafia(hand.team):
        return _("When half the living are mafia")
    return _("When no killer is left")


def _result(view: View, say: Narrator, told: Sequence[Event]) -> str:
    news = [event for event in told if event.kind not in counting(As.NO_RESULT)]
    kinds = [event.kind for event in news]
    if kinds in (["tracked"], ["tracked_nowhere"]):
        args = news[0].args
        visited = say.names(args["seats"]) or _("stayed at home")
        return phrases.join(" → " if args["seats"] else ": ", [say.name(args["target"]), visited])
    if kinds == ["learned"]:
        args = news[0].args
        answer = _worded(view, (ANSWERS | _FOUND)[args["answer"]])
        return phrases.join(": ", [say.name(args["target"]), answer])
    return _("There is news under “Details”") if news else _("You learned nothing new")
