"""The dawn draft, the morning report and automatic clues."""

import io
import re

import pytest
from PIL import Image

from mafia.rules.morning.clues import QUESTIONS
from mafia.web.words.times import in_zone

HOUR = 3600
CLUES = {
    f"clue{n}-{name}": value
    for n, text in enumerate(("A smell of honey", "A Latvian coin"))
    for name, value in (("text", text), ("element", "about"), ("explanation", f"Because {n}"))
}


def photo():
    drawn = io.BytesIO()
    Image.new("RGB", (8, 8)).save(drawn, "PNG")
    return drawn.getvalue()


@pytest.fixture
def dawn(gather):
    """Ann has killed Eve, and Bob has checked Ann."""
    party = gather(5, "forum")
    party.players[0].do("/profile", "profile", about="Keeps bees")
    party.deal()
    party.players[0].do("/order", target=5)
    party.players[1].do("/order", target=1)
    party.advance()
    return party


def test_the_referee_sees_the_night_and_the_killers_profile_while_players_wait(dawn):
    text = dawn.host.get().text
    assert "Bob checks Ann. Ann goes to kill Eve for the team." in text
    assert "The killer: Ann Ann About me Keeps bees" in text
    victim = dawn.players[4].get()
    assert victim.phase == "dawn"
    assert "The referee is writing the morning." in victim.text
    assert "Alive: 5 of 5" in victim.text


def test_the_day_opens_only_with_two_explained_clues_and_the_draft_is_kept(dawn):
    dawn.host.do("/draft", story="Fog.", **CLUES | {"clue1-explanation": ""})
    page = dawn.host.attempt("/advance")
    assert "Each kill needs two clues" in page.text
    assert page.form("/draft").fields["story"] == "Fog."
    dawn.host.do("/draft", **{"clue1-explanation": "Riga"})
    assert dawn.advance().phase == "day"


def test_the_preview_is_the_morning_that_players_get(dawn):
    def told(text, start, end):
        return sorted(text.partition(start)[2].partition(end)[0].split())

    preview = dawn.host.do("/draft", story="Fog.", **CLUES).text
    dawn.advance()
    morning = dawn.players[2].get().text
    assert "Eve was killed Clue:" in morning and "The story of the night Fog." in morning
    assert "Someone's papers were checked." in morning
    assert "Because" not in morning
    as_a_headline = preview.replace("Eve was killed.", "Eve was killed")
    assert told(as_a_headline, "As a player will see it", "The clues are shuffled") == told(
        morning, "The Morning Post", "Compare the profiles"
    )


def test_a_title_picture_and_a_picture_clue_survive_later_saves_and_are_published(dawn):
    files = {"title": photo(), "clue0-picture": photo(), "clue1-picture": photo()}
    dawn.host.send(dawn.host.get().form("/draft"), files, **CLUES | {"clue0-text": ""})
    dawn.host.do("/draft", story="Fog.", **{"drop-clue1-picture": "1"})
    dawn.advance()
    bob = dawn.players[1]
    shown = re.findall(r"/pictures/[\w-]+", bob.get().html)
    assert [bob.get(picture).status for picture in shown] == [200, 200]
    dawn.host.do("/stop", "desk")
    assert f"[img]http://mafia.test{shown[0]}[/img]" in bob.get("games/1/log.bbcode").html


def test_players_are_told_of_a_late_host_and_the_day_keeps_its_length(dawn, reused_site):
    bob = dawn.players[1]
    assert "running late" not in bob.get().text
    reused_site.wait(5 * HOUR)
    assert "The morning is running late." in bob.get().text
    assert "full length" not in bob.get().text  # a fixed hour may cut the day short
    dawn.host.do("/draft", **CLUES)
    dawn.advance()
    assert f"This phase ends: {in_zone(reused_site.now + 48 * HOUR)}" in bob.get("log").text


def test_the_reports_tell_the_living_the_dead_the_majority_the_count_and_the_times(
    dawn, reused_site
):
    dawn.host.do("/draft", **CLUES)
    dawn.advance()
    opened = reused_site.now
    dawn.day(4)
    log = dawn.players[1].get("log").text
    assert (
        "Alive: Ann, Bob, Cat, Dan. Dead: Eve. Votes needed to execute: 3. "
        f"This phase ends: {in_zone(opened + 48 * HOUR)} "
        f"The first notes appear: {in_zone(opened + HOUR)}"
    ) in log
    assert "Dan gets 4 votes, from Ann, Bob, Cat, Dan. Dan was executed." in log
    assert f"Night falls. This phase ends: {in_zone(reused_site.now + 24 * HOUR)}" in log


@pytest.mark.parametrize(
    ("shown", "told"),
    [("status", "Bob was on: Town."), ("role", "Bob's card is turned over. It says: Doctor.")],
)
def test_a_death_shows_what_the_setting_says(gather, shown, told):
    party = gather(5, shown_on_death=shown).deal()
    page = party.night({1: 3})
    assert page.headlines == ["Bob was killed"] and told in page.text
    assert f'<b class="stamp">{told.split()[-1][:-1]}</b>' in page.html


def test_automatic_clues_fit_the_killer_frame_the_framed_and_are_explained_at_the_end(gather):
    party = gather(6, roles={"mafioso": 1, "framer": 1}, clues="automatic")
    assert "no answers" in party.host.get().text
    for player, answer in zip(party.players, "011001", strict=True):
        player.do("/answers", **dict.fromkeys(QUESTIONS, answer))
    assert "no answers" not in party.host.get().text
    party.deal()
    assert "Hana Tea Night owl" in party.players[2].get("profiles").text
    party.players[1].do("/order", "role", {"deed": "plant"}, target=3)
    html = re.sub("</?bdi[^>]*>", "", party.night({1: 6, 2: 6}).html)
    fits = re.findall(r"Whose profile fits\?</summary>\s*<p>[^:]+: (.*?)</p>", html)
    assert sorted(fits) == ["Ann, Bob", "Hana, Cat, Dan", "Hana, Cat, Dan"]
    party.host.do("/stop", "desk")
    log = party.host.get("games/1").text
    assert log.count("That clue pointed to the killer, Hana. About me:") == 2
    assert log.count("That clue was planted, to frame Bob. About me:") == 1
