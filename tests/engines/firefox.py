"""Firefox, with no window."""

import os
import shutil
import socket
from contextlib import contextmanager

from selenium import webdriver

from tests.engines.browser import Browser


class Firefox(Browser):
    pointer = "touch"

    def start(self, preferences=None):
        program = shutil.which("firefox-esr") or shutil.which("firefox")
        driver = shutil.which("geckodriver")
        assert program and driver, "Firefox is missing: put firefox-esr and geckodriver on PATH."
        options = webdriver.FirefoxOptions()
        options.binary_location = program
        options.accept_insecure_certs = options.enable_bidi = True
        options.add_argument("--headless")
        options.set_preference("ui.useOverlayScrollbars", 1)  # as on a phone, they take no room
        for name, value in (self._offline() | (preferences or {})).items():
            options.set_preference(name, value)
        service = webdriver.FirefoxService(
            driver,
            log_output=str(self.folder / "firefox.log"),
            env=os.environ | {"HOME": str(self.folder)},
            popen_kw={"start_new_session": True},
        )
        self.driver = self.cleanup.enter_context(webdriver.Firefox(options, service))
        width, height = self.size
        self.driver.browsing_context.set_viewport(
            context=self.driver.current_window_handle, viewport={"width": width, "height": height}
        )

    @contextmanager
    def hidden(self):
        """Another tab is in front of the page. WebKit's driver has no way to hide one."""
        page = self.driver.current_window_handle
        self.driver.switch_to.new_window("tab")
        yield
        self.driver.close()
        self.driver.switch_to.window(page)

    def _offline(self):
        """The driver switches off telemetry, updates and push, but Firefox still asks for settings.

        So names are not looked up, and all but loopback goes to a proxy's port that is closed.
        """
        closed = self.cleanup.enter_context(socket.socket())
        closed.bind(("127.0.0.1", 0))
        return {
            "network.proxy.type": 1,
            "network.proxy.socks": "127.0.0.1",
            "network.proxy.socks_port": closed.getsockname()[1],
            "network.proxy.failover_direct": False,
            "network.proxy.allow_bypass": False,
            "network.dns.disabled": True,
        }
