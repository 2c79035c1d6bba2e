"""Twenty players in two mafia teams, from the lobby to the final log, on the game's own clocks."""

import re

import pytest

from tests.phones import Party

HOUR = 3600
# Seats 1–3 are the mafia, 4–5 the yakuza, 6 the commissar and 7 the doctor.
ROLES = {"don": 1, "mafioso": 1, "framer": 1, "yakuza": 2, "commissar": 1, "doctor": 1}
IDLER = 10

pytestmark = pytest.mark.long


class Forum(Party):
    def __init__(self, site):
        super().__init__(site, 20, "forum", ROLES)
        self.seats = dict(enumerate(self.players, 1))
        self.active = [seat for seat in self.seats if seat != IDLER]

    def bury(self, *seats):
        self.active = [seat for seat in self.active if seat not in seats]

    def order(self, seat, deed, target, **fields):
        self.seats[seat].do("/order", "role", {"deed": deed}, target=target, **fields)

    def sleep(self, *victims, **wording):
        """The night runs out, and the referee writes two clues a kill and rewords a planted one."""
        self.site.wait(24 * HOUR)
        page = self.host.get()
        assert page.phase == "dawn"
        draft = page.form("/draft")
        for name, text in draft.fields.items():
            if (clue := re.fullmatch(r"clue(\d)-text", name)) and text:
                wording[name] = text.replace("red", "crimson")
            elif clue:
                trace = f"trace {draft.fields['turn']}x{clue[1]}"
                wording[name] = f"A {trace}"
                wording[f"clue{clue[1]}-element"] = "location"
                wording[f"clue{clue[1]}-explanation"] = f"Behind {trace}"
        assert self.host.send(draft, **wording).status == 200
        page = self.advance()
        assert page.headlines == [f"{self.seats[seat].name} was killed" for seat in sorted(victims)]
        self.bury(*victims)
        return page

    def vote(self, target, voters):
        for seat in voters:
            page = self.seats[seat].do("/vote", target=target, reason="The clues fit")
        return page

    def execute(self, target):
        """A bare majority votes, and the referee closes the day."""
        self.vote(target, self.active[-(len(self.active) // 2 + 1) :])
        assert self.advance().headlines == [f"{self.seats[target].name} was executed"]
        self.bury(target)


def test_twenty_players_play_a_forum_game_to_its_final_log(site):
    game = Forum(site)
    host, seats = game.host, game.seats
    seats[2].do("/profile", "profile", location="By the harbour")
    game.deal()
    roles = [seats[seat].role for seat in range(1, 9)]
    assert " ".join(roles) == "Don Mafioso Framer Yakuza Yakuza Commissar Doctor Civilian"

    # Night 1: both teams kill, and the framer plants a clue that the referee rewords.
    game.order(1, "shoot", 20, performer=2)
    game.order(3, "plant", 8, text="A red scarf")
    game.order(4, "shoot", 19)
    game.order(6, "check", 4)
    game.order(7, "protect", 6)
    morning = game.sleep(19, 20, story="Fog over the bay")
    assert morning.text.count("Clue:") == 5
    assert "Word comes back that Dan is Mafia." in seats[6].get("role").text

    # Day 1: a returned note, a vote through the referee, and a restart.
    seats[6].do("/note", signature="commissar", text="I, Fay, checked Dan")
    host.do("/desk/6/return", "desk", remark="It names its author")
    seats[6].do("/note", text="Look closely at Dan")
    host.do("/desk/6/approve", "desk")
    site.wait(HOUR)
    assert "Signed “Commissar”: Look closely at Dan" in seats[12].get().text
    host.do("/desk/9/vote", "desk/9", target=4, reason="Phoned in from a train")
    game.vote(4, [seat for seat in game.active if seat != 9])
    before = seats[12].get().text
    site.restart()
    assert seats[12].get().text == before
    for seat in game.active:
        seats[seat].do("/talk/everyone", "talk/everyone", text="Present")
    site.wait(47 * HOUR)
    assert seats[12].get().headlines == ["Dan was executed"]
    game.bury(4)

    # Night 2: the doctor saves the commissar from the last yakuza.
    game.order(1, "shoot", 18)
    game.order(5, "shoot", 6)
    game.order(6, "check", 1)
    game.order(7, "protect", 6)
    assert "An attempt on someone's life failed." in game.sleep(18).text

    # Day 2: the player who has not said a word is replaced, and another is removed.
    assert "You have missed a duty" in seats[IDLER].get().text
    offer = host.do("/ticket", f"desk/{IDLER}", {"replace": 1})
    link = re.search(r"/r/\w+/seat\?code=\w+", offer.html)[0]
    idler, seats[IDLER] = seats[IDLER], site.phone("Zed").join(game.home)
    seats[IDLER].do("/seat", link)
    game.active.append(IDLER)
    assert idler.get().find("/join")
    host.do("/penalty", "desk/17", {"penalty": "remove"}, reason="Showed their role card")
    game.bury(17)
    game.execute(5)

    # Nights and days 3 and 4 bring the table down to half.
    for killer, victim, culprit in ((1, 16, 1), (2, 15, 2)):
        game.order(killer, "shoot", victim)
        game.sleep(victim)
        game.execute(culprit)

    # Night 5 may not be cut short, and on day 5 the first majority ends the game at once.
    game.order(3, "shoot", 14)
    assert host.attempt("/advance").status == 422
    assert "the day ends as soon as a majority agrees" in game.sleep(14).text
    assert game.vote(3, [6, 7, 8, 9]).phase == "day"
    end = game.vote(3, [IDLER])
    assert (end.phase, "You won!" in end.text) == ("over", True)

    reader = seats[20]
    page, markdown, bbcode = (
        reader.get(a) for a in ("log", "games/1/log.md", "games/1/log.bbcode")
    )
    for log in (page.text, markdown.html.replace("\\", ""), bbcode.html):
        check_the_story(log)
    assert "Zed Civilian wins" in page.text
    assert "Eve Yakuza executed" in page.text
    assert markdown.html.startswith("## The town wins\n\n- Ann: Don, Mafia\n")
    assert "\n  > A crimson scarf\n" in markdown.html
    assert bbcode.html.startswith("[b]The town wins[/b]\n• Ann: Don, Mafia\n")
    assert "[quote]A crimson scarf[/quote]" in bbcode.html
    assert "attachment" in markdown.response.headers["Content-Disposition"]


def check_the_story(log):
    rest = log
    for fact in (
        *("The town wins", "Night 1", "Cat sets out to frame Ivy.", "Fay checks Dan."),
        *("Bob goes to kill Guest Bq for the team.", "Eve goes to kill Guest Az for the team."),
        *("Day 1", "Fog over the bay", "A crimson scarf", "That clue was planted, to frame Ivy."),
        *("Look closely at Dan", "Jon → Dan (cast by the referee on request)"),
        *("Phoned in from a train", "Dan gets 17 votes, from Jon, Ann,", "Dan was executed."),
        *("Night 2", "But the victim is saved.", "Zed takes over the seat of Guest Aq."),
        *("Guest Ax was removed from the game.", "Showed their role card", "Eve was executed."),
        *("Ann was executed.", "Bob was executed.", "Day 5"),
        "Cat gets 5 votes, from Fay, Gus, Ivy, Jon, Zed.",
        *("Cat was executed.", "The town wins."),
    ):
        assert fact in rest
        rest = rest.partition(fact)[2]
    traces = re.findall(
        r"A (trace \w+).*?the killer, (\w+)\. Location:.*?Behind (trace \w+)", log, re.S
    )
    assert all(clue == explained for clue, _killer, explained in traces)
    assert [killer for _, killer, _ in traces[:4]] == ["Eve", "Eve", "Bob", "Bob"]
    assert len(traces) == 12
    assert "I, Fay" not in log
    assert "red scarf" not in log
