"""The names and descriptions of roles and teams, and how each wins."""

from collections.abc import Mapping
from typing import NamedTuple

from mafia.rules import Role, Settings
from mafia.rules.roles import Ability, Trait, is_mafia
from mafia.rules.setup.editing import stock_role
from mafia.web.text.language import N_, _, ngettext
from mafia.web.words.deeds import DEEDS, TRAITS

# Each stock role's name and flavour text. Its powers are described from its data.
ROLE_WORDS = {
    "civilian": (N_("Civilian"), N_("No powers: only your eyes, your voice and your vote.")),
    "doctor": (N_("Doctor"), N_("Someone in this town will need you before morning.")),
    "commissar": (N_("Commissar"), N_("You will learn the truth. Being believed is harder.")),
    "courtesan": (N_("Courtesan"), N_("Whoever you visit forgets their plans for the night.")),
    "thief": (N_("Thief"), N_("Other people's talents suit you rather well.")),
    "sniper": (N_("Sniper"), N_("Be sure before you pull the trigger.")),
    "kamikaze": (N_("Kamikaze"), N_("Let them come. You will not go alone.")),
    "mayor": (N_("Mayor"), N_("Your word weighs more than anyone knows.")),
    "mafioso": (N_("Mafioso"), N_("A good neighbour by day.")),
    "yakuza": (N_("Yakuza"), N_("This town has room for only one family.")),
    "don": (N_("Don"), N_("The family listens when you speak.")),
    "framer": (N_("Framer"), N_("The evidence says what you want it to.")),
    "recruiter": (N_("Recruiter"), N_("Somebody out there is waiting for your offer.")),
    "maniac": (N_("Maniac"), N_("You have no friends here, and you like it that way.")),
    "drifter": (N_("Drifter"), N_("You are with the town, until a better offer comes.")),
    "bodyguard": (N_("Bodyguard"), N_("They will have to get past you first.")),
    "tracker": (N_("Tracker"), N_("Everyone who goes out at night leaves footprints.")),
    "sergeant": (N_("Sergeant"), N_("If the Commissar falls, the case is yours.")),
    "mason": (N_("Mason"), N_("In a town of strangers, you know whom to trust.")),
    "lawyer": (N_("Lawyer"), N_("Your client has never done anything wrong.")),
    "jester": (N_("Jester"), N_("Act guilty. The last laugh will be yours.")),
}
TEAM_NAMES = {
    "town": N_("Town"),
    "mafia": N_("Mafia"),
    "yakuza": N_("Yakuza"),
    "triad": N_("Triad"),
    "solo": N_("Loner"),
    "neutral": N_("Neutral"),
}
STATUSES = {"town": N_("Town"), "mafia": N_("Mafia"), "neutral": N_("Neutral")}

# Why an ability or a trait would have no effect in the game that is being set up.
FLAWS = {
    "too_late": N_("In this night order, %(role)s acts too late to have any effect."),
    "no_clues": N_("“%(deed)s” does nothing in a game without clues."),
    "not_mafia": N_("“%(deed)s” does nothing outside a mafia team."),
    "no_teammate": N_("“%(deed)s” does nothing without a teammate to perform the kill."),
    "no_target": N_("“%(deed)s” does nothing here: this line-up has nobody for it to find."),
    "no_checker": N_("%(role)s has nothing to inherit: nobody else on that team is dealt checks."),
    "no_lodge": N_("%(role)s will know nobody: this line-up has no other mason."),
    "no_recruiter": N_("%(role)s cannot be won over: this line-up has no recruiter."),
}


class Goal(NamedTuple):
    """All the words for one way to win."""

    aim: str  # on the face of a card that has room for it
    brief: str  # in a card's slot
    full: str  # in a role's full description, unless a trait has said it


GOALS = {
    "town": Goal(
        N_("Find the mafia and vote them out."),
        N_("When no killer is left"),
        N_("You win with the town, when all the mafia and lone killers are gone."),
    ),
    "mafia": Goal(
        N_("By day, pass for an honest citizen."),
        N_("When half the living are mafia"),
        N_(
            "You win when your team makes up at least half of the living players, "
            "and no other killers are left."
        ),
    ),
    "solo": Goal(
        N_("You play alone, so outlive them all."),
        N_("As one of the last two"),
        N_("You win alone, as one of the last two, with no other killers left."),
    ),
    "jest": Goal(N_("Look guilty, but not too eager."), N_("When you are executed"), ""),
    "own": Goal(
        N_("You have a goal of your own."),
        N_("In your own way: see “Details”"),
        N_("How you win, as the referee judges it: %(goal)s"),
    ),
}


def role_name(role: Role) -> str:
    return role.name or _(ROLE_WORDS[role.id][0])


def role_text(role: Role) -> str:
    """A role's flavour text. An edited role loses the stock text, which may be false of it."""
    return _(ROLE_WORDS[role.id][1]) if role == stock_role(role.id) else role.text


def team_name(team: str, settings: Settings | None = None) -> str:
    return dict(settings.team_names if settings else ()).get(team) or _(TEAM_NAMES[team])


def powers(
    role: Role, team: str = "", uses: Mapping[Ability, int | None] | None = None
) -> list[str]:
    """What a role can do: as dealt, or with a player's present team and uses."""
    mafia, held = is_mafia(team or role.team), role.abilities if uses is None else uses
    lines = [_(DEEDS["shoot"].power)] if mafia else []
    for ability, left in held.items():
        limit = "" if left is None else _("Uses: %(left)d.") % {"left": left}
        condition = DEEDS[ability].conditions[mafia]
        sentences = (_(DEEDS[ability].power), limit, condition and _(condition))
        lines.append(" ".join(filter(None, sentences)))
    lines += [_(TRAITS[trait].power) for trait in traits_in_force(role, mafia, held)]
    if (most := role.actions) > 1:
        actions = ngettext("Up to %(num)d action a night.", "Up to %(num)d actions a night.", most)
        lines.append(actions % {"num": most})
    usable = sum(left != 0 for left in held.values())
    if usable > most == 1:
        lines.append(_("One action a night: choosing another cancels the first."))
    elif usable > most:
        lines.append(_("An order beyond that cancels the earliest."))
    if mafia and usable >= most:
        lines.append(_("On a night when you go to kill for the team, your own action waits."))
    return lines or [_(DEEDS["suspect"].power)]


def traits_in_force(role: Role, mafia: bool, uses: Mapping[Ability, int | None]) -> list[Trait]:
    """A role's traits, except a recruit's "recruitable" and "heir" once it has the checks."""
    spent = {"recruitable": mafia, "heir": uses.get("check", 0) is None}
    return [trait for trait in role.traits if not spent.get(trait)]


def flaw_text(role: Role, power: Ability | Trait, flaw: str) -> str:
    return _(FLAWS[flaw]) % {
        "role": role_name(role),
        "deed": power in DEEDS and _(DEEDS[power].name),
    }


def goal_of(role: Role, team: str) -> Goal:
    if role.goal:
        return GOALS["own"]
    if "jest" in role.traits:
        return GOALS["jest"]
    return GOALS["mafia"] if is_mafia(team) else GOALS.get(team, GOALS["town"])


def way_of_winning(role: Role, team: str = "") -> list[str]:
    full = goal_of(role, team or role.team).full
    return [_(full) % {"goal": role.goal}] if full else []
