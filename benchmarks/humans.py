"""How often a bot's first suspect is mafia, in games that people have played.

The file has one JSON game a line: `players`, the seats of the `mafia`, and `phases`. A phase has
its name in `phase`, the seat that went `out`, and `votes` as `[second, voter, target]`.

A bot takes the seat of each townsperson who voted on a day after the first vote. It knows the
earlier days' standing votes and the roles of the dead, and nothing of that day.
"""

import json
import sys
from collections.abc import Collection, Iterator
from math import isclose
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Any

from msgspec.structs import replace

from mafia.bots.pace import BotRun
from mafia.rules import EVERYONE, ROLES, TABLE, Game, Player, deaths
from mafia.rules.day import voting
from mafia.rules.events import Play
from mafia.rules.state import Ballot, Seat

SETTINGS = replace(TABLE, won_by="most", shown_on_death="role")


def _dealt(record: dict[str, Any]) -> Game:
    numbers = range(1, record["players"] + 1)
    lineup = [ROLES["mafioso" if n in record["mafia"] else "civilian"] for n in numbers]
    seats = [Seat(n, Player(str(n), bot=True), n - 1, lineup[n - 1].team, n, {}) for n in numbers]
    return Game(settings=SETTINGS, lineup=lineup, seats=seats, phase="day")


def scores(record: dict[str, Any]) -> Iterator[tuple[float, float, float]]:
    """For each vote: whether the bot was right, and the person, and a blind guess's chance."""
    play, has_voted = Play(_dealt(record), 0, Random(0)), False
    game, mafia = play.game, set(record["mafia"])
    for phase in record["phases"]:
        game.turn, game.phase = game.turn + 1, phase["phase"]
        living = {seat.number for seat in game.living}
        cast = sorted(phase["votes"], key=lambda vote: vote[0]) if game.phase == "day" else []
        standing = {voter: target for _at, voter, target in cast if {voter, target} <= living}
        run = BotRun(game, play.events, 0, 0, 0, Random(0))
        for voter, target in standing.items():
            if has_voted and voter not in (target, *mafia):
                others, chance = living - {voter}, run.mind(voter).suspicion
                first = [
                    n for n in others if isclose(chance[n], max(map(chance.__getitem__, others)))
                ]
                yield _share(first, mafia), target in mafia, _share(others, mafia)
        has_voted |= bool(standing)
        game.ballots = [Ballot(voter, target) for voter, target in standing.items()]
        voting.count(play)
        game.ballots = []
        if phase["out"]:
            deaths.bury(
                play, game.seat(phase["out"]), "executed" if game.phase == "day" else "killed"
            )
        play.tell(EVERYONE, "night_began" if game.phase == "day" else "day_began")


def _share(seats: Collection[int], mafia: set[int]) -> float:
    return len(mafia.intersection(seats)) / len(seats)


def main(file: Path) -> None:
    records = [json.loads(line) for line in file.read_text("utf-8").splitlines() if line.strip()]
    found = [score for record in records for score in scores(record)]
    bots, people, chance = (fmean(column) for column in zip(*found, strict=True))
    print(f"{len(found)} votes in {len(records)} games")
    print(f"bots {bots:.0%} people {people:.0%} chance {chance:.0%}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
