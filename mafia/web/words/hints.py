"""A hint for each new step of a practice game. Only bots play along, so it may name the role."""

from collections.abc import Sequence

from mafia.rules import View
from mafia.rules.views.player import Hand
from mafia.web.text.language import N_, _
from mafia.web.words.story import Chapter

_FIRST_NIGHT = {
    "civilian": N_(
        "Now the mafia choose a victim. You only name a suspect, so all phones look busy."
    ),
    "commissar": N_(
        "You are a Commissar. Choose a player, and learn by morning if they are mafia."
    ),
    "doctor": N_("The mafia are choosing a victim. Guess who, and that player lives."),
    "mafioso": N_("Choose who dies tonight, but not a partner: “My role” lists your team."),
}
_BY_DAY: dict[tuple[int, str | None], str] = {
    (1, "speech"): N_("Each player names a suspect. Today they are only guessing, or lying."),
    (1, "vote"): N_("Question a bot under “Say”, or just guess. Votes are tomorrow's evidence."),
    (1, "lastword"): N_("The condemned has a last word. Then everyone sees their role."),
    (2, "vote"): N_("A claim may be a lie. Under “Say”, defend whoever you believe. Then vote."),
}


def practice_hint(view: View, hand: Hand, told: Sequence[Chapter]) -> str:
    """The hint for this moment, or "" at a step that has been explained before."""
    if view.phase == "over":
        return _(
            "That is the whole game. Now try it with no hints: nine players, all talking at once."
        )
    if view.stage == "deal":
        return _("The mafia hide among you, and win once they are half of the living.")
    if not hand.alive:
        return ""
    if view.stage == "defence" and view.speaker == hand.number:
        return _("Your life is at stake. Under “Say”, claim a role or accuse your rival.")
    if view.stage in ("defence", "runoff"):
        return _("After a tie, the tied defend themselves and everyone votes again.")
    if view.phase == "night":
        return _night(view, hand)
    return _day(view, hand, told)


def _night(view: View, hand: Hand) -> str:
    if view.nights > 1:
        return ""
    if hand.answered:
        return _("All have chosen. You are also the host, so tap “End the night”.")
    if sum(not view.faces[mate.number].fate for mate in hand.teammates) == 1:
        return _("You are the only one of the mafia here, so choose who dies tonight.")
    return _(_FIRST_NIGHT[hand.role.id])


def _first_morning(hand: Hand, told: Sequence[Chapter]) -> str:
    learned = any(event.kind == "learned" for chapter in told for event in chapter.events)
    if learned:
        return _("“My role” has your result. In your speech, tap “Say” and claim Commissar.")
    if hand.team == "mafia":
        return _("You may lie. In your speech, tap “Say”, claim Commissar and frame someone.")
    return _("Who voted against the innocent, and who spared the guilty? Votes are your evidence.")


def _day(view: View, hand: Hand, told: Sequence[Chapter]) -> str:
    match view.number, view.stage:
        case 1, "speech" if view.speaker == hand.number:
            return (
                _("The bots have heard you. Say more, or tap “I have finished”.")
                if any(said.speaker == hand.number for said in view.statements)
                else _("Tap “Say”, then “Accuse” and a name. The bots listen, and will answer.")
            )
        case 1 | 2, "vote" if hand.ballot:
            return _("Give the bots a moment to think again. Then tap “Close the vote”.")
        case 1, "vote" if hand.team == "mafia":
            return _("Vote like an honest citizen. The town will remember whom you spared.")
        case 2, "speech":
            return _first_morning(hand, told)
        case step:
            return _(_BY_DAY[step]) if step in _BY_DAY else ""
