"""The two functions that change a running game: `apply` and `settle`."""

from collections.abc import Callable
from random import Random
from typing import Any

from mafia.rules import clock, looking, phases, phones
from mafia.rules import commands as c
from mafia.rules.day import chats, notes, stages, statements, voting
from mafia.rules.events import EVERYONE, NUDGE, Event, Play
from mafia.rules.hosting import corrections, penalties, replacements
from mafia.rules.morning import report, rulings
from mafia.rules.night import orders
from mafia.rules.refusal import require
from mafia.rules.state import Game

_Rules = dict[type[c.Command], Callable[[Play, Any], None]]

# The rule that carries out each command. The first group needs a game with a referee.
_FOR_A_REFEREE: _Rules = {
    c.StrikeVote: lambda play, cmd: voting.strike(play, play.game.seat(cmd.seat)),
    c.ReviewNote: notes.review,
    c.SaveDraft: report.save_draft,
    c.Correct: corrections.correct,
    c.MakeRuling: rulings.rule,
    c.WithdrawRuling: rulings.withdraw,
    c.AwardWin: corrections.award_win,
    c.TellEvening: report.tell_evening,
    c.BookPenalty: penalties.book,
    c.MoveDeadline: lambda play, cmd: clock.move_deadline(play, cmd.time),
    c.SetBatches: lambda play, cmd: notes.reschedule(play, cmd.times),
}
_RULES: _Rules = _FOR_A_REFEREE | {
    # A player's commands
    c.GiveOrder: orders.give,
    c.ChooseFirst: orders.choose_first,
    c.Suspect: orders.suspect,
    c.Vote: phases.vote,
    c.Unvote: lambda play, cmd: voting.withdraw(play, play.game.seat(cmd.seat)),
    c.Say: statements.say,
    c.SendNote: notes.send,
    c.WriteWill: notes.write_will,
    c.AskToPost: chats.ask_to_post,
    c.EnterDeadChat: chats.enter_dead_chat,
    c.Look: looking.look,
    c.MoveSeat: lambda play, cmd: play.game.seat(cmd.seat).move(),
    c.Acknowledge: lambda play, cmd: corrections.acknowledge(play.game.seat(cmd.seat)),
    c.FinishTurn: lambda play, cmd: phases.go_on(play, stages.finish_turn(play, cmd)),
    c.HandPhone: phones.hand,
    c.SharePhones: lambda play, cmd: phones.share(play, cmd.phones),
    # The host's commands
    c.Advance: lambda play, _: phases.advance(play),
    c.SkipSpeeches: lambda play, _: stages.skip(play),
    c.CancelLastCall: lambda play, _: clock.cancel_last_call(play),
    c.Pause: lambda play, _: clock.pause(play),
    c.Resume: lambda play, _: clock.resume(play),
    c.Extend: lambda play, cmd: clock.extend(play, cmd.seconds),
    c.PublishNotes: lambda play, _: notes.publish_now(play),
    c.Announce: lambda play, cmd: play.tell(EVERYONE, "announcement", text=cmd.text),
    c.Penalise: penalties.impose,
    c.Replace: replacements.replace_player,
    c.AnnounceSeatCode: lambda play, cmd: play.tell(EVERYONE, "reseated", seat=cmd.seat),
    c.Stop: lambda play, _: phases.finish(play, "stopped"),
}
# After these the game may be decided, or no longer be waiting for somebody.
_REVIEWED = (c.Penalise, c.Correct, c.Replace, c.HandPhone, c.SharePhones)
_AFTER_THE_END = (c.AskToPost, c.AnnounceSeatCode, c.AwardWin, c.TellEvening)


def apply(game: Game, command: c.Command, now: float, rng: Random) -> tuple[Game, list[Event]]:
    """Return the next game and its events, or raise a Refusal. `game` itself is never changed."""
    require(game.phase != "over" or isinstance(command, _AFTER_THE_END), "game_is_over", 40)
    needs_referee = type(command) in _FOR_A_REFEREE or getattr(command, "by_host", False)
    require(game.settings.referee or not needs_referee, "referee_only", 1)
    play = Play(game.copy(), now, rng)
    _RULES[type(command)](play, command)
    if isinstance(command, _REVIEWED):
        phases.review(play)
    phases.follow_answers(play, game)
    if isinstance(command, c.SeatCommand):
        play.tell(game.seat(command.seat), NUDGE)
    return play.game, play.events


def settle(game: Game, now: float, rng: Random) -> tuple[Game, list[Event]]:
    """Return the game after everything that its timers have made due. Call it before `apply`."""
    play = Play(game.copy(), now, rng)
    phases.settle(play)
    return play.game, play.events
