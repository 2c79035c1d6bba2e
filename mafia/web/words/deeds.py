"""All the words for each ability and trait: on a card, in a night's list and in the log."""

from collections.abc import Mapping
from typing import NamedTuple

from mafia.web.text.language import N_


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
