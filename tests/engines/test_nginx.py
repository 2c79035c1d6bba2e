"""An open page behind the documented nginx, while the server or nginx itself is restarted."""

import pytest

from tests.engines.browser import choice
from tests.engines.watched_server import WatchedServer
from tests.nginx import Nginx
from tests.phones import Party

# Only a stream that is opened after this has run is counted.
WATCH_STREAMS = """window.streams = window.boards = 0;
window.EventSource = class extends EventSource {
  constructor(url) {
    super(url);
    window.streams++;
    this.addEventListener("board", () => window.boards++);
  }
};"""


@pytest.fixture
def nginx(tmp_path):
    server = WatchedServer(tmp_path / "instance")
    with Nginx(tmp_path, server) as running:
        running.server = server
        yield running


@pytest.fixture
def server(nginx):
    with nginx.server as running:
        yield running


@pytest.fixture
def party(nginx, server):
    party = Party(nginx, 5).deal()
    party.night()
    return party


@pytest.fixture
def ann(launch, party):
    browser = launch().sign_in(party.players[1])
    browser.tap("#after-news")
    assert browser.run("return performance.getEntries()[0].nextHopProtocol") == "h2"
    party.host.do("/vote", target=3, reason="Before the restart")
    browser.expect_text("Before the restart", "#board")
    browser.run(WATCH_STREAMS)
    yield browser
    browser.forgive_lost_requests()


def expect_a_working_stream(ann, party):
    """Polling would also bring the votes, so this looks for a board that was pushed."""

    def a_vote_is_pushed():
        party.players[2].do("/vote", target=2)
        party.players[2].do("/unvote")
        return ann.run("return window.boards")

    ann.until(a_vote_is_pushed, "a board from the stream")


@pytest.mark.parametrize("restarted", ["server", "nginx"])
def test_a_vote_outlives_a_restart_and_the_stream_comes_back(ann, party, restarted, request):
    process = request.getfixturevalue(restarted)
    process.stop()
    ann.tap(choice("/vote", 1))
    ann.expect_text("No connection.*not saved yet", "#offline")
    ann.until(lambda: ann.run("return window.streams"), "a new stream", patience=10)
    process.start()

    ann.expect(choice("/vote", 1) + "[aria-current]")
    ann.expect_no("#offline")
    assert party.host.get().piles == {"Hana": "1/3 Ann", "Bob": "1/3 Hana"}
    expect_a_working_stream(ann, party)


def test_a_page_that_nobody_touches_catches_up_after_nginx_restarts(ann, party, nginx):
    """WebKit reports no error for this stream, so there the page has to notice the silence."""
    nginx.stop()
    nginx.start()
    party.host.do("/vote", target=4, reason="We are back", change=1)
    ann.expect_text("We are back", "#board")
    expect_a_working_stream(ann, party)
