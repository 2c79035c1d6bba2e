"""The day's vote (§28–33)."""

from mafia.rules import deaths
from mafia.rules.commands import Vote
from mafia.rules.events import EVERYONE, NUDGE, REFEREE, Play
from mafia.rules.refusal import require
from mafia.rules.state import NOBODY, Ballot, Game, Seat

FREE_MISSES = 1


def majority(game: Game) -> int:
    """Votes needed to execute: more than half of the living (§28)."""
    return len(game.living) // 2 + 1


def is_endgame(game: Game) -> bool:
    """Half of the players, or fewer, are left (§33)."""
    return 2 * len(game.living) <= len(game.seats)


def may_vote(game: Game, seat: Seat) -> bool:
    return game.phase == "day" and seat.alive and "silenced" not in seat.marks


def ballot_of(game: Game, seat: Seat) -> Ballot | None:
    return next((ballot for ballot in game.ballots if ballot.voter == seat.number), None)


def yet_to_vote(game: Game) -> list[Seat]:
    voted = {ballot.voter for ballot in game.ballots}
    return [seat for seat in game.seats if may_vote(game, seat) and seat.number not in voted]


def board(game: Game) -> dict[int, list[Ballot]]:
    """One vote a head (§31), the leading choice first."""
    piles: dict[int, list[Ballot]] = {}
    for ballot in game.ballots:
        piles.setdefault(ballot.target, []).append(ballot)
    return dict(sorted(piles.items(), key=lambda pile: -len(pile[1])))


def _second_voters(game: Game, pile: list[Ballot]) -> list[int]:
    """A second vote never counts on a self-vote or on no execution (§31)."""
    return [
        ballot.voter
        for ballot in pile
        if ballot.target not in (NOBODY, ballot.voter)
        and "second_vote" in game.role(game.seat(ballot.voter)).traits
    ]


def _carries(game: Game, pile: list[Ballot]) -> bool:
    return len(pile) + len(_second_voters(game, pile)) >= majority(game)


def cast(play: Play, vote: Vote) -> bool:
    """Returns whether this vote ends the day, as the first majority of the endgame does (§33)."""
    game = play.game
    require(game.phase == "day", "only_by_day", 28)
    seat = game.living_seat(vote.seat, 6)
    require(may_vote(game, seat), "silenced", 34)
    if vote.target != NOBODY:
        game.living_seat(vote.target, 28)
        require(vote.reason.strip() or not game.settings.reasons, "reason_needed", 29)
    if ballot_of(game, seat):
        require(vote.change, "already_voted", 30)
        withdraw(play, seat)
    game.ballots.append(Ballot(seat.number, vote.target, vote.reason, vote.by_host))
    seat.marks = [mark for mark in seat.marks if mark != "struck"]
    kind = "voted_by_host" if vote.by_host else "voted"
    play.tell(EVERYONE, kind, seat=seat.number, target=vote.target, text=vote.reason)
    play.tell(seat, NUDGE)
    return is_endgame(game) and _carries(game, board(game)[vote.target])


def withdraw(play: Play, seat: Seat, kind: str = "unvoted") -> None:
    ballot = require(ballot_of(play.game, seat), "no_vote", 30)
    play.game.ballots.remove(ballot)
    play.tell(EVERYONE, kind, seat=seat.number, target=ballot.target)
    play.tell(seat, NUDGE)


def strike(play: Play, seat: Seat) -> None:
    """The referee takes away a vote whose reason is none (§29). Its voter still owes one."""
    ballot = require(ballot_of(play.game, seat), "no_vote", 30)
    require(ballot.target != NOBODY, "needs_no_reason", 28)
    withdraw(play, seat, "vote_struck")
    seat.mark("struck")


def missing(game: Game) -> list[Seat]:
    """Those who owe a vote and have none standing (§32)."""
    return [seat for seat in yet_to_vote(game) if not {"excused", "released"} & set(seat.marks)]


def charge_misses(play: Play) -> None:
    """One miss a game is free, and each later one is a vote against oneself (§32)."""
    for seat in missing(play.game):
        seat.misses += 1
        if seat.misses > FREE_MISSES:
            play.game.ballots.append(Ballot(seat.number, seat.number))
            play.tell(EVERYONE, "self_vote", seat=seat.number)
        else:
            play.tell(seat, "free_miss", seat=seat.number)


def count(play: Play, only: int | None = None) -> None:
    """Announce the count and carry it out (§39.2). In the endgame `only` one choice can win."""
    game = play.game
    piles, needed = board(game), majority(game)
    for target, pile in piles.items():
        play.tell(EVERYONE, "tally", target=target, seats=[ballot.voter for ballot in pile])
    carried = [t for t, pile in piles.items() if _carries(game, pile) and only in (None, t)]
    game.ballots = []
    if NOBODY in carried or not carried:
        play.tell(EVERYONE, "spared" if carried else "no_majority")
        return
    for target in sorted(carried):
        if len(piles[target]) < needed:
            play.tell(EVERYONE, "hidden_vote")
            voters = _second_voters(game, piles[target])
            play.tell(REFEREE, "second_votes", target=target, seats=voters)
        deaths.bury(play, game.seat(target), "executed")
