"""Two games with one public history and different secrets, and all that their viewers are sent."""

import re
import shutil
from random import Random

from mafia.rules import ABILITIES, NOBODY, Note, notes, phones
from mafia.rules import commands as c
from mafia.rules.clues import ELEMENTS
from mafia.rules.events import is_team
from mafia.rules.state import Clue, Draft, Ruling
from mafia.store import guests, posts, rooms
from mafia.store.animals import ANIMALS
from tests.phones import Party
from tests.web.probes import HTMX, Town, token

ROLES = {"don": 1, "mafioso": 1, "yakuza": 1, "commissar": 1, "doctor": 1, "courtesan": 1}
# The viewers' seats get the same roles in both games: civilians, and the one yakuza.
HOST, CIVILIAN, RIVAL, VICTIM = 1, 2, 3, 4
THEIR_SLOTS, OTHER_SLOTS = [6, 7, 2, 8], [0, 1, 3, 4, 5, 9]
OTHERS = range(5, 11)
CHANNELS = ["everyone", "team-mafia", "team-yakuza", "dead", "seat-2", "seat-5"]
MOMENTS = ("dealt", "night 1", "dawn 1", "day 1", "night 2", "dawn 2", "day 2")
STAGES = ("speech", "defence", "runoff", "lastword")  # of day 1, in a game that has them
OWNER, GUESTS = 5, (CIVILIAN, 6, 7, 8)  # of the shared phone, in a game that has one
BETWEEN, HANDED = "between hand-overs", "handed to a civilian"


class Twins:
    """A lobby, copied so that both games start from the same codes, cookies and ids."""

    def __init__(self, folder, style, **settings):
        self.folder, lobby = folder, Town(folder / "lobby")
        party = Party(lobby, 10, style, ROLES, **settings)
        self.home, self.host, seats = party.home, party.host, [None, *party.players]
        self.viewers = {"civilian": seats[CIVILIAN], "rival": seats[RIVAL], "dead": seats[VICTIM]}
        if party.host in party.players:
            self.viewers["playing host"] = party.host
        self.viewers |= {"spectator": lobby.phone(), "screen": seats[OTHERS[0]]}
        for phone in (self.host, *self.viewers.values()):
            token(phone)
        party.host.get("reminders")  # which makes the server's key for them
        self.played, self.lobby = 0, lobby

    def play(self, public, secret, questions, tamper=None):
        """One game, in which each viewer is asked `questions`. Returns what they were sent."""
        self.played += 1
        town = Town(shutil.copytree(self.lobby.instance, self.folder / str(self.played)))
        if tamper:
            tamper(town)
        return self.game(town, public, secret, questions).play()

    def game(self, *given):
        return Game(self, *given)


class SharedTwins(Twins):
    """The viewer is a phone with five seats, of which only one has the same role in both games."""

    def __init__(self, folder, style, hosting=False, **settings):
        super().__init__(folder, style, **settings)
        self.phone = self.viewers["screen"]
        with self.lobby.changing(self.home) as change:
            places = [None, *rooms.members(change.room.id)]
            for seat in GUESTS:
                guests.move(change, places[seat], places[OWNER])
            if hosting:
                rooms.hand_over(change, places[OWNER])
                self.host = self.phone
        self.viewers = {BETWEEN: self.phone, HANDED: self.phone, "spectator": None}

    def game(self, *given):
        return SharedGame(self, *given)


def every_route(town, home, rng):
    """Every page and form, and more of those where a refusal could tell of a role."""
    for method, rule in town.routes():
        variables = {"seat": rng.sample(OTHERS, 1), "channel": CHANNELS}
        for address in town.addresses(rule, home, **variables):
            for _ in range({f"{home}/order": 8, f"{home}/first-choice": 4}.get(address, 1)):
                yield address, guesses(rng) if method == "POST" else None


def guesses(rng):
    fields = {name: rng.choice(OTHERS) for name in ("target", "seat", "subject")}
    fields |= {name: rng.choice([0, 0, *rng.sample(OTHERS, 1)]) for name in ("actor", "performer")}
    fields |= dict.fromkeys(("text", "reason", "name", "nickname", "code"), "Words")
    return fields | {
        "deed": rng.choice(["", "shoot", "suspect", rng.choice(ABILITIES)]),
        "signature": rng.choice(list(ROLES)),
        "penalty": rng.choice(["warn", "silence", "ground", "remove"]),
        "animal": rng.choice(ANIMALS),
        "number": 1,
        "seconds": 60,
    }


class Game:
    """What everyone sees is drawn from `public`, and what is hidden from `secret`."""

    def __init__(self, twins, town, public, secret, questions):
        self.twins, self.town, self.home = twins, town, twins.home
        self.public, self.secret, self.sent = Random(public), Random(f"secret {secret}"), []
        self.settings = town.look(self.home)[0].setup.settings
        self.agenda = {moment: [] for moment in MOMENTS + STAGES * bool(self.settings.speeches)}
        for address, fields in questions(town, self.home, self.public):
            moments = self.public.sample(list(self.agenda), len(twins.viewers))
            for viewer, moment in zip(twins.viewers, moments, strict=True):
                if viewer != "screen" or "/screen" in address:  # it is signed in, as a player
                    self.agenda[moment].append((viewer, address, fields))

    def play(self):
        town, home, viewers = self.town, self.home, self.twins.viewers
        town.slots = THEIR_SLOTS + self.other_slots()
        assert town.ask(self.twins.host, f"{home}/advance", town.stamp(home)).status_code == 303
        spectator = viewers["spectator"] = town.phone("Spectator").join(home)
        token(spectator)
        self.streams = streams = {
            viewer: town.listen(phone, f"{home}{'/screen' * (viewer == 'screen')}/stream")
            for viewer, phone in viewers.items()
        }
        executed, shot = self.public.sample(OTHERS, 2)
        self.notes = [Note(role, f"A note from the {role}") for role in ROLES][:3]

        self.look("dealt")
        for seat in self.game.seats if self.settings.wait_for_all else ():
            self.do(c.Done(seat.number))
        self.night(1, VICTIM, NOBODY)
        self.day(1, executed)
        self.end_phase()
        self.night(2, NOBODY, shot)
        self.day(2, NOBODY)
        assert {seat.number for seat in self.game.seats if seat.fate} == {VICTIM, executed, shot}
        return self.sent + [(viewer, "stream", heard) for viewer, heard in streams.items()]

    @property
    def game(self):
        return self.town.look(self.home)[1]

    def other_slots(self):
        return self.secret.sample(OTHER_SLOTS, len(OTHER_SLOTS))

    def do(self, *commands):
        self.town.play(self.home, *commands)

    def others(self):
        living = [seat for seat in self.game.living if seat.number in OTHERS]
        return self.secret.sample(living, len(living))

    def look(self, moment):
        """The game's page at every moment, and each other question at one of them."""
        viewers = self.twins.viewers
        pages = [(viewer, self.home + "/screen" * (viewer == "screen"), None) for viewer in viewers]
        self.ask(moment, pages + self.agenda[moment])

    def ask(self, moment, questions):
        stamp, viewers = self.town.stamp(self.home), self.twins.viewers
        for viewer, address, fields in questions:
            headers = self.public.choice([HTMX, HTMX, {}])
            answer = self.town.probe(viewers[viewer], address, fields and fields | stamp, headers)
            assert answer.status_code < 500, address
            question = f"{moment}: {'POST' if fields else 'GET'} {address} {fields} {headers}"
            self.sent.append((viewer, question, self.without_tokens(answer)))

    def without_tokens(self, answer):
        """A form's token, a new cookie, a new room's code and the date are random or the hour's."""
        text = f"{answer.status}\n{answer.headers}{answer.text}".replace(self.home, "/r/ours")
        text = re.sub(r'(?<=name="csrf_token" value=")[^"]+|(?<=/r/)[A-Z2-9]{8}', "", text)
        text = re.sub(r"(?m)(?<=^Set-Cookie: mafia=)[^;]+; Expires=[^;]+|^Date: .*", "", text)
        if answer.request.path == "/recover":  # the spectator is a new person in each game
            text = re.sub(r"\b([A-Z2-9]{4}\W?){4}", "", text)
        return text

    def night(self, number, mafia_victim, rival_victim):
        living, others = [seat.number for seat in self.game.living], self.others()
        # "What else went on" is public, so once roles have died unseen, nothing else goes on.
        restful = self.settings.other_actions and number > 1
        roles = {seat.number: self.game.role(seat).id for seat in others}
        aims = {}
        for seat, role in roles.items():
            allowed = [n for n in living if n not in (seat, mafia_victim, rival_victim)]
            if role == "courtesan":
                allowed = [n for n in allowed if n == CIVILIAN or roles.get(n) == "civilian"]
            aims[role] = NOBODY if restful else self.secret.choice(allowed)
        if not self.settings.cover and (restful or not self.settings.other_actions):
            for role in ("commissar", "doctor", "courtesan"):
                if self.secret.random() < 0.6:
                    aims.pop(role, None)  # they say nothing at all
        saved = aims.get("doctor", NOBODY)
        if not mafia_victim and roles.get(saved) not in ("don", "mafioso"):
            mafia_victim = self.secret.choice([saved, NOBODY])  # nobody dies, for either reason
        deeds = {"commissar": "check", "doctor": "protect", "courtesan": "block", "don": "seek"}
        for seat, role in roles.items():
            orders = [c.Order(seat, deeds[role], aims[role])] if role in deeds.keys() & aims else []
            if role == "mafioso" and "don" in roles.values():  # the don overrules this
                orders.append(c.Order(seat, "shoot", self.secret.choice([NOBODY, RIVAL, HOST])))
            elif role in ("don", "mafioso"):
                orders.append(c.Order(seat, "shoot", mafia_victim))
            elif role == "civilian" and self.settings.cover:
                orders.append(c.Order(seat, "suspect", aims[role]))
            if self.settings.cover and self.secret.random() < 0.6:  # the others skip that list
                trusted = self.secret.choice([NOBODY, *(n for n in living if n != seat)])
                self.do(c.ChooseFirst(seat, aims["don"] if role == "don" else trusted))
            for _ in range(self.secret.randint(1, 2)):
                self.do(*orders)
            self.town.now += 1
        self.do(c.Order(RIVAL, "shoot", rival_victim))
        self.whisper()
        self.look(f"night {number}")
        self.end_phase()
        draft = self.game.draft
        if draft:
            for _ in range(self.secret.randint(1, 3)):
                self.write(draft, f"An unfinished thought, {self.secret.random()}")
            self.whisper()
            told, about = self.secret.sample(sorted(roles), 2)
            rulings = [
                Ruling("add", told, "Whim", "kill", about),
                Ruling("tell", told, "Whim", text="Psst"),
            ]
            self.do(*map(c.Rule, rulings[: self.secret.randint(0, 2)]))
        self.look(f"dawn {number}")
        if draft:
            self.do(c.TakeBack(rulings[0].key))
            self.write(draft, "As published")
            self.end_phase()

    def write(self, draft, text):
        hidden = {"element": self.secret.choice(ELEMENTS), "explanation": str(self.secret.random())}
        clues = [Clue(0, 0, text=f"{text} {n}", **hidden) for n in range(len(draft.clues))]
        self.do(c.SaveDraft(Draft(text, "", clues)))

    def speeches(self, looking):
        """Some speakers finish, and the others run out of time."""
        if looking:
            self.look(self.game.stage.kind)
        while self.game.speaker:
            if self.public.random() < 0.5:
                self.do(c.Done(self.game.speaker))
            else:
                self.end_stage()

    def tie(self, one, other):
        for n, seat in enumerate(self.game.living[:8]):
            self.do(c.Vote(seat.number, (one, other)[n % 2], "I have my doubts"))
        self.end_stage()
        self.speeches(looking=True)
        self.look("runoff")

    def day(self, number, executed):
        self.whisper()
        if self.settings.speeches:
            self.speeches(looking=number == 1)
            if executed:
                self.tie(executed, CIVILIAN)
        for seat in self.game.living:
            if executed or self.public.random() < 0.3:
                self.do(c.Vote(seat.number, executed, "I have my doubts"))
            self.town.now += 1
            if self.notes and self.secret.random() < 0.3:
                self.send_note()
        while self.notes:
            self.send_note()
        if self.settings.thread:
            self.post(CIVILIAN, "everyone", "For all to read")
        if number == 1:
            self.look("day 1")
        self.do(c.PublishNotes())
        if number == 2:
            self.look("day 2")

    def send_note(self):
        author = next(seat.number for seat in self.others() if not seat.note)
        note = self.notes.pop(self.secret.randrange(len(self.notes)))
        self.do(c.SendNote(author, note))
        if self.settings.review_notes and self.secret.random() < 0.5:
            self.do(c.ReviewNote(author, "", "Think again"), c.SendNote(author, note))

    def whisper(self):
        """Talk in the team, to the referee and among the dead, and the dead's guesses."""
        for seat in self.game.seats[OTHERS[0] - 1 :]:
            channels = ["team-mafia"] * 2 * (seat.team == "mafia")
            channels += [f"seat-{seat.number}"] * self.settings.referee
            if not seat.alive:
                self.do(c.Suspect(seat.number, self.secret.choice([HOST, CIVILIAN, RIVAL])))
                if seat.team == "town" and self.settings.dead_chat:
                    self.do(*[c.EnterDeadChat(seat.number)] * (not seat.in_dead_chat))
                    channels.append("dead")
            for channel in channels:
                if self.secret.random() < 0.5:
                    self.post(seat.number, channel, f"Between us, {self.secret.random()}")

    def post(self, seat, channel, text):
        with self.town.changing(self.home) as change:
            posts.add(change, rooms.holder(change.room.id, seat), channel, text)

    def end_phase(self):
        turn = self.game.turn
        self.end_stage()
        if self.game.stage.kind == "lastword":
            self.speeches(looking=True)
        assert self.game.turn == turn + 1

    def end_stage(self):
        if deadline := self.game.deadline:
            self.town.wait(deadline - self.town.now)
        else:
            self.do(c.Advance())
            self.town.wait(15)


class SharedGame(Game):
    """The phone goes round in public, and its other seats write in secret while they hold it."""

    def __init__(self, twins, town, public, secret, questions):
        super().__init__(twins, town, public, secret, questions)
        self.owner_is_mafia = secret % 2
        self.delicate = list(self.delicate_questions()) * (questions is every_route)

    def other_slots(self):
        """The owner and one guest are the mafia in one game, and two other guests in its twin."""
        mafia, town = self.secret.sample(OTHER_SLOTS[:2], 2), self.secret.sample(OTHER_SLOTS[2:], 4)
        return mafia + town if self.owner_is_mafia else town[:2] + mafia + town[2:]

    def delicate_questions(self):
        """Where the owner's own seat would answer, if it were taken for the holder's."""
        for address in ("role", "log", "talk", "talk/team-mafia", "talk/dead", "cards/6"):
            yield address, None
        for address in ("talk/team-mafia", "talk/dead", "talk/everyone", "will"):
            yield address, {"text": "Words"}
        yield "note", {"signature": "don", "text": "Words"}
        yield "order", {"target": HOST}
        yield "order", {"target": HOST, "deed": "shoot", "holder": OWNER}
        yield "first-choice", {"target": 6}
        yield "vote", {"target": HOST, "voter": 7, "reason": "Words", "page": self.home}

    def look(self, moment):
        everywhere = [(self.home, None), *((f"{self.home}/{a}", f) for a, f in self.delicate)]
        for viewer in self.twins.viewers:
            if viewer == HANDED:
                self.hand(CIVILIAN)
                self.whisper()
            asked = everywhere if viewer in (BETWEEN, HANDED) else everywhere[:1]
            agenda = [question for question in self.agenda[moment] if question[0] == viewer]
            self.ask(moment, [(viewer, *question) for question in asked] + agenda)
            if viewer == HANDED:
                self.hand(NOBODY, idle=1)
        if moment != "dealt":
            self.go_round()

    def hand(self, seat, **fields):
        fields |= self.town.stamp(self.home) | {"seat": seat}
        assert self.town.ask(self.twins.phone, f"{self.home}/hand", fields).status_code == 303

    def go_round(self):
        """What the phone hears while another seat holds it is that seat's to know."""
        author = self.secret.choice([OWNER, *GUESTS[1:]]) if len(self.notes) == 3 else None
        heard = [self.streams[BETWEEN], self.streams[HANDED]]
        for seat in self.game.phone_of(OWNER).waiting:
            self.hand(seat)
            lengths = [len(messages) for messages in heard]
            if seat == author:
                self.do(c.SendNote(seat, self.notes.pop()))
            if self.game.seat(seat).team == "mafia":
                self.post(seat, "team-mafia", f"Between us, {self.secret.random()}")
            for messages, length in zip(heard, lengths, strict=True):
                del messages[length:]
            self.hand(NOBODY)

    def send_note(self):
        author = next(seat for seat in self.others() if notes.may_send(self.game, seat))
        self.do(c.SendNote(author.number, self.notes.pop(self.secret.randrange(len(self.notes)))))

    def post(self, seat, channel, text):
        if not is_team(channel) or phones.may_write(self.game, self.game.seat(seat)):
            super().post(seat, channel, text)
