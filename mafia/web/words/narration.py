"""The narrator: a line of `noir` for each moment of a game, chosen from public events alone."""

from collections import Counter
from collections.abc import Iterable, Sequence
from hashlib import sha256
from typing import NamedTuple

from msgspec import convert

from mafia.rules import Event, View
from mafia.rules.events import As, counting
from mafia.rules.state import NO_EXECUTION, Statement
from mafia.web.text import bidi
from mafia.web.text.language import _
from mafia.web.words import noir
from mafia.web.words.story import Narrator

# The moment that a kind of event makes, or for a game's end, a kind of outcome.
_MOMENTS = {
    **dict.fromkeys(counting(As.EVENING) & counting(As.HEADLINE), "spared"),
    **dict.fromkeys(("mafia", "yakuza", "triad"), "gang"),
    **{kind: kind for kind in ("killed", "tie", "executed", "town", "solo", "draw", "stopped")},
    "night_began": "nightfall",
    "day_began": "dawn",
    "nobody_killed": "quiet",
}
# After one of these, the earlier votes are not the latest, or were cast by or against others.
_FORGETS = ("day_began", "runoff", "replaced", "mask_passed", "removed", "corrected_kill")


class Told(NamedTuple):
    event: Event
    text: str
    picture: str


def narrate(view: View, public: Iterable[Event], seed: int, game_number: int) -> list[Told]:
    """The narration so far. There is none where a referee writes the story.

    `game_number` goes up by one with each game in a room, and starts apart in different rooms.
    """
    if view.settings.clues == "written" or (view.settings.referee and view.settings.is_forum):
        return []
    say, used = Narrator(view), Counter[str]()
    told: list[Told] = []
    day: list[Event] = []

    def pick(decks: dict[str, tuple[str, ...]]) -> tuple[str, str]:
        """One of the least used, with its deck. Games take turns to begin with each third of one.

        The seed also drives the bots' secret choices, so only its hash may show.
        """
        *_rank, choice, fact = min(
            (used[each], (n - game_number) % 3, fact == "always", _hash(seed, each), each, fact)
            for fact, deck in decks.items()
            for n, each in enumerate(deck)
        )
        used[choice] += 1
        return choice, fact

    for event in public:
        moment = _MOMENTS.get(event.args.get("outcome", event.kind).partition(":")[0])
        if moment and not (moment == "killed" and _is_corrected(event, day)):
            facts = _facts(event, day, told)
            line, fact = pick({f: deck for f, deck in noir.LINES[moment].items() if facts[f]})
            seats = {"name": event.args.get("seat"), "other": facts[fact]}
            names = {blank: say.name(seat, event.at) for blank, seat in seats.items() if seat}
            text = bidi.fill(
                _(line), names=say.names(event.args.get("seats", ()), event.at), **names
            )
            told.append(Told(event, text, pick({"": noir.PICTURES.get(moment, ("",))})[0]))
        day = [event] if event.kind in _FORGETS else [*day, event]
    return told


def _hash(seed: int, text: str) -> bytes:
    return sha256(f"{seed} {text}".encode()).digest()


def _is_corrected(death: Event, day: Sequence[Event]) -> bool:
    """Whether it is the referee's correction, and not the night's work."""
    return any(e.kind == "corrected_kill" and e.args["seat"] == death.args["seat"] for e in day)


def _facts(event: Event, day: Sequence[Event], told: Sequence[Told]) -> dict[str, int | None]:
    """What everyone saw on the latest day. A fact is true or false, or the seat that it names."""
    seat = event.args.get("seat")
    piles = {e.args["target"]: e.args["seats"] for e in day if e.kind == "tally"}
    others = {target: pile for target, pile in piles.items() if target != seat}
    said = [convert(e.args["why"], Statement) for e in day if e.kind == "remark"]
    stances = {
        s.target: s.kind for s in said if s.speaker == seat and s.kind in ("accuse", "defend")
    }
    mornings = [each.event.kind for each in told if each.event.counts_as(As.MORNING)]
    return {
        "always": True,
        "voted": next((target for target, pile in others.items() if seat in pile), None),
        "accused": next((target for target, kind in stances.items() if kind == "accuse"), None),
        "suspected": any(voter != seat for voter in piles.get(seat, ())),
        "suspect": next((target for target in piles if target != NO_EXECUTION), None),
        "executed": next((e.args["seat"] for e in day if e.kind == "executed"), None),
        "narrowly": len(piles.get(seat, ())) - max(map(len, others.values()), default=0) == 1,
        "by_all": len(piles.get(seat, ())) > 2 and all(pile == [seat] for pile in others.values()),
        "runoff": any(e.kind == "runoff" for e in day),
        "again": mornings[-1:] == ["nobody_killed"],
    }
