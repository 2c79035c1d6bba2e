"""The names and descriptions of roles, teams and abilities."""

from collections.abc import Mapping
from typing import NamedTuple

from mafia.rules import Role, Settings
from mafia.rules.roles import Ability, Trait, is_mafia
from mafia.web.language import N_, _, ngettext

# Each stock role's name and flavour text. Its powers are described from its data.
ROLES = {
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
TEAMS = {
    "town": N_("Town"),
    "mafia": N_("Mafia"),
    "yakuza": N_("Yakuza"),
    "triad": N_("Triad"),
    "solo": N_("Loner"),
    "neutral": N_("Neutral"),
}
STATUSES = {"town": N_("Town"), "mafia": N_("Mafia"), "neutral": N_("Neutral")}
TRAITS = {
    "blast": N_("Whoever kills you at night dies with you."),
    "second_vote": N_("You have a secret second vote. It counts only when it changes the result."),
    "recruitable": N_("A mafia recruiter can win you over to their team."),
    "heir": N_("When nobody who makes checks is left on your team, you take over the checks."),
    "lodge": N_("You know who the other masons are, and they know you."),
    "jest": N_("You win if the town executes you, and in no other way. The game then goes on."),
}

# Why an ability would have no effect in the game that is being set up.
FLAWS = {
    "too_late": N_("In this night order, %(role)s acts too late to have any effect."),
    "no_clues": N_("“%(deed)s” does nothing in a game without clues."),
    "not_mafia": N_("“%(deed)s” does nothing outside a mafia team."),
    "no_teammate": N_("“%(deed)s” does nothing without a teammate to perform the kill."),
    "no_target": N_("“%(deed)s” does nothing here: this line-up has nobody for it to find."),
}


class Deed(NamedTuple):
    """The wordings of one night action."""

    name: str
    power: str  # on a role card
    ask: str  # above its form
    told: str  # in a log
    rumour: str = ""  # in a morning report, which names nobody (§39.1)


DEEDS = {
    "shoot": Deed(
        N_("The team's kill"),
        N_("Each night your team kills one player. If you disagree, the first listed decides."),
        N_("Whom should your team kill?"),
        N_("%(seat)s goes to kill %(target)s for the team."),
    ),
    "suspect": Deed(
        N_("Suspicion"),
        N_("You sleep at night. Find the killers by day, and vote them out."),
        N_("Whom do you suspect? It is shown only after the game."),
        N_("%(seat)s suspects %(target)s."),
    ),
    "trust": Deed(
        N_("Trust"),
        "",
        N_("Whom do you trust? It is shown only after the game."),
        N_("%(seat)s trusts %(target)s."),
    ),
    "block": Deed(
        N_("Block"),
        N_("At night, keep a player from acting."),
        N_("Whom will you keep from acting?"),
        N_("%(seat)s keeps %(target)s busy."),
        N_("Someone was kept busy all night."),
    ),
    "steal": Deed(
        N_("Theft"),
        N_("At night, steal a player's action, and use it yourself on a later night."),
        N_("Whom will you rob?"),
        N_("%(seat)s goes to rob %(target)s."),
        N_("A thief was about."),
    ),
    "protect": Deed(
        N_("Protection"),
        N_("At night, save another player from being killed."),
        N_("Whom will you protect?"),
        N_("%(seat)s watches over %(target)s."),
        N_("Someone was watched over."),
    ),
    "guard": Deed(
        N_("Guard"),
        N_("At night, guard a player. The first attack that would kill them falls on you."),
        N_("Whom will you guard?"),
        N_("%(seat)s guards %(target)s."),
        N_("Someone stood guard all night."),
    ),
    "disguise": Deed(
        N_("Alibi"),
        N_("At night, give another player an alibi: that night, any check says they are town."),
        N_("Who gets an alibi tonight?"),
        N_("%(seat)s gives %(target)s an alibi."),
        N_("Someone was given an alibi."),
    ),
    "track": Deed(
        N_("Tracking"),
        N_("At night, follow a player and learn whom they visited."),
        N_("Whom will you follow?"),
        N_("%(seat)s follows %(target)s."),
        N_("Someone was followed."),
    ),
    "plant": Deed(
        N_("False clue"),
        N_("At night, add to your team's kill a false clue about another player."),
        N_("Whom will you frame?"),
        N_("%(seat)s sets out to frame %(target)s."),
    ),
    "check": Deed(
        N_("Check"),
        N_("At night, learn whether a player is town, mafia or neutral."),
        N_("Whom will you check?"),
        N_("%(seat)s checks %(target)s."),
        N_("Someone's papers were checked."),
    ),
    "seek": Deed(
        N_("Search"),
        N_("At night, learn whether a player can check others, as the commissar does."),
        N_("Who might be making the checks?"),
        N_("%(seat)s asks around about %(target)s."),
        N_("Someone was looking for the law."),
    ),
    "kill": Deed(
        N_("Kill"),
        N_("At night, kill a player."),
        N_("Whom will you kill?"),
        N_("%(seat)s goes to kill %(target)s."),
        N_("An attempt on someone's life failed."),
    ),
    "recruit": Deed(
        N_("Recruitment"),
        N_("At night, invite a player into your team. Only a drifter accepts."),
        N_("Whom will you try to recruit?"),
        N_("%(seat)s makes %(target)s an offer."),
        N_("Someone was made an offer."),
    ),
    "manual": Deed(
        N_("Special action"),
        N_("At night, choose a player. The referee decides what follows."),
        N_("Whom do you choose for your special action?"),
        N_("%(seat)s uses a special action on %(target)s."),
        N_("Something unusual went on."),
    ),
}


def role_name(role: Role) -> str:
    return role.name or _(ROLES[role.id][0])


def role_text(role: Role) -> str:
    """A role's flavour text. A renamed role loses the stock text, which would not suit it."""
    return role.text or ("" if role.name else _(ROLES[role.id][1]))


def team_name(team: str, settings: Settings | None = None) -> str:
    return dict(settings.team_names if settings else ()).get(team) or _(TEAMS[team])


def powers(
    role: Role, team: str = "", uses: Mapping[Ability, int | None] | None = None
) -> list[str]:
    """What a role can do: as dealt, or with a player's present team and uses."""
    mafia, held = is_mafia(team or role.team), role.abilities if uses is None else uses
    lines = [_(DEEDS["shoot"].power)] if mafia else []
    for ability, left in held.items():
        limit = "" if left is None else _("Uses: %(left)d.") % {"left": left}
        sentences = (_(DEEDS[ability].power), limit, _condition(ability, mafia))
        lines.append(" ".join(filter(None, sentences)))
    lines += [_(TRAITS[trait]) for trait in traits_in_force(role, mafia, held)]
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


def _condition(ability: Ability, mafia: bool) -> str:
    if ability in ("plant", "recruit") and not mafia:
        return _("It works only in a mafia team.")
    return _("It works only in a game with clues.") if ability == "plant" else ""


def flaw_text(role: Role, ability: Ability, flaw: str) -> str:
    return _(FLAWS[flaw]) % {"role": role_name(role), "deed": _(DEEDS[ability].name)}


def goal(team: str) -> str:
    if is_mafia(team):
        return _(
            "You win when your team makes up at least half of the living players, "
            "and no other killers are left."
        )
    if team == "solo":
        return _("You win alone, as one of the last two, with no other killers left.")
    return _("You win with the town, when all the mafia and lone killers are gone.")


def way_of_winning(role: Role, team: str = "") -> list[str]:
    """How a role wins. It is empty for a jester, whose trait's description already says so."""
    if role.goal:
        return [_("How you win, as the referee judges it: %(goal)s") % {"goal": role.goal}]
    return [] if "jest" in role.traits else [goal(team or role.team)]
