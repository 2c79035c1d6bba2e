"""A whole Live game, on a link that is slow and loses requests and answers."""

from playwright.sync_api import expect

from tests.browser import taps
from tests.browser.chromium import NARROW
from tests.browser.proxy import LOST_ANSWER, LOST_REQUEST, PASSED, Proxy
from tests.phones import Party

DON, MAFIOSO, SILENT, VICTIM = 1, 2, 8, 9
FORMS = (LOST_ANSWER, PASSED, PASSED, PASSED, LOST_REQUEST, PASSED, PASSED, PASSED, PASSED)
REFRESHES = (PASSED, PASSED, LOST_REQUEST, PASSED, PASSED, PASSED, LOST_ANSWER)


class Table:
    """Each seat's browser, and the lines that it should be showing."""

    def __init__(self, browsers, party):
        self.party = party
        self.pages = {player.seat: browsers.of(player, **NARROW) for player in party.players}
        self.heard = {seat: [] for seat in self.pages}

    def say(self, seat, *lines, readers=None):
        page = self.pages[seat]
        self.party.site.wait(0.1)
        page.locator("#chats [name=text]:visible").click()
        for line in lines:
            page.keyboard.insert_text(line)
            page.keyboard.press("Enter")
        taps.expect_all_sent(page)
        for reader in readers or self.heard:
            self.heard[reader] += lines

    def vote(self, votes):
        for voter, target in votes.items():
            self.pages[voter].locator(f"#seat-{target} > summary").click()
            self.pages[voter].locator(f"#seat-{target} .cast").click()
        for voter, target in votes.items():
            own = self.pages[voter].locator(".seat[aria-current]")
            expect(own).to_have_attribute("data-seat", str(target))

    def run_out_the_clock(self, seconds, **expected):
        """Then come the seconds of a last call, if there is one."""
        for stretch in (seconds, 15):
            self.party.site.wait(stretch)
            self.party.players[VICTIM - 1].get()
        for page in self.pages.values():
            for name, value in expected.items():
                expect(page.locator("main")).to_have_attribute(f"data-{name}", value)

    def check_the_feeds(self):
        for seat, page in self.pages.items():
            expect(page.locator("#feed .words")).to_have_text(self.heard[seat])


def test_nine_browsers_finish_a_game_and_each_has_its_lines_once_and_in_order(
    browsers, server, outages, no_tap_guard
):
    party = Party(server, 9, "live").deal()
    with Proxy(server, 0.25, FORMS, REFRESHES) as link:
        browsers.url = link.url
        table = Table(browsers, party)
        table.pages.pop(DON).close()  # the host
        talkers = [seat for seat in table.pages if seat != SILENT]
        for seat in talkers:
            taps.button(table.pages[seat], "/done").click()
        taps.expect_all_sent(*table.pages.values())
        table.run_out_the_clock(30, stage="vote")

        table.say(3, "who", "who", "is it")
        table.say(MAFIOSO, "not me")
        table.vote({2: 3, 3: DON, 4: DON, 5: 3})
        table.run_out_the_clock(180, stage="runoff")
        table.say(4, "the host has gone")
        table.vote(dict.fromkeys(talkers, DON))
        table.run_out_the_clock(45, phase="night")

        table.say(MAFIOSO, "alone now", "so be it", readers=[MAFIOSO])
        killer = table.pages[MAFIOSO]
        killer.locator(".first > summary").click()
        taps.order(killer, VICTIM)
        table.run_out_the_clock(45, phase="day")

        table.say(VICTIM, "it was Ann", readers=[VICTIM])
        table.say(5, "Ann, then")
        table.check_the_feeds()
        table.vote({seat: MAFIOSO for seat in talkers if seat != VICTIM})
        table.run_out_the_clock(180, phase="over")
        table.say(MAFIOSO, "well played")
        table.check_the_feeds()
        for page in table.pages.values():
            expect(page.locator("h1.won-town")).to_be_visible()
            page.close()
    assert link.met["POST", LOST_ANSWER] and link.met["POST", LOST_REQUEST]
