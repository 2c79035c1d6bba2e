"""What is said in the table talk. A bot's sentence states only what `bots.reasons` has found."""

from mafia.rules.state import Statement
from mafia.web.text.language import N_, _

# A person's statement, by its verdict or else its kind.
_PLAIN = {
    "accuse": N_("%(target)s is mafia."),
    "defend": N_("I trust %(target)s."),
    "question": N_("%(target)s, who are you, and whom do you suspect?"),
    "claim": N_("I am %(a_role)s."),
    "mafia": N_("I am %(a_role)s, and %(target)s is mafia."),
    "clean": N_("I am %(a_role)s, and %(target)s is clean."),
}

SENTENCES: dict[str, tuple[str, ...]] = {}


def wording(said: Statement) -> str:
    """The sentence, with its blanks still open. A bot's bare claim is all in its lead."""
    if said.reason:
        wordings = SENTENCES[said.reason]
        return _(wordings[said.wording % len(wordings)])
    return "" if said.lead else _(_PLAIN[said.verdict or said.kind])
