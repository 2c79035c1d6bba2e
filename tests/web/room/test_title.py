"""A room's title."""

import pytest

from mafia.web import words


def test_a_title_stands_for_the_code_until_it_is_cleared(gather):
    party = gather(4)
    host, ann, stranger = party.host, party.players[1], party.site.phone()
    code = words.spaced(party.home[3:])
    host.do("/title", title="  Мафия\u200b   №3 <b> ")
    for page in (host.get(), ann.get(), stranger.get(party.home)):
        assert "<title>Мафия №3 &lt;b&gt; · Mafia</title>" in page.html
        assert "Мафия №3 &lt;b&gt;</bdi></h1>" in page.html
    assert 'data-title="Мафия №3 &lt;b&gt;"' in ann.get().html and code in host.get().text
    assert "Мафия №3" in ann.get("/").text and code not in ann.get("/").text
    party.deal()
    host.do("/title", "people", title=" ")
    assert code in ann.get("/").text and "<title>Room · Mafia</title>" in ann.get("people").html


@pytest.mark.parametrize(
    ("typed", "why"), [("x" * 51, "the limit is 50"), ("Caf\ufffd", "cannot be shown")]
)
def test_a_refused_title_comes_back_with_the_reason(gather, typed, why):
    page = gather(4).host.attempt("/title", title=typed)
    assert (page.status, page.form("/title").fields["title"]) == (422, typed)
    assert why in page.text
