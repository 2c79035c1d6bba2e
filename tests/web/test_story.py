from mafia.rules import Player
from mafia.rules import commands as c
from mafia.web.words.story import Narrator
from tests.reader import play


def test_the_log_names_whoever_held_a_seat_at_the_time():
    game = play("seats Mia=mafioso Ann Bob Cat Dan\nset first day\nBob vote Ann")
    game.wait(60)
    game.do(c.Replace(3, Player("Zed")))
    game.play("Bob unvote")
    told = [Narrator(game.view()).line(event).text for event in game.heard()]
    assert told[-3:] == [
        "Bob → Ann",
        "Zed takes over the seat of Bob.",
        "Zed withdraws their vote (Ann).",
    ]
