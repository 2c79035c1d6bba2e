"""One person's browser, and what they do in it. It is the same in every engine.

Controls are named by CSS selectors, and found anew at each try: a live page may replace them.
"""

import os
import re
import signal
from contextlib import ExitStack, contextmanager

from selenium.common import exceptions
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE = 70  # seconds: more than a page takes to give up on a silent stream
PHONE, TV = (360, 740), (1280, 720)
LOST = "^Status 502|Load failed|NetworkError"  # from nginx, WebKit and Firefox
# Scrolls to a control, and returns its middle once it is at rest with nothing over it.
SPOT = """const [selector, done] = arguments;
const control = [...document.querySelectorAll(selector)].find((each) => each.checkVisibility());
if (!control || control.disabled) return done(null);
const middle = () => {
  const { left, top, width, height } = control.getBoundingClientRect();
  return [Math.round(left + width / 2), Math.round(top + height / 2)];
};
const isClear = () => control.contains(document.elementFromPoint(...middle()));
if (!isClear()) control.scrollIntoView({ block: "center", behavior: "instant" });
const before = middle();
requestAnimationFrame(() => requestAnimationFrame(() => {
  done(isClear() && `${middle()}` === `${before}` ? before : null);
}));"""
TEXT = """return [...document.querySelectorAll(arguments[0])]
  .filter((each) => each.checkVisibility()).map((each) => each.innerText).join(" ")"""
# In Firefox, an animation inside a closed fold never starts, and so never ends.
AT_REST = """return document.fonts.status === "loaded" && document.getAnimations().every(
  (each) => each.playState !== "running" || each.effect.getComputedTiming().endTime > 5000
    || !each.effect.target.checkVisibility())"""


def button(ending):
    return f'form[action$="{ending}"] [type=submit]'


def choice(ending, seat):
    return f'form[action$="{ending}"] [name=target][value="{seat}"]'


class Browser:
    """An engine adds `start`, which sets `driver`, and the kind of its `pointer`."""

    def __init__(self, folder, size=PHONE):
        self.folder, self.size, self.cleanup = folder, size, ExitStack()

    def open(self, url):
        self.driver.get(url)
        return self

    def sign_in(self, phone):
        """Become someone who has so far been played over HTTP, on their room's page."""
        site = str(phone.client.base_url).rstrip("/")
        self.open(site)
        self.driver.delete_all_cookies()
        for cookie in phone.client.cookies.jar:
            self.driver.add_cookie({"name": cookie.name, "value": cookie.value})
        return self.open(site + phone.home)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def until(self, condition, wanted, patience=PATIENCE):
        """A script fails if its page is replaced while it runs, and is then tried again."""
        replaced = [exceptions.JavascriptException, exceptions.NoSuchFrameException]
        wait = WebDriverWait(self.driver, patience, 0.1, replaced)
        try:
            return wait.until(lambda _: condition())
        except exceptions.TimeoutException:
            raise AssertionError(f"Waited in vain for {wanted} in: {self.text('body')}") from None

    def text(self, selector="main"):
        return " ".join(self.run(TEXT, selector).split())

    def value(self, selector):
        return self.run("return document.querySelector(arguments[0]).value", selector)

    def shows(self, selector):
        script = (
            "return [...document.querySelectorAll(arguments[0])].some((e) => e.checkVisibility())"
        )
        return self.run(script, selector)

    def expect(self, selector):
        self.until(lambda: self.shows(selector), selector)

    def expect_no(self, selector):
        self.until(lambda: not self.shows(selector), f"the end of {selector}")

    def expect_text(self, pattern, within="main"):
        """Only what is drawn counts, and titles are drawn in capitals."""
        self.until(lambda: re.search(pattern, self.text(within), re.I), repr(pattern))

    def _finger_on(self, selector):
        spot = self.until(lambda: self.driver.execute_async_script(SPOT, selector), selector)
        finger = self._finger()
        finger.pointer_action.move_to_location(*spot).pointer_down()
        return finger

    def _finger(self):
        return ActionBuilder(self.driver, mouse=PointerInput(self.pointer, "finger"), duration=0)

    def tap(self, selector):
        finger = self._finger_on(selector)
        finger.pointer_action.pointer_up()
        finger.perform()

    @contextmanager
    def holding(self, selector):
        self._finger_on(selector).perform()
        yield
        finger = self._finger()
        finger.pointer_action.pointer_up()
        finger.perform()

    def type(self, selector, text):
        self.tap(selector)
        self.driver.find_element(By.CSS_SELECTOR, selector).send_keys(text)

    @contextmanager
    def frozen(self):
        """Every process of the browser is stopped. They are the driver's own process group."""
        group = self.driver.service.process.pid
        os.killpg(group, signal.SIGSTOP)
        try:
            yield
        finally:
            os.killpg(group, signal.SIGCONT)

    def photograph(self, path):
        """Save a picture of the page at rest, which must not be wider than the screen."""
        self.until(lambda: self.run(AT_REST), "the end of the animations")
        assert self.driver.save_screenshot(path)
        assert self.run("return document.documentElement.scrollWidth") == self.size[0], path

    def take_errors(self):
        """What has gone wrong on this site's pages since the last call (see console.js)."""
        return self.run("return takeErrors()")

    def forgive_lost_requests(self):
        """For a test that takes the server away. Any other error still fails it."""
        assert [error for error in self.take_errors() if not re.search(LOST, error)] == []
