"""The steps that every twin needs: dealing, moving the game on, and letting the viewers look."""

from collections import Counter
from random import Random

from mafia.rules import NOBODY, Setup
from mafia.rules import commands as c
from mafia.rules.clock import LAST_CALL
from mafia.rules.setup.lineup import stock_cast
from mafia.store import games, log, members, posts, rooms, sign_ups
from mafia.web.words import aliases
from tests.phones import NAMES
from tests.web.inspected_site import HTMX
from tests.web.twins.transcript import Transcript

# The first four seats have the same roles in both twins. Seat 1 is the host's, unless they referee.
FIRST, TOWNSPERSON, RIVAL, VICTIM = 1, 2, 3, 4
KNOWN_ROLES = ["civilian", "civilian", "yakuza", "civilian"]
FIRST_HIDDEN = 5

# A page is asked for whole, or by htmx, or by htmx with a hash on each of its parts.
WAYS_TO_ASK = [{}, HTMX, HTMX | {"HX-Parts": ""}]


class Script:
    """One twin. A subclass gives it `roles()` in seat order, `moments()` and `play()`.

    Whatever everyone sees is drawn from `self.public`, which runs alike in both twins. Whatever is
    hidden is drawn from `self.secret`, or depends on `self.twin`, which is 0 or 1.
    """

    bots = 0  # how many of the last seats are bots
    own_roles = ()  # roles that the host has composed

    def __init__(self, both, settings, questions, seed, twin):
        self.site, self.home, self.person_ids = both.sites[twin], both.home, both.person_ids
        self.host, self.spectator = both.phones[0], both.spectator
        self.phones = dict(enumerate(both.phones[settings.referee :], 1))  # by seat
        self.settings, self.questions, self.twin = settings, questions, twin
        self.public, self.secret = Random(seed), Random(f"secret {seed} {twin}")
        self.transcript = Transcript(self.site, self.home)

    # Beginning and ending

    def run(self):
        """Play the game, and return all that its viewers were sent."""
        self.deal()
        self.viewers = self.choose_viewers()
        for viewer, phone in self.viewers.items():
            self.transcript.listen(viewer, phone, self.page_of(viewer))
        self.agenda = self.share_out_questions()
        self.play()
        assert not self.agenda, "the script has skipped a moment"
        self.transcript.close_streams()
        return self.transcript.entries

    def deal(self):
        roles = self.roles()
        setup = Setup(self.settings, [*stock_cast(), *self.own_roles], dict(Counter(roles)))
        with self.site.changing(self.home) as change:
            games.redesign(change, setup)
            self.gather(change, players=len(roles) - self.bots)
            self.arrange(change, sign_ups.players(change.room, change.members))
        self.site.slots = slots_for(roles, setup.lineup(len(roles)))
        dealing = self.site.ask(self.host, f"{self.home}/advance", self.site.stamp(self.home))
        assert dealing.status_code == 303
        with self.site.changing(self.home) as change:
            members.join(change, rooms.person(self.person_ids[-1]), "Spectator")

    def gather(self, change, players):
        """Let people join the host, and then the bots. Only the first ten people have phones."""
        with_phones = dict(enumerate(self.person_ids[:-1]))
        for n in range(1, players + self.settings.referee):
            members.join(change, rooms.person(with_phones.get(n)), NAMES[n])
        self.phones = {seat: phone for seat, phone in self.phones.items() if seat <= players}
        if self.bots:
            members.add_bots(change, self.bots, aliases.bot_names())

    def arrange(self, change, players):
        """A subclass may change the lobby here. `players` are its members, in seat order."""

    def choose_viewers(self):
        viewers = {} if self.settings.referee else {"playing host": self.host}
        return viewers | {
            "townsperson": self.phones[TOWNSPERSON],
            "rival": self.phones[RIVAL],
            "victim": self.phones[VICTIM],
            "spectator": self.spectator,
            "screen": self.phones[FIRST_HIDDEN],  # its browser is signed in to a secret role
        }

    def share_out_questions(self):
        """For each moment of the game, who asks what."""
        agenda = {moment: [] for moment in self.moments()}
        for question in self.questions.draw(self.site, self.home, self.viewers, self.public):
            agenda[self.public.choice(list(agenda))].append(question)
        # The log holds the whole game, so at the end it shows any event that was told to too many.
        readers = [viewer for viewer in self.viewers if viewer != "screen"]
        agenda[self.moments()[-1]] += [(reader, f"{self.home}/log", None) for reader in readers]
        return agenda

    # What the viewers see

    def page_of(self, viewer):
        return f"{self.home}/screen" if viewer == "screen" else self.home

    def look(self, moment):
        """Every viewer opens their page, and asks the questions that fall to this moment."""
        self.let_an_insider_look()
        pages = [(viewer, self.page_of(viewer), None) for viewer in self.viewers]
        self.ask(moment, pages + self.agenda.pop(moment))

    def let_an_insider_look(self):
        """Someone who knows secrets loads a page first, to catch a cache that would keep them."""
        self.wait(0)
        game = self.game
        hidden = [game.seat(number) for number in self.phones if number >= FIRST_HIDDEN]
        mafioso = max(hidden, key=lambda seat: seat.team == "mafia")  # if one has a phone
        insider = self.host if self.settings.referee else self.phones[mafioso.number]
        assert self.site.ask(insider, self.home).status_code == 200

    def ask(self, moment, questions):
        """Whatever a question writes is rolled back."""
        stamp = self.site.stamp(self.home)
        for viewer, address, fields in questions:
            phone, headers = self.viewers[viewer], self.public.choice(WAYS_TO_ASK)
            answer = self.site.probe(phone, address, fields and fields | stamp, headers)
            question = f"{moment}: {'POST' if fields else 'GET'} {address} {fields} {headers}"
            self.transcript.add_response(viewer, question, answer)

    def rival_sends(self, form, target, **fields):
        """The rival's moves go through the app as a browser's do, and are answered with a page."""
        fields |= self.site.stamp(self.home) | {"target": target or "nobody", "page": self.home}
        answer = self.site.ask(self.phones[RIVAL], f"{self.home}/{form}", fields, HTMX)
        assert answer.status_code == 200
        self.transcript.add_response("rival", f"POST {form} {fields}", answer)

    # What the players do

    @property
    def game(self):
        return self.site.look(self.home)[1]

    @property
    def events(self):
        """The whole log, secrets and all."""
        with self.site.app.app_context():
            return log.whole(self.row().id)

    def row(self):
        with self.site.app.app_context():
            return rooms.find(self.home.removeprefix("/r/"), None)[1]

    def people(self):
        return [seat.number for seat in self.game.living if not seat.player.bot]

    def do(self, *commands):
        self.site.play(self.home, *commands)

    def post(self, seat, channel, text):
        with self.site.app.test_request_context(), self.site.changing(self.home) as change:
            posts.add(change, members.holder(change, seat), channel, text)

    def vote(self, seat, target):
        if seat == RIVAL:
            self.rival_sends("vote", target, reason="I have my doubts")
        else:
            self.do(c.Vote(seat, target, "I have my doubts"))

    def pass_tonight(self, seat):
        if seat == RIVAL:
            self.rival_sends("order", NOBODY)
        else:
            self.do(c.GiveOrder(seat, None))

    def wait(self, seconds):
        """The bots move at the very times that they ask for, so any change of pace shows."""
        end = self.site.now + seconds
        while self.bots and (due := self.row().bots_due) and due <= end:
            self.site.wait(max(0, due - self.site.now))
        self.site.now = end

    def end_stage(self):
        """Let its clock run out or, if it has none, press the button and sit out the last call."""
        if deadline := self.game.deadline:
            self.site.wait(deadline - self.site.now)
        else:
            self.do(c.Advance())
            self.site.wait(LAST_CALL)


def slots_for(roles, lineup):
    """The draw that deals these roles: for each seat, the place of its role in the line-up."""
    slots = []
    for role in roles:
        slots.append(next(n for n, each in enumerate(lineup) if each.id == role and n not in slots))
    return slots
