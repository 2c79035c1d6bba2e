"""What a voter's own stream is told."""

import pytest

from tests.phones import Party


@pytest.mark.parametrize(("style", "fetches"), [("live", False), ("table", True)])
def test_a_voter_fetches_their_page_only_if_the_board_does_not_show_their_vote(
    inspected_site, style, fetches
):
    party = Party(inspected_site, 4, style, first_phase="day", wait_for_all=False).deal()
    home, voter = party.home, party.players[1]
    heard, stamp = inspected_site.listen(voter, f"{home}/stream"), inspected_site.stamp(home)
    for form, target in (("vote", 1), ("vote", 3), ("unvote", None)):
        heard.clear()
        answer = inspected_site.ask(
            voter, f"{home}/{form}", stamp | {"target": target, "change": 1}
        )
        assert answer.status_code == 303
        events = [message.partition(b"\n")[0] for _at, message in heard]
        assert events == [b"event: board", *[b"event: changed"] * fetches]
