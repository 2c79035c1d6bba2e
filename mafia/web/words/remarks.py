"""What bots say. Each sentence states only the public fact that `bots.remarks` has found."""

from mafia.rules.state import Statement
from mafia.web.text.language import N_, _, ngettext

_REASONS = {
    "note": N_("A note signed “%(role)s” names %(target)s."),
    "clues": N_("%(target)s fits the clues to the death of %(about)s."),
    "spared_killer": N_("%(target)s spared %(about)s, who was a killer."),
    "silenced": N_("%(about)s voted against %(target)s, and was dead by morning."),
    "hounded": N_("%(target)s voted against %(about)s, who was innocent."),
    "voted_me": N_("%(target)s voted against me. I wonder why."),
    "accused_me": N_("%(target)s is accusing me. Why so eager?"),
    "agree": N_("I think %(about)s is right about %(target)s."),
}
_HUNCHES = (
    N_("I have no proof, but I do not trust %(target)s."),
    N_("Something about %(target)s bothers me."),
    N_("My guess is %(target)s."),
    N_("I would keep an eye on %(target)s."),
    N_("Call it a hunch: %(target)s."),
    N_("If I have to name someone, it is %(target)s."),
)


def wording(remark: Statement) -> str:
    """The sentence, with its blanks still open."""
    if remark.kind == "spared" and remark.count == 2:
        return _("%(target)s spared %(about)s twice.")
    if remark.kind == "spared":
        return ngettext(
            "%(target)s spared %(about)s %(num)d time.",
            "%(target)s spared %(about)s %(num)d times.",
            remark.count,
        )
    sentence = _HUNCHES[remark.count] if remark.kind == "hunch" else _REASONS[remark.kind]
    return _(sentence)
