"""Browsers play through `--share` and a proxy that holds streams back, across a new address."""

import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import taps
from tests.browser.chromium import FLAGS, NARROW, PROGRAMS, TV, Browsers
from tests.browser.taps import expect_phase, expect_text
from tests.hosting.tunnels import HoldingProxy, SharedServer

# The page's last resort, which is to fetch itself every two seconds, must not be what passes here.
NO_LAST_RESORT = """{
  const every = setInterval;
  setInterval = (call, delay) => (delay === 2000 ? 0 : every(call, delay));
}"""

pytestmark = pytest.mark.long


@pytest.fixture
def shared(tmp_path):
    with SharedServer(tmp_path) as server, HoldingProxy(tmp_path, server.port) as server.proxy:
        yield server


@pytest.fixture
def browsers(shared):
    with sync_playwright() as playwright:
        path = next(filter(None, map(shutil.which, PROGRAMS)), None)
        flags = [*FLAGS, shared.proxy.resolver_flag, "--ignore-certificate-errors"]
        opened = Browsers(playwright.chromium.launch(executable_path=path, args=flags), None)
        opened.scenes = opened.tap_guard = False
        yield opened
        assert not opened.close()


def visit(browsers, link, language="en", **options):
    page = browsers.open(language=language, **options or NARROW)
    page.add_init_script(NO_LAST_RESORT)
    page.goto(link)
    return page


def test_a_whole_game_is_live_and_survives_a_restart_at_a_new_address(shared, browsers):
    laptop = visit(browsers, shared.link, **TV)
    taps.make_room(laptop, "Hana")
    invitation = laptop.get_by_label("Invite link", exact=True).input_value()
    phones = {}
    for name, language in {"Ann": "en", "Борис": "ru", "Cat": "en", "Даша": "ru"}.items():
        phones[name] = visit(browsers, invitation, language)
        taps.send(phones[name], "/join", name=name)
    expect_text("Даша", laptop, *phones.values())

    browsers.allow("status of 403.*/stream")  # the laptop's, once it is signed out
    taps.send(laptop, "/to-phone")
    hana = phones["Hana"] = visit(browsers, laptop.get_by_label("Link for my phone").input_value())
    taps.send(hana, "/recover")
    expect(hana.locator("#roster")).to_be_visible()
    expect(hana.locator("#computer")).to_be_hidden()
    expect(laptop).to_have_url(f"{invitation}/screen")
    taps.send(hana, "/advance")
    expect_phase("night", laptop, *phones.values())
    roles = {name: taps.role_name(phone).text_content() for name, phone in phones.items()}
    (killer,) = [name for name, role in roles.items() if role.strip() in ("Mafioso", "Мафиози")]
    for phone in phones.values():
        taps.order(phone)
    expect_text("5 of 5", hana)

    browsers.allow("net::ERR_|Failed to fetch")
    shared.stop()
    shared.env["STAND_IN_NAME"] = "other-shore"
    shared.start()
    links = dict(re.findall(rf"(\S+)  ({shared.site}/recover\?code=\w+)", shared.said))
    assert links.keys() == phones.keys()
    for name, phone in phones.items():
        phone.goto(links[name])
        taps.send(phone, "/recover")
        expect(taps.role_name(phone)).to_have_text(roles[name])

    taps.send(hana, "/advance")
    expect_phase("day", *phones.values())
    seat = ["Hana", *phones].index(killer) + 1
    for count, phone in enumerate(phones.values(), 1):
        taps.vote(phone, seat)
        taps.expect_tally(seat, count, 3, *phones.values())
    taps.send(hana, "/advance")
    expect_phase("over", *phones.values())
