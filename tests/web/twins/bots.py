"""Games with bots.

A bot may rightly act on what its seat knows. So either the twins differ only in what no bot knows,
or they are compared only up to the first public move that a bot's role may sway.
"""

from mafia.rules import NOBODY, ROLES
from mafia.rules import commands as c
from mafia.rules.state import Statement
from tests.web.twins.script import KNOWN_ROLES, VICTIM, Script
from tests.web.twins.two_days import TwoDays

THINKING_TIME = 12  # seconds in which every bot has had both of its looks at the board


class BotsAmongPeople(TwoDays):
    """The people's secrets differ. The bots know none of them, so they must play just the same."""

    bots = 3

    def roles(self):
        return [*super().roles(), "civilian", "mason", "mason"]


class BotsWithSecrets(Script):
    """Every hidden seat but the first is a bot's, and each has another role in the other twin."""

    hidden_roles = ()

    @property
    def bots(self):
        return len(self.hidden_roles) - 1

    def meet_the_roles(self):
        self.look("dealt")
        if self.settings.wait_for_all:
            for seat in self.people():
                self.do(c.FinishTurn(seat))

    def answer_at_night(self):
        for seat in self.people():
            self.wait(1)
            self.pass_tonight(seat)
        self.look("night")

    def hear_speeches(self):
        while speaker := self.game.speaker:
            if speaker in self.people():
                self.do(c.FinishTurn(speaker))
            self.wait(5)


class BotsAtNight(BotsWithSecrets):
    """Bots play every role for a night. Everyone is immune, so the morning is the same in both.

    The person is the don in one twin, where the bots leave the kill to them, and not in the other.
    After that a bot acts on what it has learned, so only the day's first word is compared:
    whom it names decides who answers, and when.
    """

    hidden_roles = (*sorted(ROLES, key=lambda role: role != "don"), "mason")

    def roles(self):
        roles = self.hidden_roles[::-1] if self.twin else self.hidden_roles
        return [*KNOWN_ROLES, *roles]

    def arrange(self, change, players):
        for member in players:
            member.immune = True

    def moments(self):
        return ["dealt", "night", "morning"]

    def play(self):
        self.meet_the_roles()
        self.answer_at_night()
        self.end_stage_and_stop()
        self.look("morning")
        self.transcript.close_streams()

        self.hear_speeches()
        for seat in self.people():  # until the people have voted, a bot may hold its vote back
            self.do(c.Vote(seat, NOBODY))
        self.wait(THINKING_TIME)
        first = next(event for event in self.events if event.kind == "remark")
        self.transcript.add(
            "everyone", "who speaks first, and when", (first.args["seat"], first.at)
        )

    def end_stage_and_stop(self):
        self.do(c.Advance())
        if last_call := self.game.last_call:
            self.site.wait(last_call - self.site.now)


class BotsByDay(BotsWithSecrets):
    """A game that opens by day, with no bot that knows another's role or may claim its own.

    Each bot then knows no more than a civilian, so all that it says and does must be a civilian's.
    """

    hidden_roles = ("civilian", "don", "commissar", "maniac", "doctor", "jester", "tracker")

    def roles(self):
        """In the second twin, every role has moved three seats along."""
        shift = 3 * self.twin
        return [*KNOWN_ROLES, *self.hidden_roles[shift:], *self.hidden_roles[:shift]]

    def moments(self):
        return ["dealt", "bots have voted", "all have voted", "night"]

    def play(self):
        self.meet_the_roles()
        self.hear_speeches()
        self.wait(THINKING_TIME)
        self.look("bots have voted")
        confession = Statement(VICTIM, NOBODY, kind="claim", role="yakuza")
        self.do(c.Say(VICTIM, confession))  # so that the bots agree on whom to execute
        for seat in self.people():
            self.vote(seat, VICTIM)
            self.wait(2)
        self.wait(THINKING_TIME)
        self.look("all have voted")
        self.end_stage()
        self.hear_speeches()
        assert (self.game.phase, self.game.seat(VICTIM).fate) == ("night", "executed")
        self.answer_at_night()
