"""Every page can be read and used: by a screen reader, in either theme, on the smallest phone."""

from axe_playwright_python.base import AXE_SCRIPT

from tests.browser.chromium import Browsers
from tests.browser.tour import tour

NARROW = {"width": 320, "height": 1400}  # tall, because axe skips what is scrolled out of a box
UNFOLD = """folds => document.querySelectorAll(folds).forEach((fold) => (fold.open = true))"""
AXE = """async ([part, options]) => {
  const { violations } = await axe.run(part, { ...options, resultTypes: ["violations"] });
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}"""
COLOURS = {"runOnly": ["color-contrast", "link-in-text-block"]}  # a theme changes nothing else
NO_STREAM = "window.EventSource = class extends EventTarget { close() {} }"

# A link within a sentence is exempt from the size of a target, as in WCAG 2.5.5.
MISFITS = """() => {
  const found = [], root = document.documentElement;
  const shown = (css) => [...document.querySelectorAll(css)].filter((e) => e.checkVisibility());
  const tell = (fault, e) => found.push(`${fault}: ${e.outerHTML.slice(0, 160)}`);
  if (root.scrollWidth > 320) found.push(`the page is ${root.scrollWidth} px wide`);
  const outside = shown("body *:not(svg *)").filter((e) => e.getBoundingClientRect().right > 320.5);
  if (outside.length) tell("sticks out", outside.at(-1));
  for (const control of shown("a[href], button, input, select, summary, textarea")) {
    const ticked = control.matches("label :is([type=checkbox], [type=radio])");
    const target = ticked ? control.closest("label") : control;
    const { width, height } = target.getBoundingClientRect();
    const inline = getComputedStyle(control).display === "inline";
    const inSentence = inline && control.closest("p, .prose");
    if (!inSentence && Math.min(width, height) < 43.5) tell(`${width} by ${height} px`, control);
  }
  return found;
}"""


def violations(page, part):
    found = []
    for theme, options in (("light", {}), ("dark", COLOURS)):
        page.emulate_media(color_scheme=theme)
        found += [f"{theme}, {fault}" for fault in page.evaluate(AXE, [part, options])]
    return found


def audit(page):
    """What unfolds from the dock covers the page, so it is audited last and apart."""
    page.evaluate(AXE_SCRIPT)
    page.evaluate(UNFOLD, "main details")
    found = violations(page, "html")
    if page.locator("details:not([open])").count():
        page.evaluate(UNFOLD, "details")
        found += violations(page, "details:not(main *)")
    return found


def test_every_page_passes_axe_and_fits_320_px_with_targets_of_44_px(browsers, stage):
    """With 20 long names, in both languages. One tour serves both checks, as a tour is slow."""
    browsers.allow("status of 40[34]")
    page, faults, visited = browsers.open(viewport=NARROW), {}, []
    page.add_init_script(NO_STREAM)  # the page holds still while it is measured
    for name, phone, address in tour(stage, 20):
        visited.append(name)
        browsers.sign_in(page, phone)
        for language in ("en", "ru"):
            page.goto(f"{address}?lang={language}")
            found = audit(page) if language == "en" else []
            page.evaluate(UNFOLD, "details")
            for fault in found + page.evaluate(MISFITS):
                faults.setdefault(fault, f"{name}, {language}")
    print(len(visited), "pages")
    assert not faults, "\n".join(f"{where}: {fault}" for fault, where in faults.items())
    assert len(visited) > 40


def test_planted_faults_are_found(chromium, stage):
    browsers = Browsers(chromium, stage.url)
    page = browsers.open("/", viewport=NARROW)
    with page.expect_console_message():
        page.locator("main").evaluate(
            """main => {
              main.insertAdjacentHTML("beforeend", "<p style='top: 0'>Hi</p><button></button>");
              main.lastChild.style.cssText = "width: 400px; height: 30px; min-height: 0";
            }"""
        )
    found = " ".join(audit(page) + page.evaluate(MISFITS))
    errors = " ".join(browsers.close())
    assert all(fault in found for fault in ("button-name", "px wide", "400 by 30 px")), found
    assert "Content Security Policy" in errors
