"""WebKit, the engine of every browser on an iPhone, as WebKitGTK's small browser has it."""

import os
import shutil
import subprocess
from pathlib import Path

from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

from tests.engines.browser import Browser

# The toolbar's buttons would keep the window 447 pixels wide.
NARROW_TOOLBAR = "* { min-width: 0; padding: 0; margin: 0; }"
SCREEN = ("Xvfb", "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp")


class WebKit(Browser):
    pointer = "mouse"  # this driver cannot touch

    def start(self):
        program = next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), None)
        driver = shutil.which("WebKitWebDriver")
        assert program and driver, "WebKit is missing: install webkit2gtk-driver and xvfb."
        options = WebKitGTKOptions()
        options.binary_location = str(program)
        options.accept_insecure_certs = True
        options.add_argument("--automation")
        (self.folder / "gtk-3.0").mkdir()
        (self.folder / "gtk-3.0/gtk.css").write_text(NARROW_TOOLBAR)
        homes = {f"XDG_{kind}_HOME": str(self.folder) for kind in ("CONFIG", "CACHE", "DATA")}
        service = WebKitGTKService(
            driver,
            log_output=str(self.folder / "webkit.log"),
            # In the locale C.UTF-8, WebKit would tell pages that their reader's language is "C".
            env=os.environ | homes | {"DISPLAY": self._own_screen(), "LC_ALL": "C"},
            popen_kw={"start_new_session": True},
        )
        self.driver = self.cleanup.enter_context(WebKitGTK(options, service))
        self._resize()

    def _own_screen(self):
        """Windows on one screen would cover each other, and share the keyboard."""
        screen = subprocess.Popen(SCREEN, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.cleanup.enter_context(screen)
        self.cleanup.callback(screen.terminate)
        return f":{int(screen.stdout.readline())}"

    def _resize(self):
        width, height = self.size
        toolbar = self.driver.get_window_size()["height"] - self.run("return innerHeight")
        self.driver.set_window_size(width, height + toolbar)
        self.until(lambda: self.run("return [innerWidth, innerHeight]") == [*self.size], self.size)
