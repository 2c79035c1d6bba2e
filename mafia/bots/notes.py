"""A bot's anonymous note: true, forged, or mere gossip."""

from mafia.bots import beliefs
from mafia.bots.mind import Mind
from mafia.bots.powers import authority, is_plain
from mafia.rules import Note
from mafia.rules.commands import Command, SendNote

# The daily chance that a liar forges a note, and the same once a note has accused it.
_FORGERY, _RETORT = 0.15, 0.5
_GOSSIP = 0.08  # the daily chance that a bot of any role signs its suspicion as a plain townsperson
_CONVINCED = 3.0  # a bot has one note, and spends it only on evidence this strong


def note(mind: Mind) -> list[Command]:
    """Perhaps accuse somebody in a note.

    A role that may be claimed is claimed instead: a note that no claim followed would be a forgery.
    Where that leaves no result to send, bots gossip, or every note would be known as a person's.
    """
    view, hand, minutes, dice = mind.view, mind.hand, mind.minutes, mind.dice("note")
    if not (hand.moves.note and view.nights):
        return []
    living, whim = mind.strangers(face.number for face in view.living), mind.whims("note", 0.1)
    suspect = max(living, key=lambda seat: mind.suspicion[seat] + whim[seat])
    signatures = [r for r in view.lineup if authority(r) and r.id not in view.claimable]
    if not signatures:
        about, sends = suspect, dice.random() < _GOSSIP
        signatures = [role for role in view.lineup if is_plain(role)]
    elif mind.lies:
        exposed = any(tip.guilty and tip.about == hand.number for tip in minutes.tips)
        sends = dice.random() < (_RETORT if exposed else _FORGERY)
        about = suspect if mind.is_killer else hand.number  # a jester wants to be executed
    else:
        about = max(living, key=lambda seat: mind.results.get(seat, 0))
        sends = mind.results.get(about, 0) >= _CONVINCED
        signatures = [role for role in signatures if role == hand.role]
    signed = [
        r.id for r in signatures if sends and beliefs.could_sign(view, minutes, r.id, view.turn)
    ]
    return [SendNote(hand.number, Note(dice.choice(signed), about=about))] if signed else []
