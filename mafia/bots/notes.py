"""A bot's anonymous note, true or forged."""

from mafia.bots import beliefs
from mafia.bots.mind import Mind
from mafia.bots.powers import authority, is_plain
from mafia.rules import Note
from mafia.rules.commands import Command, SendNote

# The daily chance of sending a note: as a civilian, as a killer, and as a killer accused in one.
_GOSSIP, _FORGERY, _RETORT = 0.08, 0.15, 0.5
_FEW = 5  # with this few alive, a note may be used to say that somebody is innocent
_ALIBI = 0.4  # how often a forged note then says so of a killer
_CONVINCED = 3.0  # a bot has one note, and spends it only on evidence this strong


def note(mind: Mind) -> list[Command]:
    """Perhaps send a note. A role that may be claimed is claimed instead, and signs none."""
    if not (mind.hand.moves.note and mind.view.nights):
        return []
    written = _forgery(mind) if mind.is_killer or "jest" in mind.hand.role.traits else _report(mind)
    is_needed = written and written.signature not in mind.view.claimable
    return [SendNote(mind.hand.number, written)] if written and is_needed else []


def _report(mind: Mind) -> Note | None:
    view, role = mind.view, mind.hand.role
    living = mind.strangers(face.number for face in view.living)
    if not authority(role):
        gossips = is_plain(role) and mind.dice("note").random() < _GOSSIP
        return Note(role.id, about=max(living, key=mind.suspicion.__getitem__)) if gossips else None
    results = {seat: mind.results.get(seat, 0) for seat in living}
    guiltiest = max(results, key=results.__getitem__)
    cleanest = min(results, key=results.__getitem__)
    if results[guiltiest] >= _CONVINCED:
        return Note(role.id, about=guiltiest)
    # A note that only clears somebody is kept until there may be no later chance to send one.
    if results[cleanest] <= -_CONVINCED and len(view.living) <= _FEW:
        return Note(role.id, about=cleanest, verdict="clean")
    return None


def _forgery(mind: Mind) -> Note | None:
    """A false note. Killers imitate every kind that the town sends, and a jester accuses itself."""
    view, minutes, dice = mind.view, mind.minutes, mind.dice("note")
    roles = [role for role in view.lineup if beliefs.could_sign(view, minutes, role.id, view.turn)]
    exposed = any(c.guilty and c.about == mind.hand.number for c in minutes.tips)
    if dice.random() < (_RETORT if exposed else _FORGERY):
        signatures = [role for role in roles if authority(role)]
    else:
        signatures = [role for role in roles if is_plain(role)] * (dice.random() < _GOSSIP)
    if not signatures:
        return None
    role, living = dice.choice(signatures), [face.number for face in view.living]
    if not mind.is_killer:
        return Note(role.id, about=mind.hand.number)
    if authority(role) and len(living) <= _FEW and dice.random() < _ALIBI:
        friend = dice.choice([seat for seat in living if seat in mind.friends])
        return Note(role.id, about=friend, verdict="clean")
    whim = mind.whims("note", 0.1)
    framed = max(mind.strangers(living), key=lambda seat: mind.suspicion[seat] + whim[seat])
    return Note(role.id, about=framed)
