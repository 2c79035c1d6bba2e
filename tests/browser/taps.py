"""What a person does on a page, in any language."""

from playwright.sync_api import Locator, expect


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


def unfold_settings(page, *groups):
    page.locator("#other-rules > summary").click()
    for group in groups:
        page.locator(f"#group-{group} > summary").click()


def go_to(page, place):
    """Follow a link of the one menu that a game at a table has."""
    page.locator("#menu > summary").click()
    page.locator("#menu").get_by_role("link", name=place, exact=True).click()


def send(page, ending, **texts):
    """Fill in a form, press its button, and see that the server takes it."""
    for name, text in texts.items():
        field(page, ending, name).fill(text)
    submit(button(page, ending), ending)


def make_room(page, name, style="table"):
    field(page, "/rooms", "name").fill(name)
    submit(choice(page, "/rooms", style, "style"), "/rooms")


def close_undecided(page):
    """Close a vote that condemns nobody, which the page asks about first."""
    page.locator(".undecided > summary").click()
    submit(page.locator(".undecided [type=submit]"), "/advance")


def submit(control, ending):
    with answer(control.page, ending) as answered:
        control.click()
    assert answered.value.status in (200, 303), answered.value.text()


def answer(page, ending):
    return page.expect_response(lambda r: r.request.method == "POST" and r.url.endswith(ending))


def order(page, target="nobody"):
    submit(choice(page, "/order", target), "/order")


def marked(page, ending):
    """The name on a night's list that is marked as saved."""
    return form(page, ending).locator("[aria-pressed=true]")


def vote(page, target, reason=""):
    """Tap a row of the board, and add any reason afterwards."""
    submit(choice(page, "/vote", target), "/vote")
    expect(page.locator("form.ballot")).to_have_attribute("data-mine", str(target))
    if reason:
        field(page, "/vote", "reason").fill(reason)
        submit(reason_button(page), "/vote")


def reason_button(page):
    return page.locator("#reasoning [type=submit]")


def go_on(scene, *pages, tap=Locator.click):
    """Wait for the "deal", the "fate" or the "news" to take the screen, and tap the way on."""
    for page in pages:
        onward = page.locator(f"#after-{scene}")
        tap(onward)
        expect(onward).to_be_hidden()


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


def open_details(page):
    open_card(page).locator(".dossier > summary").click()
    return card(page).locator(".dossier")


def role_name(page):
    return card(page).locator(".role-card h2")


def expect_phase(phase, *pages):
    for page in pages:
        expect(page.locator("main")).to_have_attribute("data-phase", phase)


def expect_text(text, *pages):
    """Only what is drawn counts, and titles are drawn in capitals."""
    for page in pages:
        expect(page.locator("main")).to_contain_text(text, use_inner_text=True, ignore_case=True)


def expect_floor(name, *pages):
    """The speaker is named to the eye, and to a screen reader."""
    expect_text(f"{name} has the floor", *pages)
    for page in pages:
        expect(page.locator("#headline .floor")).to_have_text(name)
        expect(page.locator("#headline .floor")).to_be_visible()


def expect_tally(target, count, needed, *pages):
    for page in pages:
        row = page.locator(f"#pile-{target}")
        expect(row.locator(".tally")).to_have_text(str(count))
        expect(row.locator(".tally")).to_be_visible()
        expect(row.locator("progress")).to_have_attribute("max", str(needed))


def lock(page, locked=True):
    """A headless page is never hidden, so it is told what a phone would tell it."""
    page.evaluate(
        """hidden => {
          Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
        }""",
        locked,
    )


def stall(page):
    """From now on, a form's sending hangs. Only a request that outlives the page gets through."""
    page.evaluate(
        """() => {
          const real = fetch;
          fetch = (to, how) =>
            how.method === "POST" && !how.keepalive ? new Promise(() => {}) : real(to, how);
        }"""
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


def add_guests(page, *names):
    unfold(page, "/guests")
    for name in names:
        send(page, "/guests", name=name)
        expect(page.locator("#roster .roster")).to_contain_text(name)
        expect(field(page, "/guests", "name")).to_have_value("")


def expect_wanted(name, *pages):
    """A shared phone is on its neutral screen, and asks for this player."""
    for page in pages:
        expect(page.locator("#pass .floor")).to_have_text(name)
        expect(page.locator("#pass button")).to_be_visible()


def take_phone(page, name, tap=Locator.click):
    expect_wanted(name, page)
    tap(page.locator("#pass button"))
    expect(page.locator("#held")).to_contain_text(name)
    expect(page.locator("#held")).to_be_visible()


def put_down(page, tap=Locator.click):
    """A player who has not chosen is asked, and passes. The page then loads afresh."""
    with page.expect_event("load"):
        if page.locator("#unfinished").is_visible():
            tap(page.locator("#unfinished > summary"))
        tap(page.locator("#put-down button:visible"))
    expect(page.locator("#held")).to_have_count(0)


def read_dealt_card(page):
    """Hold the card, and return the name of the role on it."""
    page.locator("#sealed > summary").hover()
    page.mouse.down()
    role = page.locator("#sealed .role-card h2")
    expect(role).to_be_visible()
    name = role.text_content()
    page.mouse.up()
    return name


def enter_votes(page, votes):
    """On a shared ballot, which moves on from voter to voter by itself."""
    for voter, target in votes.items():
        expect(field(page, "/vote", "voter")).to_have_value(str(voter))
        expect(page.locator(".shield:visible")).to_have_count(0)  # hastier voters: test_passing.py
        submit(choice(page, "/vote", target), "/vote")
        expect(field(page, "/vote", "voter")).not_to_have_value(str(voter))
