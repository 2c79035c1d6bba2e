"""Designing a game, and the rules page that follows from it."""

import re

import pytest

from mafia.web.words import SETTINGS


@pytest.fixture
def host(reused_site):
    """A host and seven bots: two mafiosi, two commissars, a doctor and three civilians."""
    phone = reused_site.phone("Hana").create()
    phone.do("/bots", count=7)
    return phone


def step(host, role, direction):
    return host.do("/setup/lineup", "setup", {"role": role}, step=direction)


def test_four_mafia_among_eight_are_refused_at_once_and_at_the_deal(host):
    assert "would win at the deal" not in step(host, "mafioso", "more").text
    assert "would win at the deal" in step(host, "don", "more").text
    page = host.attempt("/advance")
    assert (page.status, page.phase) == (422, "lobby")
    assert "would win at the deal" not in host.do("/setup/suggest", "setup").text


def test_a_line_up_without_killers_or_with_too_many_roles_says_so(host):
    step(host, "mafioso", "fewer")
    assert "The town has nobody to fear" in step(host, "mafioso", "fewer").text
    form = host.get("setup").form("/setup/lineup", role="mayor")
    pages = [host.send(form, step="more") for _ in range(6)]
    assert "more roles (9) than players (8)" in pages[-1].text


def test_moving_a_role_up_makes_it_senior(host):
    step(host, "don", "more")
    assert "1. Don" in host.get("rules").text
    step(host, "mafioso", "up")
    assert "1–2. Mafioso" in host.get("rules").text


def test_a_role_can_be_renamed_rewritten_moved_and_limited(host, reused_site):
    changes = {"name": "Witch", "text": "You brew.", "team": "yakuza", "protect": "2"}
    host.do("/roles/doctor", "setup/roles/doctor", **changes)
    reused_site.slots = [4, 0, 1, 2, 3, 5, 6, 7]
    host.do("/advance")
    card = host.get("role").text
    assert "Yakuza Witch" in card and "You brew." in card
    assert "from being killed. Uses: 2." in card


def test_a_role_needs_a_name_of_its_own(host):
    assert "Fill in “Name of the role”" in host.attempt("/roles/new", "setup/roles/new").text
    page = host.attempt("/roles/new", "setup/roles/new", name="doctor", text="Kept")
    assert "already called" in page.text
    assert page.form("/roles/new").fields["text"] == "Kept"


def test_a_composed_role_is_dealt_and_uses_both_its_abilities(host, reused_site):
    powers = {"check": "unlimited", "kill": "1", "traits": "second_vote", "actions": 2}
    host.do("/roles/new", "setup/roles/new", name="Sheriff", **powers)
    reused_site.slots = [7, 0, 1, 2, 3, 4, 5, 6]
    host.do("/advance")
    assert host.role == "Sheriff"
    assert "secret second vote" in host.get("role").text
    host.do("/order", "role", {"deed": "check"}, target=2)
    host.do("/order", "role", {"deed": "kill"}, target=3)
    host.do("/advance")
    card = host.get("role").text
    assert re.search(r"Word comes back that \w+ is Mafia", card)
    assert "Hana goes to kill" in card


def test_an_ability_resolved_by_hand_needs_a_referee_who_then_sees_its_use(gather, reused_site):
    party = gather(5)
    page = party.host.do("/roles/doctor", "setup/roles/doctor", protect="", manual="unlimited")
    assert "needs a referee to resolve it" in page.text
    party.host.do("/setup/referee")
    party.host.do("/bots", having={"count": 1})
    party.advance()
    party.players[3].do("/order", target=1)
    party.advance()
    assert "Cat uses a special action on Ann." in party.host.get("log").text


def test_a_night_order_that_makes_a_role_useless_brings_a_warning(host):
    form = host.get("setup").form("/setup/earlier")
    pages = [host.send(form, ability="kill") for _ in range(6)]
    assert ["Doctor acts too late" in page.text for page in pages] == [False] * 5 + [True]
    assert "Block → Theft → Kill → Protection" in host.get("rules").text


def test_every_setting_can_be_changed_and_the_rules_page_follows(host):
    def shown():
        return dict(re.findall(r"<dt>(.*?)</dt>\s*<dd>(.*?)\s*<", host.get("rules").html))

    before, form = shown(), host.get("setup").form("/setup/settings")
    changes = {"night_length": 2, "day_length": 3, "day_unit": "hours", "note_batches": 0}
    changes |= {"speeches": 60, "deal_length": 5}
    for name, setting in SETTINGS.items():
        if setting.choices:
            changes[name] = list(setting.choices)[-1]
        changes.setdefault(name, None if name in form.fields else "1")
    host.send(form, **changes)
    after = shown()
    assert len(after) == len(SETTINGS)
    assert [label for label in after if after[label] == before[label]] == []
    assert (after["Length of the night"], after["Length of the day"]) == ("2 minutes", "3 hours")
    host.do("/setup/settings", "setup")
    assert shown() == after


@pytest.mark.parametrize(
    ("length", "unit", "status"),
    [(29, "seconds", 422), (30, "seconds", 200), (168, "hours", 200), (169, "hours", 422)],
)
def test_a_phase_lasts_from_thirty_seconds_to_a_week(reused_site, length, unit, status):
    host = reused_site.phone("Hana").create()
    page = host.attempt("/setup/settings", "setup", day_length=length, day_unit=unit)
    assert page.status == status
    assert page.form("/setup/settings").fields["day_length"] == str(length)


def test_a_forum_host_who_wants_to_play_is_told_what_needs_a_referee(host):
    host.do("/setup/style", "setup", style="forum")
    assert "Written clues need a referee" in host.do("/setup/referee").text


def test_the_rules_page_has_all_forty_anchors_and_marks_departures(host):
    page = host.get("rules")
    assert re.findall(r'id="s(\d+)"', page.html) == [str(n) for n in range(1, 41)]
    assert "A vote needs a written reason No" in page.text and "≠" not in page.text
    host.do("/setup/settings", "setup", thread=1)
    assert "A vote needs a written reason No ≠ §29" in host.get("rules").text
    host.do("/setup/style", "setup", style="forum")
    assert "≠" not in host.get("rules").text


def test_house_rules_and_claimable_roles_reach_the_players(host):
    host.do("/setup/settings", "setup", house_rules="No **shouting**", claimable="mafioso")
    host.do("/advance")
    page = host.get("rules")
    assert "No <strong>shouting</strong>" in page.html
    assert "Roles that may be claimed: Mafioso." in page.text
    assert "you may tell others your role" in host.get("role").text


def test_the_host_edits_the_immunity_list_and_it_is_public(gather):
    party = gather(4)
    form = party.host.get("setup").form("/setup/immunity")
    party.host.send(form, immune=form.options["immune"][2:])
    party.deal()
    assert "kamikaze's blast: Bob, Cat." in party.players[1].get("rules").text
    assert "Nobody died" in party.night({1: 4}).text


def test_the_deal_freezes_the_set_up_and_the_next_game_keeps_it(host):
    step(host, "maniac", "more")
    host.do("/roles/maniac", "setup/roles/maniac", name="Werewolf")
    host.do("/setup/settings", "setup", last_will="1")
    planned = host.get("rules").text.partition("Line-up")[2].partition("In general")[0]
    assert "Werewolf" in planned
    host.do("/advance")
    assert "set-up is frozen" in host.forge("setup/style", style="forum").text
    assert planned in host.get("rules").text
    host.do("/stop", "desk")
    host.do("/advance")
    assert planned in host.get("rules").text


def test_a_style_is_asked_first_only_when_it_would_replace_a_change(host):
    asked = "This replaces the clocks and rules"
    assert asked not in host.do("/setup/style", "setup", style="forum").text
    assert asked not in host.do("/setup/settings", "setup", house_rules="These stay").text
    page = host.do("/setup/settings", "setup", last_will="1")
    folded = re.findall(rf'<details id="style-[^>]*>.*?{asked}.*?value="(\w+)"', page.html, re.S)
    assert folded == ["party", "table", "live", "forum"]
    assert asked not in host.do("/setup/style", "setup", style="table").text


def test_the_lobby_says_when_the_line_up_no_longer_follows_the_crowd(reused_site):
    host = reused_site.phone("Hana").create()
    assert "set by hand" not in host.get().text
    step(host, "mayor", "more")
    assert "set by hand" in host.get().text
    assert "few killers" not in host.do("/bots", count=5).text
    assert "few killers" in host.do("/bots", count=12).text
    text = host.do("/setup/suggest").text
    assert "Don Mafioso ×2" in text
    assert "set by hand" not in text


@pytest.mark.parametrize(
    ("role", "warning", "limit"),
    [
        ({"recruit": "1"}, "“Recruitment” does nothing outside a mafia", "only in a mafia team"),
        ({"team": "solo", "plant": "1"}, "“False clue” does nothing outside", "only in a mafia"),
        ({"team": "triad", "plant": "1"}, "without a teammate", "your own action waits"),
        ({"check": "1", "kill": "1"}, "more abilities than actions", "another cancels the first"),
        ({"check": "1", "kill": "1", "seek": "1", "actions": 2}, "to choose", "the earliest"),
    ],
)
def test_a_role_that_cannot_do_it_all_brings_a_warning_and_its_card_has_the_limit(
    host, role, warning, limit
):
    assert warning not in host.do("/setup/settings", "setup", clues="automatic").text
    assert limit not in host.get("rules").text
    assert warning in host.do("/roles/new", "setup/roles/new", name="Odd", **role).text
    assert limit in host.get("rules").text


def test_a_composed_role_can_be_deleted_and_an_edited_one_reset(host):
    before = host.get("rules").text
    assert not host.get("setup/roles/doctor").find("/reset")
    assert not host.get("setup/roles/new").find("/reset")
    host.do("/roles/doctor", "setup/roles/doctor", name="Medic", team="solo")
    page = host.do("/roles/new", "setup/roles/new", name="Witch")
    witch = re.search(r'href="([^"]+)">\s*Witch', page.html)[1]
    assert "Delete this role" in host.get(witch).text
    assert "Witch" not in host.do("/reset", witch).text
    host.do("/reset", "setup/roles/doctor")
    assert host.get("rules").text == before


@pytest.mark.parametrize("name", ["Доктор", "Doc\u200btor"])
def test_a_role_cannot_take_a_name_that_any_reader_sees_on_another(host, name):
    assert "already called" in host.attempt("/roles/new", "setup/roles/new", name=name).text


@pytest.mark.parametrize("name", ["Doctor", "Доктор"])
def test_a_blank_name_or_a_reset_cannot_bring_back_a_name_that_is_taken(host, name):
    host.do("/roles/doctor", "setup/roles/doctor", name="Medic")
    host.do("/roles/new", "setup/roles/new", name=name)
    for ending in ("/roles/doctor", "/reset"):
        page = host.attempt(ending, "setup/roles/doctor", name="")
        assert f"already called “{name}”" in page.text


def test_the_lean_follows_the_line_up_and_says_that_it_is_how_bots_fare(host):
    page = host.get("setup").text
    assert "is fair" in page and "when bots play this line-up. People play differently" in page
    assert "favours the killers" in step(host, "mafioso", "more").text
    assert "when bots play" not in step(host, "mafioso", "more").text  # it cannot be dealt
    for _ in range(3):
        page = step(host, "mafioso", "fewer").text
    assert "favours the town" in page


def test_the_new_powers_can_be_composed_into_a_role_of_ones_own(host):
    powers = {"guard": "1", "track": "unlimited", "traits": ["lodge", "heir"]}
    host.do("/roles/civilian", "setup/roles/civilian", **powers)
    rules = host.get("rules").text
    assert all(word in rules for word in ("Guard", "Uses: 1", "visit", "mason", "take over"))
