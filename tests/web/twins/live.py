"""A Live game, in which phases end by themselves and most of what a viewer gets is pushed."""

from mafia.rules import NOBODY, Note
from mafia.rules import commands as c
from mafia.rules.clock import LAST_CALL
from mafia.rules.settings import MINUTE
from tests.web.inspected_site import HTMX
from tests.web.twins.script import FIRST, KNOWN_ROLES, RIVAL, TOWNSPERSON, VICTIM
from tests.web.twins.two_days import MAFIA, TwoDays

EXECUTED = 10  # the dead show their roles, so this seat's is the same in both twins
SHUFFLED = [*MAFIA, "commissar", "doctor", "courtesan"]


class Live(TwoDays):
    """In public: the town executes a player, the mafia kill VICTIM, and then nobody dies.

    The victim goes on to read the dead chat, and so is not one of the viewers.
    """

    def roles(self):
        shift = 2 * self.twin
        return [*KNOWN_ROLES, *SHUFFLED[shift:], *SHUFFLED[:shift], "civilian"]

    def choose_viewers(self):
        return {name: phone for name, phone in super().choose_viewers().items() if name != "victim"}

    def moments(self):
        return ["dealt", "day 1", "last call", "night 1", "day 2", "night 2"]

    def play(self):
        self.notes = [Note(role, f"A note from the {role}") for role in MAFIA]
        self.look("dealt")
        for seat in self.people():
            self.do(c.FinishTurn(seat))
        self.talk()
        self.send_note()
        self.look("day 1")
        self.wait_for_the_notes()
        self.vote_for(EXECUTED)
        self.look("last call")
        self.do(c.Unvote(TOWNSPERSON))
        assert not self.game.last_call
        self.do(c.Vote(TOWNSPERSON, EXECUTED))
        self.sit_out_the_last_call()
        self.sleep(1, VICTIM)
        self.talk()
        self.wait_for_the_notes()
        self.look("day 2")
        self.vote_for(NOBODY)
        self.sit_out_the_last_call()
        self.sleep(2, NOBODY)
        assert {seat.number for seat in self.game.seats if seat.fate} == {VICTIM, EXECUTED}

    def say(self, seat, channel, text):
        """As a page with a stream sends a line. If a viewer sent it, the answer is compared."""
        fields = self.site.stamp(self.home) | {"text": text, "page": self.home}
        address, phone = f"{self.home}/talk/{channel}", self.phones[seat]
        answer = self.site.ask(phone, address, fields, HTMX | {"HX-Pushed": "1"})
        assert answer.status_code == 204
        if seat == RIVAL:
            self.transcript.add_response("rival", f"POST {channel} {text}", answer)

    def talk(self):
        """Public lines and private ones alternate, so a number that they shared would show."""
        for seat in (FIRST, RIVAL, self.public.choice(self.people())):
            self.whisper()
            self.say(seat, "everyone", f"For all to read, {self.public.random()}")
            self.wait(1)

    def whisper(self):
        """The mafia say more in one twin than in the other, and so do the dead."""
        game = self.game
        for _ in range(1 + self.twin):
            mafioso = self.secret.choice(game.members("mafia")).number
            self.say(mafioso, "team-mafia", f"Between us, {self.secret.random()}")
            if not game.seat(EXECUTED).alive:
                self.say(EXECUTED, "dead", f"From beyond, {self.secret.random()}")
        self.say(RIVAL, "team-yakuza", "To myself")

    def send_note(self):
        self.do(c.SendNote(self.choose_author(), self.notes.pop()))

    def wait_for_the_notes(self):
        self.wait(MINUTE)
        self.site.wait(0)

    def vote_for(self, target):
        for seat in self.people():
            self.vote(seat, target)
            self.wait(1)

    def sit_out_the_last_call(self):
        game = self.game
        assert game.last_call and game.last_call < game.deadline
        self.site.wait(LAST_CALL)
        assert self.game.turn == game.turn + 1

    def sleep(self, night, victim):
        """Seats answer in the same order in both twins, and change their minds in secret."""
        roles = self.hidden_players()
        targets = self.choose_targets(night, roles, doomed=(victim,))
        for seat in self.people():
            self.wait(1)
            self.pass_tonight(seat)
        for seat, role in roles.items():
            self.choose_first(seat, targets["don"] if role == "don" else None)
            for wish in (self.secret.choice([FIRST, TOWNSPERSON]), victim):
                self.give(self.orders_of(seat, roles, targets, wish))
        self.whisper()
        if self.notes:
            self.send_note()
        self.look(f"night {night}")
        self.sit_out_the_last_call()


class LiveWithBots(Live):
    """The bots know none of the people's secrets, so they must play just the same."""

    bots = 2

    def roles(self):
        return [*super().roles(), "mason", "mason"]
