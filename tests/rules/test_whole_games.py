"""Random set-ups, played with random commands of every kind, sensible or not."""

from random import Random
from typing import get_args

from hypothesis import assume, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from benchmarks import baseline
from mafia import rules
from mafia.rules import ABILITIES, EVERYONE, NOBODY, NUDGE, ROLES, Note, Viewer, victory
from mafia.rules import commands as c
from mafia.rules.day import statements
from mafia.rules.roles import TEAMS, TRAITS
from mafia.rules.state import Bookable, Booking, Clue, Draft, Ruling, Statement, StatementKind
from mafia.rules.views.player import legal_moves

STEPS = 80
PRIVATE = (
    c.GiveOrder,
    c.ChooseFirst,
    c.Suspect,
    c.SendNote,
    c.WriteWill,
    c.EnterDeadChat,
    c.Look,
    c.Acknowledge,
)
ONLY_FOR_THE_LIVING = (
    c.GiveOrder,
    c.ChooseFirst,
    c.Vote,
    c.Unvote,
    c.SendNote,
    c.WriteWill,
    c.FinishTurn,
    c.Say,
)


@st.composite
def set_ups(draw):
    one_screen = draw(st.sampled_from([False, False, False, True]))
    referee = not one_screen and draw(st.booleans())
    switches = {n: st.booleans() for n in rules.TABLE.__struct_fields__ if is_switch(n)}
    chosen = st.builds(
        rules.Settings,
        **switches
        | {
            "referee": st.just(referee),
            "one_screen": st.just(one_screen),
            "cover": st.sampled_from([True, one_screen]),
            "reasons": st.sampled_from([False, not one_screen]),
            "deal_length": st.sampled_from([0, 30]),
            "review_notes": st.sampled_from([referee, False]),
            "night_length": st.sampled_from([0, 30, 3600]),
            "day_length": st.sampled_from([0, 30, 3600]),
            "first_phase": st.sampled_from(["night", "day"]),
            "won_by": st.sampled_from(["majority", "most"]),
            "speeches": st.sampled_from([0, 30]),
            "note_batches": st.integers(0, 3),
            "clues": st.sampled_from(["written"] * referee + ["automatic", "off"]),
            "shown_on_death": st.sampled_from(["nothing", "status", "role"]),
            "night_order": st.permutations(ABILITIES).map(tuple),
        },
    )
    if one_screen:
        chosen |= st.just(rules.LIVE)
    abilities = st.sampled_from([a for a in ABILITIES if referee or a != "manual"])
    custom = st.builds(
        rules.Role,
        id=st.just("new"),
        team=st.sampled_from(TEAMS),
        abilities=st.dictionaries(abilities, st.sampled_from([None, 1, 2]), max_size=3),
        traits=st.lists(st.sampled_from(TRAITS), unique=True).map(tuple),
        actions=st.integers(1, 3),
    )
    roles = draw(st.lists(st.sampled_from([*ROLES.values()]) | custom, min_size=5, max_size=12))
    assume(not victory.outcome([victory.side(role.team, n) for n, role in enumerate(roles)]))
    return draw(chosen), roles, Random(draw(st.integers(0, 2**32)))


def is_switch(name):
    return isinstance(getattr(rules.TABLE, name), bool)


def listed_moves(game, seat):
    moves = legal_moves(game, seat)
    for choice in moves.orders:
        for target in [NOBODY, *choice.targets]:
            for performer in {NOBODY, *choice.performers} - ({target} - {NOBODY}):
                yield c.GiveOrder(seat, choice.deed, target, choice.actor or None, performer)
    if first := moves.first_choice:
        yield from (c.ChooseFirst(seat, target) for target in [NOBODY, *first.targets])
    yield from (c.Vote(seat, target, "why", change=True) for target in moves.votes)
    yield from [c.FinishTurn(seat)] * moves.done
    yield from (c.Suspect(seat, target) for target in moves.suspects)
    yield from [c.Unvote(seat)] * (game.is_voting and any(b.voter == seat for b in game.ballots))
    yield from [c.SendNote(seat, Note(game.lineup[0].id, "psst"))] * moves.note
    yield from [c.WriteWill(seat, "farewell")] * moves.will
    if moves.statement:
        others = [each.number for each in game.living if each.number != seat]
        for target, kind in zip(others, ("accuse", "defend", "question"), strict=False):
            yield c.Say(seat, Statement(seat, target, kind=kind))
        for role in rules.view(game).claimable[:1]:
            yield c.Say(seat, Statement(seat, NOBODY, role=role, kind="claim"))
    yield from [c.EnterDeadChat(seat)] * moves.enter_dead_chat
    yield from [c.Look(seat)] * moves.look


def any_commands(game, rng):
    """One of each kind, with seats that may be dead or not exist."""
    pick = rng.choice
    seat, target, other = (rng.randint(0, len(game.seats) + 1) for _ in range(3))
    text, flag, ability = pick(["", "why", "why"]), pick([False, True]), pick([None, *ABILITIES])
    deed = pick([ability, "shoot", "suspect"])
    kind, verdict = pick(get_args(StatementKind)), pick(["", "mafia", "clean"])
    return [
        c.GiveOrder(seat, deed, target, pick([None, other]), pick([NOBODY, other]), text, flag),
        c.ChooseFirst(seat, target),
        c.Suspect(seat, target),
        c.Vote(seat, target, text, flag, pick([False, True])),
        c.Unvote(seat),
        c.Say(seat, Statement(seat, target, role=pick([*ROLES]), kind=kind, verdict=verdict)),
        c.SendNote(seat, Note(pick([*ROLES]), text, target)),
        c.WriteWill(seat, text),
        c.AskToPost(seat or None, pick([EVERYONE, "dead", "team-mafia", f"seat-{other}"]), flag),
        c.EnterDeadChat(seat),
        c.Look(seat),
        c.MoveSeat(seat),
        c.Acknowledge(seat),
        c.Advance(),
        c.FinishTurn(seat),
        c.SkipSpeeches(),
        c.CancelLastCall(),
        any_hand_over(game, rng),
        c.SharePhones(any_phones(game.settings, len(game.seats), rng)),
        c.Pause(),
        c.Resume(),
        c.Extend(pick([-1, 60, 10**7])),
        c.PublishNotes(),
        c.Announce(text),
        c.Penalise(pick(get_args(c.Penalty)), seat, text),
        c.Replace(seat, rules.Player("Zoe"), pick([None, other])),
        c.AnnounceSeatCode(seat),
        c.StrikeVote(seat),
        c.ReviewNote(seat, "edited", text),
        c.SaveDraft(written(game.draft or Draft())),
        c.Correct(pick(get_args(c.Correction)), seat, text, ability),
        c.MakeRuling(
            Ruling(
                pick(["cancel", "redirect", "add", "tell"]), seat, text, deed or "", target, text
            )
        ),
        c.WithdrawRuling(f"order-{seat}-{deed}"),
        c.AwardWin(seat, text, flag),
        c.TellEvening(text),
        c.BookPenalty(
            Booking(pick(get_args(Bookable)), seat, game.days + pick([0, 1, 1, 2])), flag
        ),
        c.MoveDeadline((game.deadline or 0) + pick([-20, 600])),
        c.SetBatches(tuple((game.deadline or 0) - 10 * n for n in range(pick([0, 2])))),
        c.Stop(),
    ]


def any_phones(settings, count, rng):
    """Up to two players' phones and the referee's, with no seat on two of them."""
    free, shared = rng.sample(range(1, count + 1), count), {}
    for referees in [True] * settings.referee + [False, False] * (not settings.one_screen):
        if len(free) > 1 and rng.random() < 0.4:
            seats = [free.pop() for _ in range(rng.randint(2, len(free)))]
            shared[NOBODY if referees else seats[0]] = seats
    return shared


def any_hand_over(game, rng):
    seats = range(len(game.seats) + 2)
    owner = rng.choice([phone.owner for phone in game.phones] * 20 + [*seats])
    waiting = [seat for phone in game.phones for seat in phone.waiting[:1]]
    return c.HandPhone(owner, rng.choice([NOBODY, *waiting, rng.choice(seats)]), rng.random() < 0.2)


def written(draft):
    return Draft(
        clues=[Clue(0, 0, text="hat", element="site", explanation="so")] * len(draft.clues)
    )


class Match:
    """Checks each step of one game as it is played."""

    def __init__(self, settings, roles, rng):
        players = [rules.Player(str(n), immune=rng.random() < 0.2) for n in range(len(roles))]
        players[-1] = replace(players[-1], bot=rng.random() < 0.5)  # a bot brings the table talk
        self.now, self.rng = 1000.0, rng
        shared = any_phones(settings, len(roles), rng)
        self.game, _ = rules.deal(settings, roles, players, self.now, rng, shared)

    def step(self):
        rng = self.rng
        for _ in range(rng.choice([0, 0, 3]) if self.game.phones else 0):
            self.attempt(any_hand_over(self.game, rng))
        game = self.game
        seat, luck = rng.choice(game.seats).number, rng.random()
        if luck < 0.05 and game.is_voting:  # an even split, or ties would be rare
            pair = rng.sample(game.stage.accused or [s.number for s in game.living], 2)
            for n, voter in enumerate(rules.view(game).yet_to_vote):
                self.attempt(c.Vote(voter, pair[n % 2], "why"))
            if self.game.step == game.step and self.game.is_voting:
                self.end_stage()
        elif luck < 0.45:
            listed = list(listed_moves(game, seat))
            for command in rng.sample(listed, min(3, len(listed))):
                rules.apply(game, command, self.now, rng)
            if listed:
                self.do(rng.choice(listed))
        elif luck < 0.65:
            for command in baseline.moves(rules.view(game, Viewer(seat)), [], rng):
                self.do(command)
        elif luck < 0.92:
            commands = any_commands(game, rng)
            self.attempt(rng.choice(commands if rng.random() < 0.1 else commands[:-1]))
        elif luck < 0.96:
            self.wait(rng.choice([1, 20, 4000]))
        else:
            self.end_stage()

    def attempt(self, command):
        stored = rules.dumps(self.game)
        try:
            self.do(command)
        except rules.Refusal:
            assert rules.dumps(self.game) == stored

    def do(self, command):
        game, events = rules.apply(self.game, command, self.now, self.rng)
        if isinstance(command, ONLY_FOR_THE_LIVING):
            assert self.game.seat(command.seat).alive
        if isinstance(command, PRIVATE):
            self.check_that_it_stays_private(command.seat, game, events)
        if isinstance(command, c.HandPhone) and command.to:
            before = self.game.phone_of(command.to).holder
            told = [e.to for e in events if e.kind.startswith("phone_")]
            assert told == [EVERYONE] * (before != command.to)
        if isinstance(command, c.SendNote) and (phone := self.game.phone_of(command.seat)):
            assert command.seat == phone.holder and command.seat in phone.waiting
        if isinstance(command, c.ChooseFirst):
            assert rules.view(game) == rules.view(self.game)
        if not isinstance(command, c.Look):  # it wakes nobody, since a referee would be woken too
            self.check_that_a_changed_view_is_woken(getattr(command, "seat", None), game, events)
        self.take(game, events)

    def check_that_it_stays_private(self, seat, game, events):
        """Outside the team, only the count under cover may move, and who it waits for."""
        own = rules.audiences(game, seat)
        stranger = self.rng.choice(game.seats).number
        theirs = rules.audiences(game, stranger)
        if stranger != seat and not any(a in own for a in theirs if a.startswith("team")):
            before, after = (rules.view(g, Viewer(stranger)) for g in (self.game, game))
            uncounted = {"answered": None, "silent": []}
            counted = before.answered != after.answered
            heard = [NUDGE] * counted
            if after.last_call != before.last_call:  # only the count's last step starts the clock
                assert game.settings.ends_early and counted and after.answered == len(game.living)
                before, heard = replace(before, last_call=after.last_call), [*heard, "last_call"]
            assert replace(before, **uncounted) == replace(after, **uncounted)
            assert [event.kind for event in events if event.to in theirs] == heard

    def check_that_a_changed_view_is_woken(self, seat, game, events):
        seat = seat or self.rng.choice(game.seats).number
        if not {event.to for event in events} & {*rules.audiences(game, seat)}:
            assert rules.view(game, Viewer(seat)) == rules.view(self.game, Viewer(seat))

    def take(self, game, events):
        living = {seat.number for seat in self.game.living}
        for event in events:
            if event.kind == "action":
                assert {event.args["seat"], event.args["target"]} <= living
        living = {seat.number for seat in game.living}
        if game.is_voting:
            assert all({b.voter, b.target} <= {NOBODY, *living} for b in game.ballots)
        assert all((left or 0) >= 0 for seat in game.seats for left in seat.uses.values())
        speakers = [said.speaker for said in game.statements]
        assert all(speakers.count(seat) <= statements.EACH_DAY for seat in speakers)
        assert rules.loads(rules.dumps(game)) == game
        assert (game.phase == "over") == bool(game.outcome)
        decided = victory.outcome([seat.side for seat in game.living])
        assert game.outcome or game.stage.kind == "lastword" or not decided
        self.check_the_stage(game, living)
        self.check_the_phones(game, living)
        rules.view(game, Viewer(host=True))
        self.game = game

    def check_the_stage(self, game, living):
        stage = game.stage
        assert {*stage.speakers, *stage.accused} <= living
        assert bool(stage.speakers) == (stage.kind in ("speech", "defence", "lastword"))
        assert not any("silenced" in game.seat(seat).marks for seat in stage.speakers)
        assert game.phase == "day" or stage.kind in ("deal", "vote")
        if stage.speakers:
            held = stage.kind == "speech" and any(phone.waiting for phone in game.phones)
            assert (game.deadline or held) and game.settings.speeches and not game.last_call
        if stage.kind in ("defence", "runoff"):
            assert len(stage.accused) > 1 and game.settings.won_by == "most"
        if stage.kind == "runoff":
            assert {ballot.target for ballot in game.ballots} <= {*stage.accused}
        if stage.kind in ("deal", "speech") or game.phase != "day":
            assert not game.ballots

    def check_the_phones(self, game, living):
        for phone in game.phones:
            assert phone.waiting == sorted({*phone.waiting} & {*phone.seats} & living)
            assert phone.holder in (NOBODY, *phone.seats)
            assert bool(phone.holder) == bool(phone.until)
            assert phone.owner or not (phone.holder or phone.waiting)
            if phone.owner and not game.outcome:
                between = rules.view(game, Viewer(owner=phone.owner))
                assert replace(between, phone=None) == rules.view(game)

    def wait(self, seconds):
        self.now += seconds
        self.take(*rules.settle(self.game, self.now, self.rng))
        assert (rules.next_due(self.game) or float("inf")) > self.now

    def end_phase(self):
        """With nothing but the host's button and the clock."""
        turn = self.game.turn
        for _ in range(4 * len(self.game.seats)):
            if self.game.turn == turn:
                self.end_stage()
        assert self.game.turn > turn

    def end_stage(self):
        stage = self.game.turn, self.game.step
        if self.game.draft:
            self.do(c.SaveDraft(written(self.game.draft)))
        if self.game.paused_at:
            self.do(c.Resume())
        if end := self.game.last_call or self.game.deadline:
            self.wait(end - self.now)
        else:
            self.do(c.Advance())
        if self.game.last_call:
            self.wait(self.game.last_call - self.now)
        assert (self.game.turn, self.game.step) > stage


@settings(max_examples=100)
@given(set_ups())
def test_any_game_keeps_its_invariants_and_comes_to_an_end(set_up):
    match = Match(*set_up)
    for _ in range(STEPS):
        if not match.game.outcome:
            match.step()
    for _ in range(2 * victory.QUIET_PHASES_TO_DRAW * len(match.game.seats)):
        if not match.game.outcome:
            match.end_phase()
    assert match.game.outcome


def test_the_random_commands_are_of_every_kind():
    game = Match(rules.TABLE, rules.Setup().lineup(5), Random(0)).game
    assert {type(command) for command in any_commands(game, Random(0))} == {
        *c.Command.__subclasses__(),
        *c.SeatCommand.__subclasses__(),
    } - {c.SeatCommand}
