"""Draws every screen and state into .gallery, to be judged by eye: `make gallery`."""

import argparse
import io
import sys
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw
from playwright.sync_api import sync_playwright

from tests.browser import gallery_games, taps
from tests.browser.chromium import MISSING, NO_STREAM, Browsers, launch
from tests.browser.controlled_server import ControlledServer
from tests.servers import ROOT

FOLDER = ROOT / ".gallery"
PHONES = {"320": (320, 640), "360": (360, 740), "390": (390, 844), "1280": (1280, 800)}
TVS = {"720p": (1280, 720), "1080p": (1920, 1080)}
SHEET, GAP = (2100, 1760), 24
UNFOLD = "folds => document.querySelectorAll(folds).forEach((fold) => (fold.open = true))"


class Camera:
    """One window of one size. It forgets which scenes it has seen before each picture."""

    def __init__(self, browsers, size, language):
        width, height = (PHONES | TVS)[size]
        self.browsers, self.is_tv = browsers, size in TVS
        options = {"viewport": {"width": width, "height": height}, "is_mobile": width < 500}
        self.page = browsers.open(language=language, **options)
        self.page.add_init_script(f"{NO_STREAM}; if (location.host) localStorage.clear()")

    def shoot(self, shot):
        page = self.page
        page.goto("about:blank")  # or an address with an anchor would not be loaded afresh
        if self.is_tv:
            page.goto(f"{shot.address}/screen")
        else:
            self.browsers.sign_in(page, shot.phone)
            inside = f"{shot.phone.home}/{shot.address}".replace("/#", "#").rstrip("/")
            page.goto(shot.address if shot.address.startswith("/") else inside)
        if shot.scenes is None:
            taps.skip_scenes(page)
        if shot.unfold:
            page.evaluate(UNFOLD, shot.unfold)
        page.evaluate("document.fonts.ready")
        return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def sheets(pictures):
    """The pictures in rows, each under its name. Wide ones are shrunk to fit three in a row."""
    width, height = next(iter(pictures.values())).size
    scale = min(1, (SHEET[0] // 3 - GAP) / width)
    width, height = round(width * scale), round(height * scale)
    spots = [
        (left, top)
        for top in range(0, SHEET[1] - height - GAP + 1, height + GAP)
        for left in range(0, SHEET[0] - width + 1, width + GAP)
    ]
    named = list(pictures.items())
    for first in range(0, len(named), len(spots)):
        sheet = Image.new("RGB", SHEET, "#555")
        for (left, top), (name, picture) in zip(spots, named[first:], strict=False):
            sheet.paste(picture.resize((width, height)), (left, top + GAP))
            ImageDraw.Draw(sheet).text((left + 4, top + 4), name, font_size=15)
        yield sheet.crop((0, 0, SHEET[0], top + GAP + height))


def draw(server, cameras, game, players, language):
    taken = defaultdict(dict)
    for shot in game(server, players):
        for size, camera in cameras.items():
            if camera.is_tv == (shot.phone == gallery_games.TV):
                taken[size][shot.name] = camera.shoot(shot)
    for size, pictures in taken.items():
        folder = FOLDER / f"{game.__name__}-{players}-{size}-{language}"
        folder.mkdir(parents=True, exist_ok=True)
        for name, picture in pictures.items():
            picture.save(folder / f"{name}.png", compress_level=1)
        for number, sheet in enumerate(sheets(pictures), 1):
            sheet.save(f"{folder}-{number}.png", compress_level=1)
        print(folder.relative_to(ROOT))


def main():
    games = {game.__name__: game for game in gallery_games.GAMES}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", choices=games, default=list(games))
    parser.add_argument("--players", nargs="+", type=int, default=[4, 9, 24])
    parser.add_argument("--sizes", nargs="+", choices=PHONES | TVS, default=list(PHONES | TVS))
    parser.add_argument("--language", choices=("en", "ru"), default="en")
    chosen = parser.parse_args()
    with (
        TemporaryDirectory() as folder,
        ControlledServer(Path(folder) / "instance") as server,
        sync_playwright() as playwright,
    ):
        browsers = Browsers(launch(playwright) or sys.exit(MISSING), server.url)
        browsers.allow("status of 404")  # the page that says so is one of the screens
        cameras = {size: Camera(browsers, size, chosen.language) for size in chosen.sizes}
        for game in map(games.get, chosen.games):
            for players in (
                chosen.players[:1] if game is gallery_games.front_door else chosen.players
            ):
                draw(server, cameras, game, players, chosen.language)
        if errors := browsers.close():
            sys.exit("\n".join(errors))


if __name__ == "__main__":
    main()
