import os

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.chromium import MISSING, Browsers, launch
from tests.browser.controlled_server import ControlledServer


@pytest.fixture(scope="package")
def chromium():
    with sync_playwright() as playwright:
        browser = launch(playwright)
        if not browser:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(MISSING)
        yield browser
        browser.close()


@pytest.fixture(scope="package")
def server(chromium, tmp_path_factory):
    """One server for all the browser tests. Each test makes a room of its own."""
    with ControlledServer(tmp_path_factory.mktemp("server") / "instance") as running:
        yield running


@pytest.fixture
def browsers(chromium, server):
    opened = Browsers(chromium, server.url)
    yield opened
    errors = opened.close()
    assert not errors, "\n".join(errors)


@pytest.fixture
def no_scenes(browsers):
    """For a test about something else: each phone goes past its scenes by itself."""
    browsers.scenes = False


@pytest.fixture
def no_tap_guard(browsers):
    """For a test with no double taps: a tap need not wait for the last one's cover to lift."""
    browsers.tap_guard = False


@pytest.fixture
def outages(browsers):
    """For a test that cuts the network or is refused, which Chromium logs as an error."""
    browsers.allow("net::ERR_|Failed to fetch|status of 4(09|22)")
