"""The order of a game: the deal, then nights and days in turn, until one side has won."""

from collections.abc import Mapping, Sequence
from math import inf
from random import Random

from msgspec.structs import replace

from mafia.rules import clock, deaths, phones, victory
from mafia.rules.commands import Vote
from mafia.rules.day import notes, stages, voting
from mafia.rules.events import EVERYONE, Event, Play
from mafia.rules.hosting import penalties
from mafia.rules.morning import clues, report
from mafia.rules.night import orders, resolution
from mafia.rules.refusal import require
from mafia.rules.roles import Role
from mafia.rules.settings import Settings
from mafia.rules.setup import lineup
from mafia.rules.state import Draft, Game, Phase, Phone, Player, Seat, Stage


def deal(
    settings: Settings,
    roles: Sequence[Role],
    players: Sequence[Player],
    now: float,
    rng: Random,
    shared: Mapping[int, list[int]] | None = None,
    first_role: str | None = None,
) -> tuple[Game, list[Event]]:
    """Seat the players in the order given, and deal the roles at random (§37).

    `shared` lists the seats on each shared phone, keyed by its owner's seat. `first_role` gives
    seat 1 a chosen role, and is allowed only in practice, where all the others are bots.
    """
    lineup.check(settings, roles, len(players))
    if settings.clues == "automatic":
        players = [clues.with_answers(player, rng) for player in players]
    slots = list(range(len(roles)))
    rng.shuffle(slots)
    if first_role:
        require(all(player.bot for player in players[1:]), "people_still_play", 37)
        held = require([n for n in slots if roles[n].id == first_role], "no_such_role")
        other = slots.index(min(held))
        slots[0], slots[other] = slots[other], slots[0]
    seats = [
        Seat(number, player, slot, roles[slot].team, slot, dict(roles[slot].abilities))
        for number, (player, slot) in enumerate(zip(players, slots, strict=True), 1)
    ]
    game = Game(
        settings=settings,
        lineup=list(roles),
        seats=seats,
        phase=settings.first_phase,
        phones=[Phone(owner, sorted(numbers)) for owner, numbers in (shared or {}).items()],
    )
    play = Play(game, now, rng)
    _enter(play, settings.first_phase)
    if settings.wait_for_all:
        stages.wait_for_all(play)
    else:
        _open(play)
    return game, play.events


def advance(play: Play) -> None:
    """End the present stage or phase, as the host's button does.

    A playing host cannot see who is still deciding, so unless all have, a countdown runs first.
    """
    game = play.game
    require(not game.last_call, "last_call_running")
    require(not clock.dawn_must_wait(game), "no_early_dawn", 33)
    if game.is_dealing:
        _open(play)
    elif game.speaker:
        go_on(play, stages.next_speaker(play))
    elif game.draft:
        clues.check_written(game.draft)
        _morning(play, game.draft)
    elif game.settings.referee or _everyone_has_answered(game):
        close(play, charged=game.deadline is None)
    else:
        clock.call_last(play)


def vote(play: Play, command: Vote) -> None:
    """Cast a vote. In the endgame, the first majority also closes the day (§33)."""
    if voting.cast(play, command):
        close(play, charged=False, only=command.target)


def _everyone_has_answered(game: Game) -> bool:
    if game.phase == "day":
        return not voting.yet_to_vote(game)
    if all(seat.player.bot for seat in game.living):  # bots answer as soon as the night begins
        return True
    counted = all("answered" in seat.marks for seat in game.living)
    return game.counts_answers and counted and not game.asked_again


def _can_end_early(game: Game) -> bool:
    """Whether the last answer is in. Bots left alone need no countdown: they press the button."""
    has_people = not all(seat.player.bot for seat in game.living)
    is_open = game.is_voting or (game.phase == "night" and not game.is_dealing)
    may_end = has_people and is_open and not (game.paused_at or clock.dawn_must_wait(game))
    return game.settings.ends_early and may_end and _everyone_has_answered(game)


def follow_answers(play: Play, before: Game) -> None:
    """Start the last call when the last answer comes, and cancel it when one is withdrawn.

    A changed answer does neither, so the clock never shows that somebody has acted in secret.
    """
    was_ready, is_ready = _can_end_early(before), _can_end_early(play.game)
    if is_ready and not (was_ready or play.game.last_call):
        clock.call_last(play)
    elif was_ready and not is_ready and play.game.last_call:
        clock.cancel_last_call(play)


def settle(play: Play) -> None:
    """Do whatever is overdue. A new phase starts from now, so an outage ends at most one."""
    game, end = play.game, clock.ends_at(play.game)
    phones.settle(play)
    notes.publish_due(play)
    if end and end <= play.now and game.is_dealing:
        _open(play)
    elif end and end <= play.now and game.speaker:
        go_on(play, stages.next_speaker(play))
    elif end and end <= play.now:
        in_full = game.deadline in (None, end) and end >= (game.promised or end)
        close(play, charged=in_full and play.now - end <= clock.OUTAGE)
    elif game.reminder and game.reminder <= play.now and not game.paused_at:
        game.reminder = None
        play.tell(EVERYONE, "host_is_late" if game.phase == "dawn" else "deadline_nears")


def close(play: Play, charged: bool, only: int | None = None) -> None:
    """End the night or a vote. Missed duties are `charged` only if it ran its full time (§32)."""
    game = play.game
    if game.stage.kind != "runoff":  # duties were already counted at the day's first vote
        penalties.track_duties(play, charged)
        if charged and game.is_voting and game.settings.self_votes:
            voting.charge_misses(play)
    if game.phase == "day":
        go_on(play, stages.close_vote(play, only))
    elif game.settings.clues == "written":
        # The real game keeps its orders unresolved, so no view can show the night's outcome early.
        game.draft = Draft(clues=clues.blanks(play))
        _enter(play, "dawn")
        game.reminder = play.now + clock.HOST_IS_LATE
        play.tell(EVERYONE, "dawn_began")
    else:
        _morning(play, Draft())


def go_on(play: Play, day_is_over: bool) -> None:
    """Begin the night if the day is over, or the game if everyone has now seen their role."""
    game = play.game
    if day_is_over:
        orders.log_suspects(play)
        _count_quiet_phases(game)
        if not _judge(play):
            _enter(play, "night")
            _open(play)
    elif game.is_dealing and not stages.unready(game):
        _open(play)


def review(play: Play) -> None:
    """Go on after a change to who plays, or to who holds a phone.

    A last word is heard out before any win.
    """
    if play.game.stage.kind == "lastword" or not _judge(play):
        go_on(play, stages.review(play))
        stages.start_held_clock(play)
        notes.publish_due(play)


def _morning(play: Play, draft: Draft) -> None:
    """Resolve the night, report it, and open the day unless the game is decided."""
    living = play.game.living
    orders.log_suspects(play)
    tonight = resolution.resolve(play)
    _enter(play, "day")
    report.report(tonight, draft, [seat for seat in living if not seat.alive])
    _count_quiet_phases(play.game)
    if not _judge(play):
        _open(play)


def rehearse(game: Game) -> list[Event]:
    """Preview the events of the night and morning on a copy, leaving out times and notes."""
    play = Play(game.copy(), 0, Random(0))
    _morning(play, game.draft or Draft())
    told = (e for e in play.events if "time" not in e.args and e.kind != "note")
    return [replace(event, at=inf) for event in told]  # it lies ahead of every replacement


def _enter(play: Play, phase: Phase) -> None:
    """Switch to a phase, and clear what belonged to the last one."""
    game = play.game
    game.phase, game.turn = phase, game.turn + 1
    game.nights += phase == "night"
    game.days += phase == "day"
    game.deadline = game.promised = game.last_call = game.paused_at = game.reminder = None
    game.batches, game.ballots, game.remarks, game.asked_again = [], [], [], False
    game.stage, game.step, game.counted = Stage(), 0, {}
    phones.begin_phase(game)
    if phase != "dawn":
        game.draft = None
        for seat in game.seats:
            seat.marks.clear()


def _open(play: Play) -> None:
    """Open the present night or day: start its clock, and make the announcements of §39."""
    game, settings = play.game, play.game.settings
    if game.phase == "night":
        phones.begin_phase(game)  # again, because the phones may have gone round for the deal
        stages.open_night(play)
        penalties.impose_booked(play)
    else:
        play.tell(EVERYONE, "living", seats=[seat.number for seat in game.living])
        if dead := [seat.number for seat in game.seats if not seat.alive]:
            play.tell(EVERYONE, "dead", seats=dead)
        play.tell(EVERYONE, "day_began", needed=voting.needed(game))
        penalties.impose_booked(play)
        stages.open_day(play)
        game.batches = notes.schedule(settings, play.now)  # last, or a paused deal would delay them
    if game.batches and game.batches[0] > play.now:
        play.tell(EVERYONE, "first_notes", time=game.batches[0])
    settle(play)


def _count_quiet_phases(game: Game) -> None:
    """Count a night or a day that has ended. Too many in a row without a death are a draw."""
    game.quiet_phases = 0 if game.had_death else game.quiet_phases + 1
    game.had_death = False


def _judge(play: Play) -> bool:
    """End the game if it is decided, and return whether it was."""
    sides = [seat.side for seat in play.game.living]
    if outcome := victory.outcome(sides, play.game.quiet_phases):
        finish(play, outcome)
    else:
        deaths.pass_on_checks(play)
    return outcome is not None


def finish(play: Play, outcome: str) -> None:
    """End the game. Orders and notes that were still waiting go into the final log (§40)."""
    orders.log_suspects(play)
    resolution.abandon(play)
    _enter(play, "over")
    play.game.outcome = outcome
    play.tell(EVERYONE, "game_over", outcome=outcome)
    notes.log_the_rest(play)
