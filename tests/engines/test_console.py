"""The check that ends each test here does notice what goes wrong on a page."""

import re

FAULTS = {
    "console.error('Said by a script')": "Said by a script",
    "document.body.appendChild(new Image()).src = '/missing.png'": "Not loaded: .*missing.png",
    "document.body.setAttribute('style', 'color: red')": "Forbidden by style-src",
    "fetch('/missing')": "Status 404: .*/missing",
    # The page's own scripts trip over these: one throws, and one rejects its promise.
    "document.dispatchEvent(new Event('htmx:config:request'))": "TypeError",
    "const a = document.links[0]; a.dataset.quote = ''; a.click()": "Not caught: TypeError",
}


def test_each_kind_of_error_is_noticed_and_outlives_its_page(launch, server):
    browser = launch().open(server.url)
    assert browser.take_errors() == []

    def expect_error(pattern):
        browser.until(lambda: any(re.match(pattern, e) for e in browser.take_errors()), pattern)

    for fault, pattern in FAULTS.items():
        browser.run(fault)
        expect_error(pattern)
    browser.run("console.error('On the first page')")
    assert browser.open(f"{server.url}/roles").take_errors() == ["On the first page"]
