"""The home page asks how you are playing, and the pages then show only what that style uses."""

import pytest

from tests.phones import Party


def test_party_is_offered_first_and_a_tap_makes_a_room_of_that_style(reused_site):
    phone = reused_site.phone()
    form = phone.get("/").form("/rooms")
    assert form.options["style"] == ["party", "table", "live", "forum"]
    for style in (*form.options["style"], None):
        lobby = phone.do("/rooms", "/", name="Hana", style=style)
        assert lobby.form("/setup/style").pressed == [style or "table"]


def test_an_unknown_style_makes_no_room_and_keeps_the_name(reused_site):
    page = reused_site.phone().attempt("/rooms", "/", name="Hana", style="poker")
    assert (page.status, page.form("/rooms").fields["name"]) == (422, "Hana")
    assert "My rooms" not in page.text


@pytest.mark.parametrize("style", ["party", "table", "live", "forum"])
def test_only_a_forum_has_profiles_and_reminders_and_only_a_room_has_neighbours(reused_site, style):
    party = Party(reused_site, 5, style).deal()
    room, desk = party.host.get("people").text, party.host.get("desk").text
    shown = ["Profiles" in room, "Reminders" in room, "A reminder to paste" in desk]
    assert shown == [style == "forum"] * 3
    assert ("Shield your" in party.players[1].get("role").text) == (style in ("party", "table"))


def test_nobody_shields_a_screen_from_bots(reused_site):
    page = reused_site.phone().do("/practice", "/", role="doctor")
    assert "Hold the card" in page.text
    assert "Shield your" not in page.text
