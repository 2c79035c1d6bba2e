"""What a person does on a page, in any language."""

from playwright.sync_api import expect


def form(page, ending):
    return page.locator(f'form[action$="{ending}"]')


def field(page, ending, name):
    return form(page, ending).locator(f'[name="{name}"]')


def choice(page, ending, value, name="target"):
    return form(page, ending).locator(f'[name="{name}"][value="{value}"]').first


def button(page, ending):
    return form(page, ending).locator("[type=submit]").first


def unfold(page, ending):
    """Open the folds that a form lies in."""
    expect(form(page, ending).first).to_be_attached()
    folded = page.locator(f'details:not([open]):has(form[action$="{ending}"]) > summary')
    while folded.count():
        folded.first.click()


def send(page, ending, **texts):
    """Fill in a form, press its button, and see that the server takes it."""
    for name, text in texts.items():
        field(page, ending, name).fill(text)
    with answer(page, ending) as answered:
        button(page, ending).click()
    assert answered.value.status in (200, 303), answered.value.text()


def answer(page, ending):
    return page.expect_response(lambda r: r.request.method == "POST" and r.url.endswith(ending))


def order(page, target="nobody"):
    choice(page, "/order", target).check()
    send(page, "/order")


def vote(page, target, **texts):
    unfold(page, "/vote")
    choice(page, "/vote", target).check()
    send(page, "/vote", **texts)


def skip_scenes(page):
    """Go past every scene that waits. The shared screen's leave by themselves, after a while."""
    page.evaluate(
        """() => {
          for (let scene; (scene = document.querySelector("main > [data-staged]")); ) {
            const onward = document.createElement("button");
            onward.hidden = true;
            onward.dataset.scene = scene.dataset.scene;
            document.body.appendChild(onward).click();
            onward.remove();
          }
        }"""
    )


def card(page):
    return page.locator(".card[data-secret]")


def open_card(page):
    card(page).locator("> summary").click()
    return card(page)


def role_name(page):
    return card(page).locator("h2")


def expect_phase(phase, *pages):
    for page in pages:
        expect(page.locator("main")).to_have_attribute("data-phase", phase)


def expect_text(text, *pages):
    for page in pages:
        expect(page.locator("main")).to_contain_text(text, use_inner_text=True)


def lock(page, locked=True):
    """A headless page is never hidden, so it is told what a phone would tell it."""
    page.evaluate(
        """hidden => {
          Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
        }""",
        locked,
    )


def twice(control):
    """Tap a control as a hurried thumb does: again on the same spot, whatever is there by then."""
    control.click(trial=True)
    box = control.bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    control.page.mouse.dblclick(*spot)
    return spot


def state(page, ending):
    """The line in which a form says whether it is saved."""
    return form(page, ending).locator(".state").first


def expect_all_sent(*pages):
    for page in pages:
        expect(page.locator("body")).not_to_have_class("sending")
