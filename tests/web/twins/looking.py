"""Twins in which a dead player looks at every role, or does not."""

from mafia.rules import commands as c
from tests.web.twins.live import EXECUTED, Live
from tests.web.twins.script import VICTIM
from tests.web.twins.two_days import TwoDays


class Looking:
    """In one twin only, `ghost` looks as soon as they are dead, and so is not one of the viewers.

    Every other secret is the same in both, so that a referee can be a viewer too.
    """

    def __init__(self, both, settings, questions, seed, twin):
        super().__init__(both, settings, questions, seed, twin)
        self.looks, self.twin = twin, 0
        self.secret.seed(seed)

    def choose_viewers(self):
        referee = {"referee": self.host} if self.settings.referee else {}
        viewers = super().choose_viewers() | referee
        return {name: phone for name, phone in viewers.items() if phone is not self.ghosts_phone}

    @property
    def ghosts_phone(self):
        return self.phones[self.ghost]

    def look(self, moment):
        seat = self.game.seat(self.ghost)
        if self.looks and seat.has_died and not seat.has_looked:
            stamp = self.site.stamp(self.home)
            assert self.site.ask(self.ghosts_phone, f"{self.home}/look", stamp).status_code == 303
        super().look(moment)

    def play(self):
        super().play()
        assert self.game.seat(self.ghost).has_looked == self.looks
        self.do(c.Stop())
        pages = (self.home, f"{self.home}/games/1", f"{self.home}/games/1/log.md")
        self.ask("the end", [("townsperson", page, None) for page in pages])


class VictimLooks(Looking, TwoDays):
    ghost = VICTIM


class ExecutedLooksInLive(Looking, Live):
    """The victim, who shares the dead chat with the one who looks, is a viewer."""

    ghost = EXECUTED

    def choose_viewers(self):
        return super().choose_viewers() | {"victim": self.phones[VICTIM]}
