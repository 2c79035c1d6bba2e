"""What a phone downloads."""

from urllib.parse import urlsplit

from tests.phones import Party

LIMIT = 50_000  # bytes, with headers


def test_a_first_visit_is_at_most_50_kb_from_our_host_and_then_cached(browsers, stage):
    party = Party(stage, 12, clues="automatic").deal()
    party.night({1: 12})
    for voter in party.players[:8]:
        voter.do("/vote", target=voter.seat % 3 + 9, reason="Too quiet all evening")
    page, requests = browsers.open(), []
    browsers.sign_in(page, party.players[1])
    page.on("request", lambda request: requests.append(request))
    with page.expect_event("requestfinished", lambda request: request.resource_type == "fetch"):
        page.goto(party.home)  # it catches up once its stream is open, and that counts too

    assert {urlsplit(request.url).netloc for request in requests} == {urlsplit(stage.url).netloc}
    weights = {}
    for request in [r for r in requests if r.resource_type != "eventsource"]:
        sizes = request.sizes()
        name = f"{request.resource_type} {request.url}"
        weights[name] = sizes["responseHeadersSize"] + sizes["responseBodySize"]
    print(f"A first visit: {sum(weights.values())} bytes", weights)
    assert sum(weights.values()) <= LIMIT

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
