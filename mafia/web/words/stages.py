"""Words for a day's stages: how the vote is won, how it stands, and what the button does next."""

from mafia.rules import View
from mafia.rules.state import NO_EXECUTION
from mafia.web.text import bidi
from mafia.web.text.language import N_, _, ngettext

_ENDS = {
    "deal": N_("Start the game"),
    "night": N_("End the night"),
    "dawn": N_("Open the day"),
    "speech": N_("Open the vote"),
    "vote": N_("Close the vote"),
    "defence": N_("Open the run-off"),
    "runoff": N_("Close the run-off"),
    "lastword": N_("Carry out the sentence"),
    "over": N_("Play again"),
}


def next_step(view: View) -> str:
    """The label of the host's button."""
    return _("Next speaker") if len(view.speakers) > 1 else _(_ENDS[view.stage or view.phase])


def way_to_win(needed: int | None) -> str:
    if needed is None:
        return _("Whoever gets the most votes is executed")
    return ngettext("%(num)d vote executes", "%(num)d votes execute", needed) % {"num": needed}


def state_of_the_vote(view: View) -> str:
    """The shared screen's headline. It uses the public board, so it ignores second votes."""
    ahead, pile = next(iter(view.board.items()), (NO_EXECUTION, []))
    names = bidi.join(", ", (bidi.name(view.faces[n].player.name) for n in view.leading if n))
    if len(view.leading) > 1:
        return bidi.fill(_("Tied: %(names)s"), names=names)
    if names:
        return bidi.fill(_("Facing execution: %(names)s"), names=names)
    if view.leading:
        return _("The town leans to no execution")
    if ahead and len(pile) + 1 == view.needed:
        name = view.faces[ahead].player.name
        return bidi.fill(_("One more vote executes %(name)s"), name=name)
    return _("Who is guilty?")
