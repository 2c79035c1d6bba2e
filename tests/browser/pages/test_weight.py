"""What a phone downloads."""

import re
from urllib.parse import urlsplit

import pytest

from tests.phones import Party

CODE, EVERYTHING = 60_000, 110_000  # bytes, with headers; code is HTML, styles and scripts


@pytest.mark.parametrize(
    ("style", "seat", "language"), [("table", 1, "ru"), ("table", 2, "en"), ("live", 1, "ru")]
)
def test_a_first_visit_keeps_to_its_weights_and_is_then_cached(
    browsers, server, style, seat, language
):
    party = Party(server, 12, style, clues="automatic").deal()
    party.night({1: 12})
    for voter in party.players[:8]:
        voter.act("/vote", target=voter.seat % 3 + 9, reason="Too quiet all evening")
    page, requests = browsers.open(language=language), []
    browsers.sign_in(page, party.players[seat - 1])
    page.on("request", lambda request: requests.append(request))
    with page.expect_event("requestfinished", lambda request: request.resource_type == "fetch"):
        page.goto(party.home)  # it catches up once its stream is open, and that counts too

    page.wait_for_load_state()
    assert {urlsplit(request.url).netloc for request in requests} == {urlsplit(server.url).netloc}
    weights = {}
    for request in [r for r in requests if r.resource_type != "eventsource"]:
        sizes = request.sizes()
        name = f"{request.resource_type} {request.url}"
        weights[name] = sizes["responseHeadersSize"] + sizes["responseBodySize"]
    art = [weight for name, weight in weights.items() if re.search(r"\.(svg|woff2|png)\?", name)]
    everything = sum(weights.values())
    print(f"A first visit: {everything - sum(art)} bytes of code, {everything} in all", weights)
    assert len(art) >= 3
    assert everything - sum(art) <= CODE
    assert everything <= EVERYTHING

    static = [request for request in requests if "/static/" in request.url]
    assert {"script", "stylesheet"} <= {request.resource_type for request in static}
    for request in static:
        assert "?v=" in request.url
        assert "immutable" in request.response().headers["cache-control"]
    page.goto(f"{party.home}/rules")
    again = page.evaluate(
        """performance.getEntriesByType("resource")
          .filter(({ name }) => /static.*(js|css)/.test(name)).map((file) => file.transferSize)"""
    )
    assert set(again) == {0}
