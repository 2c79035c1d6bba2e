"""Games that stop at every screen and state that a person can meet, for the gallery."""

from collections import namedtuple

from tests.browser.tour import LONG_NAMES, Crowd
from tests.phones import Party

CAST = ["Vera", "Marco", "Olga", "Sam", "Nadia", "Theo", "Ines", "Boris", "June"]
MORE = ["Анна", "Christopher", "Li", "Мария-Луиза", "Tom", "Zoë", "Глеб", "Uncle Bernard", "Kim"]
CROWD = CAST + MORE + LONG_NAMES[::3] + [f"Guest {a}{b}" for a in "AB" for b in "qrstuvwxyz"]
TV = "tv"  # in the place of a phone

# `scenes` is how many scenes to go past, or None for all. `unfold` opens whatever it selects.
Look = namedtuple("Look", "name phone address scenes unfold", defaults=("", None, ""))


def gather(stage, players, style, **settings):
    """Seat 1 is the don, or the one mafioso of a small game. A large one has long names."""
    names = ["Referee"] * (style == "forum") + CROWD
    roles = {"don": 1, "mafioso": players // 4 - 1, "commissar": 1, "doctor": 1}
    return Party(Crowd(stage, names), players, style, roles if players > 7 else None, **settings)


def vote(voters, *targets, reason=""):
    for place, voter in enumerate(voters):
        voter.act("/vote", target=targets[place % len(targets)], reason=reason)


def front_door(stage, _players):
    stranger = stage.phone()
    for address in ("/", "/how-to-play", "/roles", "/recover", "/nowhere"):
        yield Look(address.strip("/") or "home", stranger, address)


def table(stage, players):
    party = gather(stage, players, "table")
    host, guest, victim = party.host, party.players[2], party.players[-1]
    yield Look("invitation", stage.phone(), party.home)
    yield Look("lobby-host", host)
    yield Look("lobby-guest", guest)
    yield Look("lobby-faces", guest, "#my-face", unfold="#my-face details")
    yield Look("lobby", TV, party.home)
    yield Look("menu", host, unfold="#menu")
    yield Look("set-up", host, "setup")
    host.do("/setup/settings", "setup", clues="automatic", day_length=8)
    yield Look("lobby-quiz", guest)
    party.deal()
    yield Look("deal-sealed", host, scenes=0)
    yield Look("deal-mafia", host, scenes=0, unfold=".sealed")
    yield Look("deal-civilian", victim, scenes=0, unfold=".sealed")
    yield Look("night-first-list", guest)
    guest.do("/note", signature="commissar", text="Ask Marco where he was last night.")
    for player in party.players[: players // 2 + 1]:
        player.act("/order", target=players if player is host else 1)
    yield Look("night-answered", host)
    yield Look("night-card", host, unfold=".card")
    yield Look("night-details", host, unfold=".card, .dossier")
    yield Look("night", TV, party.home)
    party.advance()
    yield Look("night-last-call", host)
    stage.wait(15)
    yield Look("morning", guest, scenes=0)
    yield Look("morning", TV, party.home, scenes=0)
    yield Look("morning-card", guest, unfold=".card")
    yield Look("own-death", victim, scenes=0)
    yield Look("dead", victim)
    yield Look("vote-empty", guest)
    yield Look("note", guest, unfold="#my-note")
    living = party.players[:-1]
    vote(living[2:3], 2, reason="He changed his story.")
    vote(living[3 : players // 2 + 1], 2)
    vote(living[:2], min(6, players - 1))
    yield Look("vote", guest)
    yield Look("vote-host", host)
    yield Look("vote", TV, party.home)
    yield Look("watching", stage.phone("Watcher").join(party.home))
    for address in ("log", "rules", "people", "desk"):
        yield Look(address, host, address)
    victim.do("/suspect", target=1)
    party.day(2)
    yield Look("verdict", guest, scenes=0)
    yield Look("verdict", TV, party.home, scenes=0)
    while host.get().phase != "over":
        if host.get().phase == "night":
            party.night(dict.fromkeys((1, 4), 5) | {3: 1})
        elif players > 9:
            host.do("/stop", "desk")
        else:
            party.day(1)
    yield Look("end", guest)
    yield Look("end", TV, party.home)
    yield Look("final-log", guest, "games/1")


def party(stage, players):
    game = gather(stage, players, "party").deal()
    host, second, third = game.players[:3]
    for player in game.players[3:]:
        player.act("/done")
    yield Look("deal", host)
    yield Look("deal-ready", game.players[3])
    yield Look("deal", TV, game.home)
    game.advance()
    host.do("/done")
    yield Look("speech-host", host)
    yield Look("speech-own", second)
    yield Look("speech-next", third)
    yield Look("speech", TV, game.home)
    host.do("/skip")
    yield Look("vote", third)
    vote(game.players, *[2, 3] * (players // 2), "nobody")
    game.advance()
    yield Look("defence", third)
    yield Look("defence", TV, game.home)
    second.do("/done")
    third.do("/done")
    yield Look("run-off", host)
    vote(game.players, 2)
    game.advance()
    yield Look("last-word", second)
    second.do("/done")
    yield Look("verdict", third, scenes=0)
    yield Look("verdict", TV, game.home, scenes=0)
    game.night({1: players})
    yield Look("morning-after-a-nap", third, scenes=0)
    if host.get().phase != "over":
        host.do("/stop", "desk")
    yield Look("end", host)


def forum(stage, players):
    game = gather(stage, players, "forum", no_early_dawn=False)
    referee, mafioso, player = game.host, game.players[0], game.players[2]
    yield Look("lobby", referee)
    game.deal()
    yield Look("night", mafioso)
    yield Look("night-action", mafioso, unfold=".orders")
    mafioso.do("/order", target=players)
    yield Look("desk", referee, "desk")
    game.advance()
    yield Look("dawn", player)
    yield Look("draft", referee)
    yield Look("dawn", TV, game.home)
    clue = {"text": "A wet umbrella", "element": "about", "explanation": "It rained"}
    clues = {f"clue{n}-{name}": text for n in (0, 1) for name, text in clue.items()}
    referee.do("/draft", story="The rain had not stopped since Tuesday.", **clues)
    game.advance()
    for author, text in ((mafioso, "A sad morning."), (player, "> A sad morning.\n\n**Is it?**")):
        author.act("/talk/everyone", "talk", text=text)
    vote(game.players[:3], 2, 1, reason="The umbrella is in that profile, and nowhere else.")
    yield Look("day", player)
    yield Look("day", TV, game.home)
    for address in ("talk", "log", "rules", "profiles"):
        yield Look(address, player, address)


def alone(stage, players, style="table", **settings):
    """A room in which only the host has a phone."""
    game = Party(Crowd(stage, ["Referee" if settings.get("referee") else CAST[0]]), 0, style)
    if settings:
        game.host.do("/setup/settings", "setup", **settings)
    for name in CROWD[not settings.get("referee") : players]:
        game.host.act("/guests", name=name)
    return game


def go_round(phone):
    while forms := [form for form in phone.get().find("/hand") if form.fields.get("seat")]:
        phone.send(forms[0])
        phone.act("/hand", having={"seat": 0, "form_id": "put-down"})


def one_phone(stage, players):
    game = alone(stage, players, "party")
    phone = game.host
    yield Look("lobby", phone, "#roster", unfold="#adding-guests")
    game.advance()
    yield Look("pass", phone)
    phone.act("/hand", having={"seat": 1})
    yield Look("dealt", phone, unfold=".sealed")
    yield Look("deal", TV, game.home)
    phone.act("/hand", having={"form_id": "put-down"})
    go_round(phone)
    yield Look("speech", phone)
    yield Look("pass-to", phone, unfold=".others")
    phone.do("/skip")
    for voter in range(1, players + 1):
        phone.do("/vote", voter=voter, target=players)
        if voter == 3:
            yield Look("votes", phone)
    game.advance()
    phone.do("/done")
    phone.act("/hand", having={"seat": 1})
    yield Look("night", phone)
    phone.act("/hand", having={"form_id": "put-down"})
    go_round(phone)
    yield Look("round-over", phone)
    yield Look("flat-battery", phone, "desk/2", unfold="#seat details")
    game.advance()
    stage.wait(15)
    yield Look("morning-pass", phone)
    phone.act("/hand", having={"seat": 1})
    yield Look("morning", phone)


def no_phones(stage, players):
    game = alone(stage, players, referee=1)
    referee = game.host
    game.advance()
    yield Look("night", referee)
    yield Look("card", referee, "cards/2", unfold=".sealed")
    while calls := [f for f in referee.get().find("/order") if not f.pressed]:
        referee.send(calls[0], target=players - len(calls) % 2)
    yield Look("night-done", referee)
    game.advance()
    referee.do("/vote", target=1)
    yield Look("day", referee)


GAMES = (front_door, table, party, forum, one_phone, no_phones)
