"""The requests that viewers make."""

from typing import NamedTuple

from mafia.rules import ABILITIES
from mafia.store.animals import ANIMALS
from mafia.web.gate import DOORS
from mafia.web.visits import Who

HIDDEN_SEATS = range(5, 11)  # these have different roles in the two twins of every pair
CHANNELS = ["everyone", "team-mafia", "team-yakuza", "dead", "seat-2", "seat-5"]
SIGNATURES = ["don", "mafioso", "yakuza", "commissar", "doctor", "courtesan"]
# These forms name other players, so a refusal could tell of a role. Each is tried several times.
TRIES = {"/order": 8, "/first-choice": 4}


class Questions(NamedTuple):
    """The pages and forms in the app's URL map, or those whose addresses have certain endings.

    A sample has one viewer ask each question, and leaves out those that the gate would refuse.
    Otherwise every viewer asks every question.
    """

    endings: tuple = ("",)
    sample: bool = True

    def draw(self, site, home, viewers, rng):
        """Each question is a viewer, an address, and a form's fields or None."""
        for method, rule in site.routes():
            who, _largest = DOORS.get(site.app.view_functions[rule.endpoint], (None, 0))
            seats = rng.sample(HIDDEN_SEATS, 1)
            for address in site.addresses(rule, home, seat=seats, channel=CHANNELS):
                askers = [viewer for viewer in viewers if self.may_ask(viewer, address, who)]
                for _ in range(TRIES.get(address.removeprefix(home), 1)):
                    for viewer in self.some_of(askers, rng):
                        yield viewer, address, random_fields(rng) if method == "POST" else None

    def may_ask(self, viewer, address, who):
        if not address.endswith(self.endings):
            return False
        if viewer == "victim" and address.endswith("/look"):  # it would rightly show every role
            return False
        if viewer == "screen":  # at any other address, its browser is a player with a secret
            return "/screen" in address
        if self.sample and who in (Who.HOST, Who.LEADER, Who.REFEREE):
            return viewer == "playing host" and who is not Who.REFEREE
        return not self.sample or viewer != "spectator" or who in (Who.ANYONE, Who.MEMBER)

    def some_of(self, choices, rng):
        return [rng.choice(choices)] if self.sample and choices else choices


def random_fields(rng):
    """Enough fields to get any form past its validation, aimed at players with secrets."""
    fields = {name: rng.choice(HIDDEN_SEATS) for name in ("target", "seat", "subject")}
    for name in ("actor", "performer"):
        fields[name] = rng.choice([0, 0, rng.choice(HIDDEN_SEATS)])
    fields |= dict.fromkeys(("text", "reason", "name", "nickname", "code"), "Words")
    return fields | {
        "deed": rng.choice(["", "shoot", "suspect", rng.choice(ABILITIES)]),
        "signature": rng.choice(SIGNATURES),
        "penalty": rng.choice(["warn", "silence", "ground", "remove"]),
        "animal": rng.choice(ANIMALS),
        "number": 1,
        "seconds": 60,
    }
