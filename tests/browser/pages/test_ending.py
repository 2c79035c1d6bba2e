"""The end, on a phone and on a TV."""

from tests.browser.chromium import NO_STREAM, TV
from tests.browser.every_page import LONG_NAMES, SiteWithNames
from tests.browser.pages.test_screen import LISTEN, WHOLE, heard_until
from tests.browser.taps import skip_scenes
from tests.phones import Party


def test_it_fits_a_phone_and_the_tv_tells_each_turning_point_in_its_turn(browsers, server):
    party = Party(SiteWithNames(server, LONG_NAMES[::-1]), 9)
    for game in range(2):  # somebody leads after the second
        if game:
            party.advance()
        party.deal().night({1: 5, 3: 1, 4: 5})
        party.day(1)
        party.night()
        party.day(2)

    phone = browsers.open(language="ru", viewport={"width": 360, "height": 740})
    browsers.sign_in(phone, party.host)
    phone.goto(party.home)
    skip_scenes(phone)
    assert len(phone.evaluate(WHOLE, "[data-turning-point]")) == 3
    assert len(phone.evaluate(WHOLE, ".leaders .face")) == 3
    assert phone.evaluate("document.documentElement.scrollHeight") == 740

    screen = browsers.open(**TV)
    screen.add_init_script(f"{NO_STREAM}; {LISTEN}")
    screen.clock.install()
    screen.goto(f"{party.home}/screen")
    screen.evaluate("htmx.ajax = () => {}")  # its polls would time out on this clock
    skip_scenes(screen)
    seen = set()
    for _ in range(10):
        seen.add(tuple(screen.evaluate(WHOLE, "[data-turning-point]")))
        screen.clock.fast_forward(15000)
    assert sorted(len(shown) for shown in seen if shown) == [1, 1, 1]
    screen.locator("#sound").check()
    assert heard_until("Death came for", screen)
