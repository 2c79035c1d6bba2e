"""The words of the end: each turning point's sentence, and each award's title and proof."""

from mafia.rules import Event
from mafia.rules.views.awards import Award
from mafia.web.text.language import N_, _, ngettext
from mafia.web.words.story import Narrator

TURNING_POINTS = {
    "blast": N_("%(seat)s killed %(target)s. Then came the blast, and neither saw the morning."),
    "jest": N_("%(target)s wanted the gallows all along, and the town obliged."),
    "lie": N_("%(seat)s posed as the %(role)s and named %(target)s. The bluff worked."),
    "second_vote": N_(
        "The count could not hang %(target)s. But %(seat)s had a secret second vote."
    ),
    "false_note": N_(
        "A note signed “%(role)s” named %(target)s. The town believed it, and was wrong."
    ),
    "escape": N_(
        "The town hanged %(target)s, %(votes)s votes to %(against)s. "
        "The few were right about %(seat)s."
    ),
    "find": N_("%(seat)s had checked %(target)s by night, and knew. The town did the rest."),
    "true_note": N_(
        "A note signed “%(role)s” named %(target)s. The town believed it, and was right."
    ),
    "save": N_("Death came for %(target)s, and %(seat)s sent it away."),
    "shield": N_("The bullet was meant for %(target)s. %(guard)s stepped in front of it."),
    "own_goal": N_("The town hanged one of its own: %(target)s was the %(role)s."),
    "betrayal": N_("%(seat)s voted to hang %(target)s. They were in the same gang."),
    "bullseye": N_("%(seat)s fired into the dark, and hit %(target)s, the %(role)s."),
    "close": N_("The town was split: %(target)s hanged, %(votes)s votes to %(against)s."),
    "held_up": N_("%(seat)s set out to kill %(target)s, and never got there."),
    "loss": N_("%(seat)s paid a visit, and the town woke without %(target)s, the %(role)s."),
    "caught": N_("The town got it right: %(target)s was the %(role)s."),
    "mistake": N_("The town hanged %(target)s, who had been on its side all along."),
}


def turning_point(say: Narrator, point: Event) -> str:
    return say.filled(_(TURNING_POINTS[point.kind]), point)


def award(won: Award) -> tuple[str, str, str]:
    saved = ngettext("Saved %(num)d life", "Saved %(num)d lives", won.count)
    drawing, title, proof = {
        "eye": ("eye", _("Sharpest eye"), _("Guesses that hit the mafia: %(num)d of %(of)d")),
        "lifesaver": ("doctor", _("Lifesaver"), saved),
        "sleuth": ("lens", _("Best detective"), _("Mafia found by checks: %(num)d")),
        "ghost": ("ghost", _("Wisest ghost"), _("Hits from the grave: %(num)d of %(of)d")),
        "poker_face": ("mask", _("Poker face"), _("Not one vote against them at any count")),
    }[won.kind]
    return drawing, title, proof % {"num": won.count, "of": won.of}
