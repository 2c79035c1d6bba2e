"""Clues to each night's killers (§18–20)."""

from itertools import combinations
from random import Random

from msgspec.structs import replace

from mafia.rules.events import EVERYONE, REFEREE, Play
from mafia.rules.night import Action, Night, kills, resolve
from mafia.rules.refusal import require
from mafia.rules.state import Clue, Draft, Player, Seat

ELEMENTS = ("nickname", "name", "avatar", "cover", "signature", "location", "site", "about")

# Automatic clues rest on these questions, each with the answers 0 and 1.
QUESTIONS = ("drink", "hours", "pet", "holiday", "taste", "evening", "season", "timing")
WORDINGS = 3  # lines of story for each answer
CROWD = 3  # how many of the living a pair of clues should still fit


def with_answers(player: Player, rng: Random) -> Player:
    """Chance answers whatever a player has left open, so that everyone can leave a trace."""
    answers = {q: player.answers.get(q, rng.randrange(2)) for q in QUESTIONS}
    return replace(player, answers=answers)


def _plant(night: Night, kill: Action) -> Action | None:
    """At most one false clue, and only on the framer's own team's kill (§18)."""
    plants = (a for a in night.done("plant") if kill.for_team and a.actor.team == kill.actor.team)
    return next(plants, None)


def blanks(night: Night) -> list[Clue]:
    """What the referee has to write: two clues a kill, and the framer's to reword."""
    clues = []
    for kill in kills(night):
        victim = kill.victim.number
        clues += [Clue(victim, kill.actor.number), Clue(victim, kill.actor.number)]
        if plant := _plant(night, kill):
            clues.append(Clue(victim, plant.target.number, planted=True, text=plant.text))
    return clues


def to_be_written(play: Play) -> list[Clue]:
    """The blanks of the night that has closed. It is resolved on a copy, so nothing happens yet."""
    return blanks(resolve(Play(play.game.copy(), play.now, play.rng)))


def check_written(draft: Draft) -> None:
    for clue in draft.clues:
        complete = (clue.text or clue.picture) and clue.element and clue.explanation
        require(complete or clue.planted, "clues_unfinished", 18)
    require(draft.story or not (draft.woven and draft.clues), "story_needed", 19)


def automatic(night: Night) -> list[Clue]:
    rng, living = night.play.rng, night.play.game.living

    def clue(kill: Action, about: Seat, question: str, planted: bool = False) -> Clue:
        wording = night.play.game.nights % WORDINGS  # never last night's again
        line = (question, about.player.answers[question], wording)
        return Clue(kill.victim.number, about.number, planted, element="about", line=line)

    clues = []
    for kill in kills(night):
        truth = kill.actor.player.answers
        pair = _vague_pair(truth, living, rng)
        clues += [clue(kill, kill.actor, question) for question in pair]
        if plant := _plant(night, kill):
            unused = [q for q in QUESTIONS if q not in pair]
            false = [q for q in unused if plant.target.player.answers[q] != truth[q]]
            clues.append(clue(kill, plant.target, rng.choice(false or unused), planted=True))
    return clues


def _vague_pair(truth: dict[str, int], living: list[Seat], rng: Random) -> tuple[str, str]:
    """Two questions whose answers together fit a crowd, or else as many players as any do."""

    def crowd(pair: tuple[str, str]) -> int:
        fits = sum(all(seat.player.answers[q] == truth[q] for q in pair) for seat in living)
        return min(fits, CROWD)

    pairs = list(combinations(QUESTIONS, 2))
    rng.shuffle(pairs)
    return max(pairs, key=crowd)


def publish(play: Play, clues: list[Clue], victim: Seat, woven: bool = False) -> None:
    """True and planted clues are shuffled and look alike. Explanations wait for the end (§40).

    So do the words of clues that are woven into the story, but not their pictures (§19).
    """
    shown = [c for c in clues if c.victim == victim.number and (c.text or c.picture or c.line)]
    play.rng.shuffle(shown)
    for clue in shown:
        if clue.picture or not woven:
            text = "" if woven else clue.text
            play.tell(EVERYONE, "clue", text=text, picture=clue.picture, line=clue.line)
        if woven and clue.text:
            play.tell(REFEREE, "clue_woven", text=clue.text)
        kind = "clue_planted" if clue.planted else "clue_true"
        explained = {"seat": clue.about, "element": clue.element, "text": clue.explanation}
        play.tell(REFEREE, kind, **explained, answered=clue.line and clue.line[:2])
