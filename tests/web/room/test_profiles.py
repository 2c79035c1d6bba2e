"""Profiles, their pictures, and masks."""

import io
import re

from PIL import Image

FULL = {"name": "Anna K.", "motto": "Onward", "location": "Riga", "about": "Keeps bees"}


def upload(phone, colour):
    """Save an avatar, and return its address."""
    photo = io.BytesIO()
    Image.new("RGB", (8, 8), colour).save(photo, "PNG")
    page = phone.send(phone.get("profile").form("/profile"), {"avatar": photo.getvalue()})
    return re.search(r"/pictures/[\w-]+", page.html)[0]


def play_a_game(party):
    party.advance()
    party.host.do("/stop", "desk")
    return party.advance()


def test_the_lobby_shows_whose_profile_is_thin_or_unchanged(gather):
    party = gather(4, "forum")
    ann = party.players[0]
    assert "yours is still thin" in ann.get().text
    ann.do("/profile", "profile", **FULL)
    text = party.host.get().text
    assert re.findall(r"(\w+) thin profile", text) == ["Bob", "Cat", "Dan"]
    assert "Ann profile unchanged" in play_a_game(party).text
    ann.do("/profile", "profile", location="Oslo")
    assert "Ann profile unchanged" not in party.host.get().text


def test_profiles_are_open_to_all_and_frozen_from_the_deal_to_the_end(gather):
    party = gather(4, "forum")
    ann, bob = party.players[:2]
    ann.do("/profile", "profile", site="bees.example", **FULL)
    party.deal()
    assert all(fact in bob.get("profiles").text for fact in ("bees.example", *FULL.values()))
    assert not ann.get("profile").find("/profile")
    assert "frozen" in ann.forge("profile", nickname="Ann", about="Keeps wasps").text
    party.host.do("/stop", "desk")
    ann.do("/profile", "profile", about="Keeps wasps")
    assert "Keeps bees" in bob.get("profiles").text
    party.advance()
    assert "Keeps wasps" in bob.get("profiles").text


def test_a_nickname_can_change_but_not_to_someone_elses(gather):
    party = gather(2)
    ann = party.players[1]
    page = ann.attempt("/profile", "profile", nickname="hana", about="Kept")
    assert (page.status, page.form("/profile").fields["about"]) == (422, "Kept")
    ann.do("/profile", "profile", nickname="Annie")
    assert "Annie" in party.host.get().text


def test_a_picture_that_was_replaced_or_removed_is_deleted(gather):
    host = gather(1).host
    first, second = upload(host, "red"), upload(host, "blue")
    assert (host.get(first).status, host.get(second).status) == (404, 200)
    assert second in host.get().html
    host.do("/profile", "profile", **{"drop-avatar": "1"})
    assert host.get(second).status == 404


def test_a_picture_that_a_past_game_shows_is_kept_even_after_a_masked_game(gather):
    party = gather(4)
    old = upload(party.host, "red")
    play_a_game(party)
    party.host.do("/setup/settings", "setup", masks="1")
    play_a_game(party)
    upload(party.host, "blue")
    assert old in party.host.get("games/1").html
    assert party.host.get(old).status == 200


def test_masks_hide_names_and_profiles_until_the_end(gather):
    party = gather(4, masks=True)
    ann, bob = party.players[1:3]
    ann.do("/profile", "profile", **FULL)
    party.deal()
    for address in ("", "profiles", "log", "rules", "people", "screen"):
        assert not re.search(r"\b(Ann|Cat|bees)\b", bob.get(address).text), address
    party.host.do("/stop", "desk")
    assert re.search(r"\w+ \(Ann\)", bob.get("games/1").text)
    assert re.search(r"\w+ \(Ann\)", bob.get("games/1/log.bbcode").html)
