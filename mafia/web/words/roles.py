"""The names and descriptions of roles, teams and abilities."""

from collections.abc import Mapping
from typing import NamedTuple

from mafia.rules import Role, Settings
from mafia.rules.roles import Ability, Trait, is_mafia
from mafia.rules.setup.editing import stock_role
from mafia.web.text.language import N_, _, ngettext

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


class Wording(NamedTuple):
    """All the words for one night action, or for one trait, which has no use for most of them."""

    power: str  # in a role's full description
    brief: str  # the same, on the face of a card
    name: str = ""
    task: str = ""  # on the face of a card, for tonight's list
    ask: str = ""  # above its form
    told: str = ""  # in a log
    rumour: str = ""  # in a morning report, which names nobody (§39.1)
    # What follows `power` for a player outside the mafia, and for one inside.
    conditions: tuple[str, str] = ("", "")
    # For each kind of event that tells its result: a sentence, and its short form for a card.
    results: Mapping[str, tuple[str, str]] = {}
    # If the stock role `about` is the only one of its sort, a card names it in these plainer words.
    about: str = ""
    plainer: Mapping[str, str] = {}


NEWS = N_("There is news under “Details”")
_ANSWER = (N_("Word comes back that %(target)s is %(answer)s."), "%(target)s: %(answer)s")
DEEDS = {
    "shoot": Wording(
        name=N_("The team's kill"),
        power=N_(
            "Each night your team kills one player. If you disagree, the first listed decides."
        ),
        brief=N_("Each night your team kills one player."),
        task=N_("Choose who dies"),
        ask=N_("Whom should your team kill?"),
        told=N_("%(seat)s goes to kill %(target)s for the team."),
    ),
    "suspect": Wording(
        name=N_("Suspicion"),
        power=N_("You sleep at night. Find the killers by day, and vote them out."),
        brief="",
        task=N_("Name a suspect"),
        ask=N_("Whom do you suspect? It is shown only after the game."),
        told=N_("%(seat)s suspects %(target)s."),
    ),
    "trust": Wording(
        name=N_("Trust"),
        power="",
        brief="",
        task=N_("Name someone you trust"),
        ask=N_("Whom do you trust? It is shown only after the game."),
        told=N_("%(seat)s trusts %(target)s."),
    ),
    "block": Wording(
        name=N_("Block"),
        power=N_("At night, keep a player from acting."),
        brief=N_("At night you can stop someone acting."),
        task=N_("Choose whom to stop"),
        ask=N_("Whom will you keep from acting?"),
        told=N_("%(seat)s keeps %(target)s busy."),
        rumour=N_("Someone was kept busy all night."),
    ),
    "steal": Wording(
        name=N_("Theft"),
        power=N_("At night, steal a player's action, and use it yourself on a later night."),
        brief=N_("At night you can steal someone's power."),
        task=N_("Choose whom to rob"),
        ask=N_("Whom will you rob?"),
        told=N_("%(seat)s goes to rob %(target)s."),
        rumour=N_("A thief was about."),
        results={
            "you_stole": (N_("You robbed %(target)s, and gained one use: %(deed)s."), NEWS),
            "you_spoiled": (
                N_("You robbed %(target)s, but what you took is of no use to you."),
                NEWS,
            ),
            "you_found_nothing": (N_("%(target)s had nothing to steal."), NEWS),
        },
    ),
    "protect": Wording(
        name=N_("Protection"),
        power=N_("At night, save another player from being killed."),
        brief=N_("At night you can save someone's life."),
        task=N_("Choose whom to save"),
        ask=N_("Whom will you protect?"),
        told=N_("%(seat)s watches over %(target)s."),
        rumour=N_("Someone was watched over."),
    ),
    "guard": Wording(
        name=N_("Guard"),
        power=N_("At night, guard a player. The first attack that would kill them falls on you."),
        brief=N_("At night you can die in someone's place."),
        task=N_("Choose whom to guard"),
        ask=N_("Whom will you guard?"),
        told=N_("%(seat)s guards %(target)s."),
        rumour=N_("Someone stood guard all night."),
    ),
    "disguise": Wording(
        name=N_("Alibi"),
        power=N_(
            "At night, give another player an alibi: that night, any check says they are town."
        ),
        brief=N_("You can make someone pass a check."),
        task=N_("Choose who gets an alibi"),
        ask=N_("Who gets an alibi tonight?"),
        told=N_("%(seat)s gives %(target)s an alibi."),
        rumour=N_("Someone was given an alibi."),
    ),
    "track": Wording(
        name=N_("Tracking"),
        power=N_("At night, follow a player and learn whom they visited."),
        brief=N_("At night you can see where someone goes."),
        task=N_("Choose whom to follow"),
        ask=N_("Whom will you follow?"),
        told=N_("%(seat)s follows %(target)s."),
        rumour=N_("Someone was followed."),
        results={
            "tracked": (
                N_("The trail of %(target)s leads to: %(seats)s."),
                "%(target)s → %(seats)s",
            ),
            "tracked_nowhere": (N_("%(target)s visited nobody."), N_("%(target)s: stayed at home")),
        },
    ),
    "plant": Wording(
        name=N_("False clue"),
        power=N_("At night, add to your team's kill a false clue about another player."),
        brief=N_("You can frame someone with a clue."),
        task=N_("Choose whom to frame"),
        ask=N_("Whom will you frame?"),
        told=N_("%(seat)s sets out to frame %(target)s."),
        conditions=(
            N_("It works only in a mafia team."),
            N_("It works only in a game with clues."),
        ),
    ),
    "check": Wording(
        name=N_("Check"),
        power=N_("At night, learn whether a player is town, mafia or neutral."),
        brief=N_("At night you can learn someone's side."),
        task=N_("Choose whom to check"),
        ask=N_("Whom will you check?"),
        told=N_("%(seat)s checks %(target)s."),
        rumour=N_("Someone's papers were checked."),
        results={"learned": _ANSWER},
    ),
    "seek": Wording(
        name=N_("Search"),
        power=N_(
            "At night, learn whether a player was dealt checks, as the commissar is. "
            "Checks gained later do not count."
        ),
        brief=N_("You also seek whoever was dealt checks."),
        task=N_("Guess who was dealt checks"),
        ask=N_("Who might have been dealt the checks?"),
        told=N_("%(seat)s asks around about %(target)s."),
        rumour=N_("Someone was looking for the law."),
        results={"learned": _ANSWER},
        about="commissar",
        plainer={
            "brief": N_("You also search for the Commissar."),
            "task": N_("Guess the Commissar"),
            "yes": N_("the Commissar"),
            "no": N_("not the Commissar"),
        },
    ),
    "kill": Wording(
        name=N_("Kill"),
        power=N_("At night, kill a player."),
        brief=N_("At night you can kill a player."),
        task=N_("Choose who dies"),
        ask=N_("Whom will you kill?"),
        told=N_("%(seat)s goes to kill %(target)s."),
        rumour=N_("An attempt on someone's life failed."),
    ),
    "recruit": Wording(
        name=N_("Recruitment"),
        power=N_("At night, invite a player into your team. Only a drifter accepts."),
        brief=N_("You can try to recruit a player."),
        task=N_("Choose whom to recruit"),
        ask=N_("Whom will you try to recruit?"),
        told=N_("%(seat)s makes %(target)s an offer."),
        rumour=N_("Someone was made an offer."),
        conditions=(N_("It works only in a mafia team."), ""),
        about="drifter",
        plainer={"brief": N_("You can try to recruit the Drifter.")},
    ),
    "manual": Wording(
        name=N_("Special action"),
        power=N_("At night, choose a player. The referee decides what follows."),
        brief=N_("At night you have a special action."),
        task=N_("Choose your target"),
        ask=N_("Whom do you choose for your special action?"),
        told=N_("%(seat)s uses a special action on %(target)s."),
        rumour=N_("Something unusual went on."),
    ),
}
TRAITS = {
    "blast": Wording(
        power=N_("Whoever kills you at night dies with you."),
        brief=N_("Your killer will die with you."),
    ),
    "second_vote": Wording(
        power=N_("You have a secret second vote. It counts only when it changes the result."),
        brief=N_("You have a hidden second vote."),
    ),
    "recruitable": Wording(
        power=N_("A mafia recruiter can win you over to their team."),
        brief=N_("The mafia may win you over."),
    ),
    "heir": Wording(
        power=N_("When nobody who makes checks is left on your team, you take over the checks."),
        brief=N_("You may inherit the checks."),
        about="commissar",
        plainer={"brief": N_("If the Commissar dies, you take over.")},
    ),
    "lodge": Wording(
        power=N_("You know who the other masons are, and they know you."),
        brief=N_("The masons know each other."),
    ),
    "jest": Wording(
        power=N_("You win if the town executes you, and in no other way. The game then goes on."),
        brief=N_("Make the town vote you out."),
    ),
}
RESULTS = {kind: result for deed in DEEDS.values() for kind, result in deed.results.items()}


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
