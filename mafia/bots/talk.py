"""What a bot says: a claim, an answer, or its one opinion of the day."""

from msgspec.structs import replace

from mafia.bots import claims, day, reasons
from mafia.bots.mind import Mind
from mafia.rules import NOBODY
from mafia.rules.commands import Command, Say
from mafia.rules.state import Statement

_CURIOSITY = 0.25  # how often a bot opens with a question, if the day has had none, and no claim
_TRUSTS_BELOW = 0.2  # it defends only a player whom it suspects less than this
# After so many statements in a day it stops answering bots, and then people, who could otherwise
# use up the statements that it needs for a claim.
_PATIENCE_WITH_BOTS, _PATIENCE = 2, 6


def speak(mind: Mind) -> list[Command]:
    if not mind.hand.moves.statement:
        return []
    made = sum(said.speaker == mind.hand.number for said in mind.view.statements)
    said = claims.due(mind) or _answer(mind, made) or _opinion(mind, made)
    return [Say(mind.hand.number, each) for each in said]


def _accusation(mind: Mind, lead: Statement | None = None) -> list[Statement]:
    view, me = mind.view, mind.hand.number
    among = [seat for seat in view.accused if seat != me] or [f.number for f in view.living]
    said = reasons.against(mind, day.suspect(mind, among), lead.about if lead else NOBODY)
    if lead and lead.reason == "accused" and lead.about == said.target and said.reason != "retort":
        lead = replace(lead, reason="plea")  # it speaks of its accuser, so not to them
    return [replace(said, lead=lead and mind.worded(lead))]


def _answer(mind: Mind, made: int) -> list[Statement]:
    """Answer one who has questioned or accused this bot. No role tells itself just for asking."""
    view, me, waiting = mind.view, mind.hand.number, {}
    for said in view.statements:
        # A retort or a repetition ends a quarrel between two bots.
        is_heard = said.reason not in ("retort", "as_said") and made < (
            _PATIENCE_WITH_BOTS if view.faces[said.speaker].player.bot else _PATIENCE
        )
        if said.target == me and is_heard and said.kind != "defend" and said.verdict != "clean":
            waiting[said.speaker] = "asked" if said.kind == "question" else "accused"
        elif said.speaker == me and said.lead:
            waiting.pop(said.lead.about, None)
    if not waiting:
        return []
    speaker = min(waiting, key=lambda seat: view.faces[seat].player.bot)
    story = mind.minutes.stories.get(me)
    key = "asked_again" if story and waiting[speaker] == "asked" else waiting[speaker]
    return _accusation(mind, Statement(me, NOBODY, key, speaker, story.role if story else ""))


def _opinion(mind: Mind, made: int) -> list[Statement]:
    view, me = mind.view, mind.hand.number
    if view.stage in ("defence", "lastword"):
        return _accusation(mind, Statement(me, NOBODY, "plea"))
    defended = {said.target for said in view.stances if said.kind == "defend"}
    for accused in (said.target for said in view.stances if said.target not in (me, *defended)):
        defence = next(reasons.in_favour(mind, accused), None)
        is_trusted = mind.suspicion[accused] < _TRUSTS_BELOW and (
            me,
            accused,
        ) not in reasons.accusations(view)
        if defence and is_trusted and not view.faces[accused].fate and made < _PATIENCE_WITH_BOTS:
            return [mind.worded(defence)]
    spoken = {me, *mind.minutes.stories, *(said.speaker for said in view.statements)}
    quiet = [face for face in view.living if face.number not in spoken]
    is_open = all(said.kind not in ("question", "claim") for said in view.statements)
    if not made and quiet and is_open and mind.dice("question").random() < _CURIOSITY:
        asked = min(quiet, key=lambda face: face.player.bot).number
        return [mind.worded(Statement(me, asked, "question", kind="question"))]
    return [] if made else _accusation(mind)
