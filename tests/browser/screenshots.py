"""Remakes the README's pictures from real games: `make screenshots`."""

import io
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw
from playwright.sync_api import sync_playwright

from tests.browser import taps
from tests.browser.chromium import MISSING, TV, Browsers, launch
from tests.browser.controlled_server import ControlledServer
from tests.browser.every_page import SiteWithNames
from tests.browser.gallery_games import CAST
from tests.phones import Party
from tests.servers import ROOT

FOLDER = ROOT / "docs" / "screenshots"
LARGEST = 250_000  # bytes
ROLES = {"don": 1, "mafioso": 1, "commissar": 1, "doctor": 1}
VOTES = {3: 2, 4: 2, 2: 6, 5: 2, 1: 6, 6: 2}
CHAT = (
    (4, "Marco, you are very quiet today."),
    (2, "I am listening. Theo was quick to point a finger."),
    (6, "Because you changed your story!"),
    (1, "Theo does seem in a hurry to hang somebody."),
    (5, "And you are in a hurry to help Marco."),
    (7, "Can we hear from Boris?"),
    (8, "I am only a civilian. As usual."),
    (3, "I have heard enough. Marco."),
)
PHONE = {"viewport": {"width": 360, "height": 740}, "device_scale_factor": 1.5}
GAP, CORNER = 36, 36


def picture(page):
    return Image.open(io.BytesIO(page.screenshot(animations="disabled"))).convert("RGB")


def afresh(page):
    """A picture of the page as it now stands, with no scene in the way."""
    page.reload()
    taps.skip_scenes(page)
    return picture(page)


def execute(party, target):
    party.day(target)
    party.advance()  # past the last word


def play_a_party(server, browsers):
    """Returns a phone's card, night, paper and end, and the shared screen."""
    party = Party(SiteWithNames(server, CAST), len(CAST), "party", ROLES).deal()
    don, phone = (browsers.of(party.players[seat - 1], **PHONE) for seat in (1, 3))
    don.locator(".sealed").hover()
    don.mouse.down()
    card = picture(don)

    party.advance()
    party.host.act("/skip")
    party.day()
    party.players[2].do("/note", signature="commissar", text="Ask Marco where he was last night.")
    for player in party.players[3:8]:
        player.do("/order", target=1)
    night = afresh(phone)

    party.night({1: 9, 3: 2, 4: 3})
    taps.expect_phase("day", phone)
    paper = picture(phone)
    party.host.act("/skip")
    for seat, target in VOTES.items():
        party.players[seat - 1].act("/vote", target=target)
    tv = browsers.open(f"{party.home}/screen", **TV | {"viewport": {"width": 1920, "height": 1080}})
    screen = afresh(tv)

    execute(party, 2)
    party.night({1: 3, 3: 1, 4: 3})
    party.host.act("/skip")
    execute(party, 1)
    taps.expect_phase("over", phone)
    return card, night, paper, afresh(phone), screen


def play_live(server, browsers):
    """Returns a phone in the middle of the first day's argument."""
    live = Party(SiteWithNames(server, CAST), len(CAST), "live", ROLES).deal()
    live.advance()
    for seat, text in CHAT:
        server.wait(9)
        live.players[seat - 1].act("/talk/everyone", text=text)
    server.wait(9)
    for seat, target in VOTES.items():
        live.players[seat - 1].act("/vote", target=target)
    return afresh(browsers.of(live.players[2], **PHONE))


def side_by_side(screens):
    width, height = screens[0].size
    sheet = Image.new("RGB", (GAP + len(screens) * (width + GAP), height + 2 * GAP), "#3b3e49")
    outline = Image.new("L", (4 * width, 4 * height))
    ImageDraw.Draw(outline).rounded_rectangle((0, 0, *outline.size), 4 * CORNER, fill=255)
    for place, screen in enumerate(screens):
        sheet.paste(screen, (GAP + place * (width + GAP), GAP), outline.reduce(4))
    return sheet


def save(image, name):
    path = FOLDER / name
    image.save(path, quality=85, method=6)
    size = path.stat().st_size
    print(f"{path.relative_to(ROOT)}: {size // 1000} KB")
    if size >= LARGEST:
        sys.exit(f"That is too large: the limit is {LARGEST // 1000} KB.")


def main():
    with (
        TemporaryDirectory() as folder,
        ControlledServer(
            Path(folder) / "instance", {"MAFIA_PUBLIC_URL": "http://mafia.example.org"}
        ) as server,
        sync_playwright() as playwright,
    ):
        browsers = Browsers(launch(playwright) or sys.exit(MISSING), server.url)
        card, night, paper, end, screen = play_a_party(server, browsers)
        live = play_live(server, browsers)
        if errors := browsers.close():
            sys.exit("\n".join(errors))
    FOLDER.mkdir(exist_ok=True)
    save(side_by_side([card, night, paper, live, end]), "phones.webp")
    save(screen, "screen.webp")


if __name__ == "__main__":
    main()
