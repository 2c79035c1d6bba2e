"""What a bot believes and says, and what it keeps to itself."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from benchmarks import games
from mafia import rules
from mafia.bots import day, lean, night, notes, reasons
from mafia.bots.pace import BotRun
from mafia.rules import EVERYONE, FORUM, LIVE, PARTY, ROLES, TABLE, Note
from mafia.rules import commands as c
from mafia.rules.roles import is_mafia
from mafia.rules.setup import lineup
from tests.scenario_reader import table

NINE = (("don", 1), ("mafioso", 1), ("commissar", 1), ("doctor", 1))
TOWN = "Ann Bob Cat Dan Eve"


def think(game, name, move, seed=0):
    return BotRun(game.game, game.log, seed, game.now, game.now, Random(0)).think(
        game.seat(name), move
    )


def suspicion(game, name):
    found = think(game, name, lambda mind: mind.suspicion)
    return {game.name(seat): chance for seat, chance in found.items()}


def prime_suspect(game, name):
    living = {face.player.name for face in game.view().living}
    return max(living, key=suspicion(game, name).get)


def played(settings, seeds):
    return (games.play(games.Match(settings, 9, NINE), seed) for seed in range(seeds))


def test_a_check_settles_a_bots_mind_and_nobody_elses():
    game = table(f"seats Mia=mafioso Com=commissar {TOWN}\nCom check Mia", referee=True)
    game.play("host next\nhost next")
    assert suspicion(game, "Com")["Mia"] > 0.95
    assert suspicion(game, "Ann")["Mia"] == pytest.approx(suspicion(game, "Ann")["Bob"])


def test_a_note_is_believed_less_when_a_rival_bears_the_same_signature():
    def belief(*accused):
        game = table(f"seats Mia=mafioso Com=commissar {TOWN}\nset first day")
        for author, name in enumerate(accused, 1):
            game.do(c.SendNote(author, Note("commissar", about=game.seat(name))))
        game.do(c.PublishNotes())
        return suspicion(game, "Ann")["Bob"]

    assert belief() < belief("Bob", "Cat") < belief("Bob")


def test_whoever_spared_a_shown_killer_is_suspected():
    game = table(f"seats Mia=mafioso Max=mafioso {TOWN}\nset first day", shown_on_death="role")
    game.play("Ann,Bob,Cat,Dan,Eve vote Mia\nMia,Max vote Eve\nhost next")
    assert prime_suspect(game, "Ann") == "Max"


def test_automatic_clues_point_a_bot_to_those_whom_they_fit():
    match = games.Match(replace(TABLE, clues="automatic"), 9, NINE)
    without = games.Match(TABLE, 9, NINE)
    assert games.town_wins(match, range(40)) > games.town_wins(without, range(40))


@pytest.mark.parametrize(("style", "leaning"), [(TABLE, [6]), (PARTY, [])])
def test_the_lean_calls_each_suggestion_fair_that_was_measured_so(style, leaning):
    low, high = lean.FAIR
    setup = lineup.Setup(settings=style)
    wins = {players: lean.town_wins(style, setup.lineup(players)) for players in range(5, 21)}
    assert [players for players, share in wins.items() if not low <= share <= high] == leaning


def test_a_commissar_who_may_not_claim_tells_its_result_in_a_note_and_not_in_its_reason():
    game = table(f"seats Mia=mafioso Com=commissar {TOWN}\nCom check Mia", referee=True)
    game.play("host next")
    assert think(game, "Com", notes.note) == [c.SendNote(2, Note("commissar", about=1))]
    [vote] = think(game, "Com", day.vote)
    assert (vote.target, vote.why.reason, vote.reason) == (1, "hunch", "")


@pytest.mark.parametrize("seed", range(20))
def test_a_mafia_bot_answers_a_persons_vote_on_its_teammate_as_a_townsperson_would(seed):
    def answer(role):
        seats = f"Mia=mafioso,bot Bot={role},bot Ann Bob=civilian,bot Cat=civilian,bot"
        other = "civilian" if role == "mafioso" else "mafioso"
        game = table(f"seats {seats} Dan={other},bot Eve=civilian,bot\nset first day")
        [vote] = think(game.play("Ann vote Mia"), "Bot", day.vote, seed)
        return vote.target == 1 and vote

    assert answer("mafioso") == answer("civilian")


def test_mafia_bots_sometimes_vote_for_a_teammate_and_forge_notes():
    betrayals = forgeries = 0
    for game, log in played(TABLE, 15):
        mafia = {seat.number for seat in game.seats if is_mafia(seat.team)}
        votes = [e.args for e in log if e.kind == "voted"]
        betrayals += any({vote["seat"], vote["target"]} == mafia for vote in votes)
        forgeries += any(game.seat(seat).note for seat in mafia)
    assert 0 < betrayals < 15 and 0 < forgeries < 15


def test_a_bot_leaves_the_kill_to_a_person_on_its_team():
    game = table(f"seats Bot=mafioso,bot Mia=mafioso {TOWN}")
    assert think(game, "Bot", night.orders) == [c.GiveOrder(1, None)]
    [order] = think(game.play("host remove Mia"), "Bot", night.orders)
    assert order.deed == "shoot" and order.target > 2


def test_where_the_clock_ends_a_night_a_bot_chooses_in_case_its_person_does_not():
    game = table(f"seats Mia=mafioso Bot=mafioso,bot {TOWN}", night_length=45)
    [order] = think(game, "Bot", night.orders)
    assert order.deed == "shoot" and order.target > 2


def happened(why, log, lineup):
    """Whether the public log bears a reason out. It does not use the bots' own minutes."""
    me, target, about, role = why["speaker"], why["target"], why.get("about"), why.get("role")

    def public(kind):
        return [event for event in log if event.kind == kind and event.to == EVERYONE]

    def voted(voter, choice):
        piles = public("tally")
        return [e.turn for e in piles if e.args["target"] == choice and voter in e.args["seats"]]

    def named_today(speaker, choice):
        votes = [e.args for e in public("voted") if e.turn == log[-1].turn]
        said = [e.args["why"] for e in public("remark") if e.turn == log[-1].turn]
        named = [(vote["seat"], vote["target"]) for vote in votes]
        against = [each for each in said if "move" not in each or each.get("verdict") == "mafia"]
        named += [(each["speaker"], each["target"]) for each in against]
        return (speaker, choice) in named

    def shown(seat):
        return {e.args["role"] for e in public("role_shown") if e.args["seat"] == seat}

    def claimed(speaker, seat, verdict):
        told = [(each["speaker"], each["target"], each.get("verdict")) for each in claims]
        return (speaker, seat, verdict) in told

    claims = [e.args["why"] for e in public("remark") if e.args["why"].get("move") == "claim"]
    claimants = {each["speaker"] for each in claims if each["role"] == role}
    claimants |= {e.args["seat"] for e in public("role_shown") if e.args["role"] == role}
    killed = {event.args["seat"]: event.turn for event in public("killed")}
    was_mafia = bool({"don", "mafioso"} & shown(about))
    return {
        **dict.fromkeys(("hunch", "question"), True),
        "note": any(
            (e.args["role"], e.args["verdict"]) == (role, (target, "mafia")) for e in public("note")
        ),
        "spared_killer": was_mafia and voted(me, about) and not voted(target, about),
        "silenced": killed.get(about, 0) - 2 in voted(about, target),
        "hounded": voted(target, about) and shown(about) and not was_mafia,
        "proven": voted(target, about) and was_mafia,
        "voted_me": voted(target, me),
        "accused_me": named_today(target, me),
        "as_said": named_today(me, target),
        "retort": why.get("lead", {}).get("about") == target,
        "agree": named_today(about, target),
        "framed": claimed(target, me, "mafia"),
        "named": claimed(about, target, "mafia"),
        "my_result": claimed(me, target, "mafia"),
        "vouched": claimed(about, target, "clean"),
        "disproved": shown(about) and claimed(target, about, "clean" if was_mafia else "mafia"),
        "rethought": any(named_today(me, seat) for seat in range(1, 41) if seat != target),
        "doubted": target in claimants,
        "crowded": target in claimants and len(claimants) > sum(r.id == role for r in lineup),
    }[why["kind"]]


def test_every_reason_that_a_bot_gives_is_borne_out_by_the_public_log():
    kinds = Counter()
    for settings in (TABLE, LIVE):
        for game, log in played(settings, 20):
            for place, event in enumerate(log):
                if (why := event.args.get("why")) and why.get("move") != "claim":
                    assert happened(why, log[:place], game.lineup), why
                    kinds[why["kind"]] += 1
    assert len(kinds) >= 13, kinds


@pytest.mark.parametrize(
    "style", [TABLE, PARTY, LIVE, FORUM], ids=["table", "party", "live", "forum"]
)
def test_bots_finish_a_game_of_every_stock_role(style):
    settings = replace(style, clues="automatic", referee=False, review_notes=False)
    match = games.Match(settings, len(ROLES) + 2, tuple((role, 1) for role in ROLES))
    game, log = games.play(match, 0)
    assert game.outcome not in (None, "draw")
    assert {"executed", "killed", "remark"} <= {event.kind for event in log}


def test_the_same_seed_plays_the_same_game():
    match = games.Match(PARTY, 9, NINE)
    assert games.play(match, 1) == games.play(match, 1) != games.play(match, 2)


@pytest.mark.long
def test_the_baseline_mafia_give_themselves_away_and_the_reasoning_mafia_do_not():
    def edge(baseline):
        found = games.guesses(games.Match(TABLE, 9, NINE, baseline, baseline), range(100))
        return sum(right - blind for right, blind in found) / len(found)

    assert edge(True) > 0.15 and edge(False) < 0.05


def test_a_mason_knows_the_other_masons_and_nobody_else_does():
    game = table("seats Mia=mafioso Meg=mason Mat=mason Ann Bob")
    assert [game.view(name).hand.masons for name in ("Mia", "Meg", "Mat")] == [[], [3], [2]]
    assert suspicion(game, "Meg")["Mat"] < 0.01 < suspicion(game, "Ann")["Mat"]
    assert rules.audiences(game.game, 2) == [EVERYONE, "seat-2"]


def test_nobody_has_spared_a_killer_whom_they_voted_against_in_the_run_off():
    seats = f"seats Mia=mafioso Max=mafioso {TOWN}"
    game = table(f"{seats}\nset first day\nset vote most", shown_on_death="role")
    game.play("Ann,Bob vote Mia\nCat,Dan vote Eve\nEve vote Ann\nMia vote Bob\nMax vote Cat")
    game.play("host next\nAnn,Bob,Cat,Eve vote Mia\nDan,Mia,Max vote Eve\nhost next")

    def reason(name):
        return think(game, "Bob", lambda mind: reasons.against(mind, game.seat(name))).reason

    assert [*map(reason, ("Max", "Dan", "Cat"))] == ["spared_killer", "spared_killer", "hunch"]


def test_killers_forge_every_kind_of_note_that_the_town_sends():
    kinds = {True: set(), False: set()}
    for game, _log in played(TABLE, 40):
        for seat in (seat for seat in game.seats if seat.note):
            kinds[is_mafia(seat.team)].add((seat.note.signature, seat.note.verdict))
    assert kinds[True] == kinds[False] == {("commissar", "mafia")}
