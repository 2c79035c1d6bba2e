"""Table talk over HTTP: where it is offered, what it shows, and what it pushes."""

import re

import pytest

from mafia.rules import Player
from mafia.rules import commands as c
from mafia.rules.day.statements import EACH_DAY
from tests.phones import Party, text_of
from tests.web.inspected_site import InspectedSite
from tests.web.live.test_pieces import Stream, execute, lines
from tests.web.shared_phones import go_round, take_phone

ROLES = {"mafioso": 1, "commissar": 1, "doctor": 1}
RESULT = {"kind": "claim", "role": "commissar", "target": 1, "verdict": "mafia"}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return InspectedSite(tmp_path_factory.mktemp("statements") / "instance")


@pytest.fixture
def live(site):
    """Day 1 for Hana (host, mafioso), Ann (commissar), Bob (doctor), Cat and Dan."""
    party = Party(site, 5, "live", ROLES).deal()
    party.advance()
    return party


def with_a_bot(site, style, players=4, **settings):
    """A game that starts by day. The bot has the last seat, and moves only if time passes."""
    party = Party(site, players, style, first_phase="day", wait_for_all=False, **settings)
    party.host.act("/bots", count=1)
    return party.deal()


def seat(page, number):
    """The words on a face and in its sheet."""
    return text_of(re.search(rf'<details id="seat-{number}".*?</details>', page.html, re.S)[0])


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"kind": "accuse", "target": 3}, "Ann Bob is mafia."),
        ({"kind": "defend", "target": 3, "role": "doctor"}, "Ann I trust Bob."),
        ({"kind": "question", "target": 3}, "Ann Bob, who are you"),
        ({"kind": "claim", "role": "doctor", "verdict": "mafia"}, "Ann I am the Doctor."),
        (RESULT, "Ann I am the Commissar, and Hana is mafia."),
        ({"kind": "claim", "role": "commissar", "mafia": 3}, "Commissar, and Bob is mafia."),
        ({"kind": "claim", "role": "commissar", "clean": 3}, "Commissar, and Bob is clean."),
    ],
)
def test_a_statement_stands_in_everybodys_feed(live, fields, words):
    live.players[1].act("/say", **fields)
    assert words in live.players[4].get().text


@pytest.mark.parametrize(
    "fields",
    [
        {"kind": "shout", "target": 3},
        {"kind": "accuse"},
        {"kind": "accuse", "target": 2},
        {"kind": "accuse", "target": 30},
        {"kind": "claim", "role": "maniac"},
        {"kind": "claim", "role": "commissar", "target": 3},
        {"kind": "claim", "role": "commissar", "mafia": 30},
    ],
)
def test_a_statement_that_makes_no_sense_is_refused_and_leaves_no_trace(site, live, fields):
    assert live.players[1].attempt("/say", **fields).status == 422
    assert not site.look(live.home)[1].statements


def test_a_face_shows_its_latest_claim_and_its_sheet_the_whole_story(live):
    hana, ann, bob, cat, dan = live.players
    ann.act("/say", **RESULT)
    assert "Commissar?" in seat(dan.get(), 2)
    ann.act("/say", kind="claim", role="doctor")
    for speaker, kind in ((bob, "accuse"), (cat, "accuse"), (cat, "defend")):
        speaker.act("/say", kind=kind, target=hana.seat)
    page = dan.get()
    assert "Doctor?" in seat(page, 2) and "Commissar?" not in seat(page, 2)
    assert "Claims: Doctor. Claimed earlier: Commissar. Hana is mafia." in seat(page, 2)
    assert "Named as mafia by: Ann Accused today by: Bob Defended today by: Cat" in seat(page, 1)


def test_a_role_that_is_shown_takes_the_place_of_a_claim(site, live):
    live.players[3].act("/say", **RESULT)
    execute(site, live, 4)
    page = live.host.get()
    assert page.phase == "night" and "Commissar?" not in page.text and "Civilian" in page.text
    assert not page.find("/say")


def test_the_claim_form_differs_between_roles_only_in_who_is_speaking(live):
    def claim_form(phone):
        html = re.search(r'<form id="claim".*?</form>', phone.get().html, re.S)[0]
        return re.sub(r'<input type="hidden"[^>]*>|<button[^>]* name=.*?</button>', "", html)

    (form,) = {claim_form(phone) for phone in live.players}
    assert 'value="commissar"' in form and "checked" not in form


def test_the_count_is_shown_only_near_its_end_and_then_the_forms_go(live):
    ann = live.players[1]
    form = ann.get().form("/say").filled({"key": None, "target": 1})
    pages = [ann.forge("say", **form) for _ in range(EACH_DAY)]
    counts = [re.findall(r"Statements left today: (\d)", page.text) for page in pages]
    assert counts == [[]] * (EACH_DAY - 4) + [["3"], ["2"], ["1"], ["0"]]
    assert not pages[-1].find("/say") and ann.forge("say", **form).status == 422


def test_a_statement_is_pushed_as_a_line_and_the_faces_that_it_concerns(site, live):
    stream = Stream(site, live.players[4])
    live.players[1].act("/say", **RESULT)
    assert stream.kinds == ["board"] and len(lines(stream.html)) == 1
    assert re.findall(r'data-piece="pile-(\d)"', stream.html) == ["1", "2"]
    assert "Commissar?" in stream.html and "Named as mafia by:" in stream.html


@pytest.mark.parametrize("style", ["table", "party", "forum"])
def test_a_game_of_people_alone_has_no_trace_of_table_talk(site, style):
    party = Party(site, 5, style, first_phase="day", wait_for_all=False).deal()
    player = party.players[0]
    for page in (player.get(), player.get("screen")):
        assert not re.search(r'/say|statements|class="claim', page.html)
    assert player.forge("say", kind="accuse", target=2).status == 422


def test_in_a_party_only_the_speaker_is_offered_statements_until_the_vote(site):
    party = with_a_bot(site, "party")
    hana, ann = party.players[:2]
    assert not ann.get().find("/say")
    stream = Stream(site, ann)
    hana.act("/say", kind="accuse", target=3)
    hana.act("/say", kind="claim", role="commissar")
    assert stream.kinds == ["board", "board"] and 'data-piece="claim-1">Commissar?' in stream.html
    assert 'data-piece="claim-1">Commissar?' in ann.get().html
    screen = ann.get("screen").text
    assert "Hana: Bob is mafia. Hana: I am the Commissar." in screen and "Commissar?" in screen
    hana.act("/skip")
    page = ann.do("/say", kind="defend", target=3)
    assert "Hana: Bob is mafia. Hana: I am the Commissar. Ann: I trust Bob." in page.text


def test_a_shared_phone_speaks_for_the_speaker_and_in_the_vote_asks_who_it_is(site):
    party = with_a_bot(site, "party", 2, guests=["Gil", "Ida"])
    phone = party.host
    go_round(phone)
    phone.act("/done")
    assert not phone.get().find("/say")
    party.players[1].act("/done")
    assert "Gil: Ann is mafia." in phone.do("/say", kind="accuse", target=2).text
    phone.act("/skip")
    assert phone.get().form("/say").options["voter"] == ["1", "3", "4"]
    assert "Ida: I trust Ann." in phone.do("/say", kind="defend", target=2, voter=4).text
    assert phone.attempt("/say", kind="accuse", target=1, voter=2).status == 422
    take_phone(phone, 3)
    assert "Gil: I trust Ida." in phone.do("/say", kind="defend", target=4).text


def test_statements_are_in_a_forums_thread_its_log_and_its_exports(site):
    party = with_a_bot(site, "forum")
    ann = party.players[0]
    ann.act("/say", kind="defend", target=2)
    assert not ann.get().find("/say", kind="claim"), "the forum's rules forbid these claims"
    for address in ("talk/everyone", "log"):
        assert "Ann: I trust Bob." in ann.get(address).text
    party.host.act("/stop", "desk")
    for kind in ("md", "bbcode"):
        assert "I trust Bob" in ann.get(f"games/1/log.{kind}").text


def test_a_changed_claim_keeps_the_earlier_one_beside_the_name(site):
    party = with_a_bot(site, "table", claim_any=True)
    for role in ("commissar", "civilian"):
        party.players[1].forge("say", kind="claim", role=role)
    for address in ("", "screen"):
        assert "Civilian? / Commissar?" in party.players[2].get(address).text


def test_a_replacement_is_not_given_the_former_holders_accusation(site, live):
    live.players[4].forge("say", kind="accuse", target=3)
    assert "Accused today by: Dan" in seat(live.host.get(), 3)
    site.play(live.home, c.Replace(5, Player("Zed")))
    assert "Accused today" not in seat(live.host.get(), 3)
