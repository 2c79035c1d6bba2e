"""Remakes the README's pictures from a real game: `make screenshots`."""

import io
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw
from playwright.sync_api import sync_playwright

from tests.browser import taps
from tests.browser.chromium import MISSING, TV, Browsers, launch
from tests.browser.stage import Stage
from tests.browser.tour import Crowd
from tests.phones import Party
from tests.servers import ROOT

FOLDER = ROOT / "docs" / "screenshots"
LARGEST = 250_000  # bytes
CAST = ["Vera", "Marco", "Olga", "Sam", "Nadia", "Theo", "Ines", "Boris", "June"]
ROLES = {"don": 1, "mafioso": 1, "commissar": 1, "doctor": 1}
VOTES = [
    (3, 2, "He changed his story twice."),
    (4, 2, ""),
    (2, 6, "Far too quiet tonight."),
    (5, 2, "I believe the note."),
    (1, 6, ""),
    (6, 2, ""),
]
GAP, CORNER = 36, 36


def picture(page):
    return Image.open(io.BytesIO(page.screenshot(animations="disabled"))).convert("RGB")


def play(stage, browsers):
    """Returns four phone screens and the shared one."""
    party = Party(Crowd(stage, CAST), len(CAST), roles=ROLES, day_length=8)
    look = {"color_scheme": "dark", "device_scale_factor": 1.5}
    host = browsers.of(party.host, **look)
    lobby = picture(host)

    party.deal()
    party.players[2].do("/note", signature="commissar", text="Ask Marco where he was last night.")
    phone = browsers.of(party.players[2], **look)
    taps.open_card(phone)
    phone.evaluate("scrollTo(0, 0)")
    role = picture(phone)

    party.night({1: 9, 3: 2, 4: 3})
    stage.wait(95)
    for seat, target, reason in VOTES:
        party.players[seat - 1].do("/vote", target=target, reason=reason)
    phone.reload()
    phone.emulate_media(color_scheme="light")
    phone.get_by_role("heading", name="The morning's news").evaluate(
        "heading => scrollBy(0, heading.getBoundingClientRect().top - 28)"
    )
    board = picture(phone)
    screen = picture(browsers.open(f"{party.home}/screen", color_scheme="dark", **TV))

    for seat in (7, 8):
        party.players[seat - 1].do("/vote", target=2)
    party.advance()
    party.night({1: 8, 3: 1})
    party.players[0].do("/vote", target=3)
    for voter in party.players[2:7]:
        voter.do("/vote", target=1)
    party.advance()
    phone.emulate_media(color_scheme="dark")
    phone.reload()
    taps.expect_phase("over", phone)
    return [lobby, role, board, picture(phone)], screen


def side_by_side(screens):
    width, height = screens[0].size
    sheet = Image.new("RGB", (GAP + len(screens) * (width + GAP), height + 2 * GAP), "#4a4c57")
    outline = Image.new("L", (4 * width, 4 * height))
    ImageDraw.Draw(outline).rounded_rectangle((0, 0, *outline.size), 4 * CORNER, fill=255)
    for place, screen in enumerate(screens):
        sheet.paste(screen, (GAP + place * (width + GAP), GAP), outline.reduce(4))
    return sheet


def save(image, name):
    path = FOLDER / name
    image.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=1).save(path, optimize=True)
    size = path.stat().st_size
    print(f"{path.relative_to(ROOT)}: {size // 1000} KB")
    if size >= LARGEST:
        sys.exit(f"That is too large: the limit is {LARGEST // 1000} KB.")


def main():
    with (
        TemporaryDirectory() as folder,
        Stage(Path(folder) / "instance", {"MAFIA_PUBLIC_URL": "http://mafia.example.org"}) as stage,
        sync_playwright() as playwright,
    ):
        browsers = Browsers(launch(playwright) or sys.exit(MISSING), stage.url)
        phones, screen = play(stage, browsers)
        if errors := browsers.close():
            sys.exit("\n".join(errors))
    FOLDER.mkdir(exist_ok=True)
    save(side_by_side(phones), "phones.png")
    save(screen, "screen.png")


if __name__ == "__main__":
    main()
