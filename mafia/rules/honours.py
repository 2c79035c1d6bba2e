"""What a finished game's log says about its players: who guessed well, and who died first."""

from collections import Counter
from collections.abc import Iterable

from mafia.rules.events import Event
from mafia.rules.roles import is_mafia
from mafia.rules.settings import Settings
from mafia.rules.views import View


def best_suspecters(view: View, log: Iterable[Event]) -> list[tuple[int, int, int]]:
    """Rank the players outside the mafia by hits less misses, as (seat, hits, guesses).

    A guess is a suspect named at night, or the last vote of a day.
    """
    mafia = {n for n, face in view.faces.items() if face.team and is_mafia(face.team)}
    hits, guesses = Counter[int](), Counter[int]()
    latest = {
        (event.kind, event.turn, seat): event.args["target"]
        for event in log
        if event.kind in ("suspected", "tally")
        for seat in event.args.get("seats") or [event.args["seat"]]
    }
    for (_kind, _turn, seat), target in latest.items():
        if target and seat not in mafia and seat != target:
            guesses[seat] += 1
            hits[seat] += target in mafia
    ranked = sorted(+hits, key=lambda seat: (guesses[seat] - 2 * hits[seat], -hits[seat], seat))
    return [(seat, hits[seat], guesses[seat]) for seat in ranked]


def first_night_victims(log: Iterable[Event]) -> set[int]:
    """The seats that died on the first night."""
    victims = set()
    for event in log:
        if event.kind == "action" and event.number == 1 and event.args["deed"] in ("kill", "shoot"):
            if event.args["fate"] in ("done", "blast"):
                victims.add(event.args.get("guard", event.args["target"]))
            if event.args["fate"] == "blast":
                victims.add(event.args["seat"])
    return victims


def gets_immunity(settings: Settings, *, is_new: bool, was_host: bool, was_victim: bool) -> bool:
    """Immunity is suggested for newcomers, and the last game's host and first victims (§4)."""
    return (is_new or was_host or was_victim) and not settings.no_immunity
