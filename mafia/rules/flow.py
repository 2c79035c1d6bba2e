"""The one door into a running game."""

from random import Random

from mafia.rules import (
    clock,
    corrections,
    cover,
    loan,
    morning,
    notes,
    orders,
    penalties,
    phases,
    phones,
    rulings,
    stages,
    talk,
    voting,
)
from mafia.rules import commands as c
from mafia.rules.events import EVERYONE, Event, Play
from mafia.rules.refusal import require
from mafia.rules.state import Game

_AFTER_THE_END = (c.Speak, c.Reseat, c.AwardWin, c.TellEvening)
_REFEREES = (
    *(c.Strike, c.ReviewNote, c.SaveDraft, c.Correct, c.Rule, c.TakeBack, c.AwardWin),
    *(c.TellEvening, c.Book, c.MoveDeadline, c.SetBatches),
)


def apply(game: Game, command: c.Command, now: float, rng: Random) -> tuple[Game, list[Event]]:
    """The next game and its events, or a Refusal. The game passed in is never changed."""
    require(game.phase != "over" or isinstance(command, _AFTER_THE_END), "game_is_over", 40)
    require(game.settings.referee or not _needs_referee(command), "referee_only", 1)
    play = Play(game.copy(), now, rng)
    _carry_out(play, command)
    return play.game, play.events


def settle(game: Game, now: float, rng: Random) -> tuple[Game, list[Event]]:
    """The game after whatever its clocks have made due. Call it before `apply`."""
    play = Play(game.copy(), now, rng)
    phases.settle(play)
    return play.game, play.events


def _needs_referee(command: c.Command) -> bool:
    if isinstance(command, c.Order | c.Vote):
        return command.by_host
    return isinstance(command, _REFEREES)


def _carry_out(play: Play, command: c.Command) -> None:
    game = play.game
    match command:
        case c.Order():
            orders.give(play, command)
        case c.ChooseFirst():
            cover.choose_first(play, command)
        case c.Suspect():
            orders.suspect(play, command)
        case c.Vote():
            if voting.cast(play, command):
                phases.close(play, charged=False, only=command.target)
        case c.Unvote():
            voting.withdraw(play, game.seat(command.seat))
        case c.Strike():
            voting.strike(play, game.seat(command.seat))
        case c.SendNote():
            notes.send(play, command)
        case c.ReviewNote():
            notes.review(play, command)
        case c.PublishNotes():
            require(game.settings.note_batches, "not_in_this_game", 24)
            require(game.phase == "day", "only_by_day", 26)
            notes.publish(play, play.now)
        case c.WriteWill():
            notes.write_will(play, command)
        case c.Speak():
            talk.speak(play, command)
        case c.EnterDeadChat():
            talk.enter_dead_chat(play, command)
        case c.Acknowledge():
            corrections.acknowledge(play, game.seat(command.seat))
        case c.Advance():
            phases.advance(play)
        case c.Done():
            phases.go_on(play, stages.done(play, command))
        case c.Say():
            stages.say(play, command)
        case c.Skip():
            stages.skip(play)
        case c.Wait():
            clock.take_call_back(play)
        case c.HandOver():
            phones.hand_over(play, command)
            phases.review_phones(play)
        case c.Share():
            phones.share(play, command.phones)
            phases.review_phones(play)
        case c.HostAway():
            loan.host_away(play, command)
        case c.Lend():
            loan.lend(play, command)
        case c.Pause():
            clock.pause(play)
        case c.Resume():
            clock.resume(play)
        case c.Extend():
            clock.extend(play, command.seconds)
        case c.SaveDraft():
            morning.save_draft(play, command)
        case c.Rule():
            rulings.rule(play, command)
        case c.TakeBack():
            rulings.take_back(play, command)
        case c.TellEvening():
            morning.tell_evening(play, command)
        case c.MoveDeadline():
            clock.move_deadline(play, command.time)
        case c.SetBatches():
            notes.reschedule(play, command.times)
        case c.Book():
            penalties.book(play, command)
        case c.AwardWin():
            corrections.award_win(play, command)
        case c.Announce():
            play.tell(EVERYONE, "announcement", text=command.text)
        case c.Reseat():
            play.tell(EVERYONE, "reseated", seat=game.seat(command.seat).number)
        case c.Penalise():
            penalties.impose(play, command)
            phases.review(play)
        case c.Replace():
            penalties.replace_player(play, command)
            phases.review(play)
        case c.Correct():
            corrections.correct(play, command)
            phases.review(play)
        case c.Stop():
            phases.finish(play, "stopped")
        case _:
            raise TypeError(f"{type(command).__name__} is not a command of this game")
