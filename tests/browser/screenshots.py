"""Remakes the README's pictures from a real game: `make screenshots`."""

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
REASONS = {3: "He changed his story."}
PHONE = {"viewport": {"width": 360, "height": 740}, "device_scale_factor": 1.5}
GAP, CORNER = 36, 36


def picture(page):
    return Image.open(io.BytesIO(page.screenshot(animations="disabled"))).convert("RGB")


def play(server, browsers):
    """Returns five phone screens and the shared one."""
    party = Party(
        SiteWithNames(server, CAST), len(CAST), roles=ROLES, day_length=8, clues="automatic"
    )
    party.deal()
    don, phone = (browsers.of(party.players[seat - 1], **PHONE) for seat in (1, 3))
    don.locator(".sealed").hover()
    don.mouse.down()
    card = picture(don)

    party.players[2].do("/note", signature="commissar", text="Ask Marco where he was last night.")
    for player in party.players[3:8]:
        player.do("/order", target=1)
    phone.reload()
    taps.skip_scenes(phone)
    night = picture(phone)

    party.night({1: 9, 3: 2, 4: 3})
    taps.expect_phase("day", phone)
    paper = picture(phone)
    server.wait(95)
    for seat, target in VOTES.items():
        party.players[seat - 1].do("/vote", target=target, reason=REASONS.get(seat))
    phone.reload()
    tv = browsers.open(f"{party.home}/screen", **TV | {"viewport": {"width": 1920, "height": 1080}})
    for page in (phone, tv):
        taps.skip_scenes(page)
    board, screen = picture(phone), picture(tv)

    for seat in (7, 8):
        party.players[seat - 1].do("/vote", target=2)
    party.players[8].do("/suspect", target=2)
    party.advance()
    party.night({1: 3, 3: 1, 4: 3})
    party.day(1)
    phone.reload()
    taps.skip_scenes(phone)
    taps.expect_phase("over", phone)
    return [card, night, paper, board, picture(phone)], screen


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
    image.save(path, quality=88, method=6)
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
        phones, screen = play(server, browsers)
        if errors := browsers.close():
            sys.exit("\n".join(errors))
    FOLDER.mkdir(exist_ok=True)
    save(side_by_side(phones), "phones.webp")
    save(screen, "screen.webp")


if __name__ == "__main__":
    main()
