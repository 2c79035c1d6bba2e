import shutil
from contextlib import ExitStack

import pytest

from tests.engines.browser import PHONE
from tests.engines.firefox import Firefox
from tests.engines.watched_server import WatchedServer
from tests.engines.webkit import WebKit
from tests.servers import ROOT

PICTURES = ROOT / ".gallery"


@pytest.fixture(params=[WebKit, Firefox], ids=["webkit", "firefox"])
def engine(request):
    return request.param


@pytest.fixture
def server(tmp_path):
    with WatchedServer(tmp_path / "instance") as running:
        yield running


@pytest.fixture
def launch(engine, server, tmp_path_factory):
    """Starts browsers that share nothing. An error in the console of any fails the test."""
    browsers = []

    def start(size=PHONE, **options):
        browser = engine(tmp_path_factory.mktemp("browser"), size)
        running.enter_context(browser.cleanup)
        browser.start(**options)
        browsers.append(browser)
        return browser

    with ExitStack() as running:
        yield start
        assert [error for browser in browsers for error in browser.take_errors()] == []


@pytest.fixture
def album(engine, request):
    """An empty folder for this test's screenshots, which stay for a person to look at."""
    folder = PICTURES / engine.__name__.lower() / request.path.stem.removeprefix("test_")
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return folder
