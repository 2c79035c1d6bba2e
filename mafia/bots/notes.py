"""A bot's anonymous note, true or forged."""

from mafia.bots import beliefs
from mafia.bots.mind import Mind
from mafia.bots.powers import authority
from mafia.rules import Note
from mafia.rules.commands import Command, SendNote

# The daily chance that a liar forges a note, and the same once a note has accused it.
_FORGERY, _RETORT = 0.15, 0.5
_CONVINCED = 3.0  # a bot has one note, and spends it only on evidence this strong


def note(mind: Mind) -> list[Command]:
    """Perhaps accuse somebody in a note. A role that may be claimed is claimed instead."""
    view, hand, minutes, dice = mind.view, mind.hand, mind.minutes, mind.dice("note")
    if not (hand.moves.note and view.nights):
        return []
    living, whim = mind.strangers(face.number for face in view.living), mind.whims("note", 0.1)
    if mind.lies:
        exposed = any(tip.guilty and tip.about == hand.number for tip in minutes.tips)
        sends = dice.random() < (_RETORT if exposed else _FORGERY)
        roles = [r for r in view.lineup if beliefs.could_sign(view, minutes, r.id, view.turn)]
        framed = max(living, key=lambda seat: mind.suspicion[seat] + whim[seat])
        about = framed if mind.is_killer else hand.number  # a jester wants to be executed
    else:
        about = max(living, key=lambda seat: mind.results.get(seat, 0))
        sends, roles = mind.results.get(about, 0) >= _CONVINCED, [hand.role]
    signed = [
        role.id for role in roles if sends and authority(role) and role.id not in view.claimable
    ]
    return [SendNote(hand.number, Note(dice.choice(signed), about=about))] if signed else []
