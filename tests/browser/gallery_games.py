"""Games for the gallery. Each yields a Shot at every screen and state that a person can meet."""

from collections import namedtuple

from tests.browser.every_page import LONG_NAMES, SiteWithNames
from tests.phones import Party

CAST = ["Vera", "Marco", "Olga", "Sam", "Nadia", "Theo", "Ines", "Boris", "June"]
MORE = ["Анна", "Christopher", "Li", "Мария-Луиза", "Tom", "Zoë", "Глеб", "Uncle Bernard", "Kim"]
CROWD = CAST + MORE + LONG_NAMES[::3] + [f"Guest {a}{b}" for a in "AB" for b in "qrstuvwxyz"]
TV = "tv"  # in the place of a phone

# `scenes` is how many scenes to go past, or None for all. `unfold` opens whatever it selects.
Shot = namedtuple("Shot", "name phone address scenes unfold", defaults=("", None, ""))


def gather(server, players, style, **settings):
    """Seat 1 is the don, or the one mafioso of a small game. A large one has long names."""
    names = ["Referee"] * (style == "forum") + CROWD
    roles = {"don": 1, "mafioso": players // 4 - 1, "commissar": 1, "doctor": 1}
    return Party(
        SiteWithNames(server, names), players, style, roles if players > 7 else None, **settings
    )


def vote(voters, *targets, reason=""):
    for place, voter in enumerate(voters):
        voter.act("/vote", target=targets[place % len(targets)], reason=reason)


def front_door(server, _players):
    stranger = server.phone()
    for address in ("/", "/how-to-play", "/roles", "/recover", "/nowhere"):
        yield Shot(address.strip("/") or "home", stranger, address)


def table(server, players):
    party = gather(server, players, "table")
    host, guest, victim = party.host, party.players[2], party.players[-1]
    yield Shot("invitation", server.phone(), party.home)
    yield Shot("lobby-host", host)
    yield Shot("lobby-guest", guest)
    yield Shot("lobby-faces", guest, "#my-face", unfold="#my-face details")
    yield Shot("lobby", TV, party.home)
    yield Shot("menu", host, unfold="#menu")
    yield Shot("set-up", host, "setup")
    host.do("/setup/settings", "setup", clues="automatic", day_length=8)
    yield Shot("lobby-quiz", guest)
    party.deal()
    yield Shot("deal-sealed", host, scenes=0)
    yield Shot("deal-mafia", host, scenes=0, unfold=".sealed")
    yield Shot("deal-civilian", victim, scenes=0, unfold=".sealed")
    yield Shot("night-first-list", guest)
    guest.do("/note", signature="commissar", text="Ask Marco where he was last night.")
    for player in party.players[: players // 2 + 1]:
        player.act("/order", target=players if player is host else 1)
    yield Shot("night-answered", host)
    yield Shot("night-card", host, unfold=".card")
    yield Shot("night-details", host, unfold=".card, .dossier")
    yield Shot("night", TV, party.home)
    party.advance()
    yield Shot("night-last-call", host)
    server.wait(15)
    yield Shot("morning", guest, scenes=0)
    yield Shot("morning", TV, party.home, scenes=0)
    yield Shot("morning-card", guest, unfold=".card")
    yield Shot("own-death", victim, scenes=0)
    yield Shot("dead", victim)
    yield Shot("vote-empty", guest)
    yield Shot("note", guest, unfold="#my-note")
    living = party.players[:-1]
    vote(living[2:3], 2, reason="He changed his story.")
    vote(living[3 : players // 2 + 1], 2)
    vote(living[:2], min(6, players - 1))
    yield Shot("vote", guest)
    yield Shot("vote-host", host)
    yield Shot("vote", TV, party.home)
    yield Shot("watching", server.phone("Watcher").join(party.home))
    for address in ("log", "rules", "people", "desk"):
        yield Shot(address, host, address)
    victim.do("/suspect", target=1)
    party.day(2)
    yield Shot("verdict", guest, scenes=0)
    yield Shot("verdict", TV, party.home, scenes=0)
    while host.get().phase != "over":
        if host.get().phase == "night":
            party.night(dict.fromkeys((1, 4), 5) | {3: 1})
        elif players > 9:
            host.do("/stop", "desk")
        else:
            party.day(1)
    yield Shot("end", guest)
    yield Shot("end", TV, party.home)
    yield Shot("final-log", guest, "games/1")


def party(server, players):
    game = gather(server, players, "party").deal()
    host, second, third = game.players[:3]
    for player in game.players[3:]:
        player.act("/done")
    yield Shot("deal", host)
    yield Shot("deal-ready", game.players[3])
    yield Shot("deal", TV, game.home)
    game.advance()
    host.do("/done")
    yield Shot("speech-host", host)
    yield Shot("speech-own", second)
    yield Shot("speech-next", third)
    yield Shot("speech", TV, game.home)
    host.do("/skip")
    yield Shot("vote", third)
    vote(game.players, *[2, 3] * (players // 2), "nobody")
    game.advance()
    yield Shot("defence", third)
    yield Shot("defence", TV, game.home)
    second.do("/done")
    third.do("/done")
    yield Shot("run-off", host)
    vote(game.players, 2)
    game.advance()
    yield Shot("last-word", second)
    second.do("/done")
    yield Shot("verdict", third, scenes=0)
    yield Shot("verdict", TV, game.home, scenes=0)
    game.night({1: players})
    yield Shot("morning-after-a-nap", third, scenes=0)
    if host.get().phase != "over":
        host.do("/stop", "desk")
    yield Shot("end", host)


def live(server, players):
    game = gather(server, players, "live").deal()
    host, second, third, victim = *game.players[:3], game.players[-1]
    yield Shot("deal", host)
    game.advance()
    for author, text in ((second, "morning all"), (third, "@Vera you are very quiet")):
        server.wait(1)
        author.act("/talk/everyone", text=text)
    server.wait(1)
    vote(game.players[: players // 2 + 1], players, 2)
    yield Shot("day", host)
    yield Shot("face", third, unfold="#seat-2")
    yield Shot("menu", host, unfold="#menu")
    yield Shot("day", TV, game.home)
    vote(game.players, players)
    server.wait(15)
    yield Shot("night", host)
    yield Shot("card", host, unfold="#own-card > details")
    victim.act("/talk/dead", text="It was Vera")
    yield Shot("dead", victim)
    host.do("/stop", "desk")
    yield Shot("end", host)


def forum(server, players):
    game = gather(server, players, "forum", no_early_dawn=False)
    referee, mafioso, player = game.host, game.players[0], game.players[2]
    yield Shot("lobby", referee)
    game.deal()
    yield Shot("night", mafioso)
    yield Shot("night-action", mafioso, unfold=".orders")
    mafioso.do("/order", target=players)
    yield Shot("desk", referee, "desk")
    game.advance()
    yield Shot("dawn", player)
    yield Shot("draft", referee)
    yield Shot("dawn", TV, game.home)
    clue = {"text": "A wet umbrella", "element": "about", "explanation": "It rained"}
    clues = {f"clue{n}-{name}": text for n in (0, 1) for name, text in clue.items()}
    referee.do("/draft", story="The rain had not stopped since Tuesday.", **clues)
    game.advance()
    for author, text in ((mafioso, "A sad morning."), (player, "> A sad morning.\n\n**Is it?**")):
        author.act("/talk/everyone", "talk", text=text)
    vote(game.players[:3], 2, 1, reason="The umbrella is in that profile, and nowhere else.")
    yield Shot("day", player)
    yield Shot("day", TV, game.home)
    for address in ("talk", "log", "rules", "profiles"):
        yield Shot(address, player, address)


def gather_on_one_phone(server, players, style="table", **settings):
    """A room in which only the host has a phone."""
    game = Party(
        SiteWithNames(server, ["Referee" if settings.get("referee") else CAST[0]]), 0, style
    )
    if settings:
        game.host.do("/setup/settings", "setup", **settings)
    for name in CROWD[not settings.get("referee") : players]:
        game.host.act("/guests", name=name)
    return game


def go_round(phone):
    while forms := [form for form in phone.get().find("/hand") if form.fields.get("seat")]:
        phone.send(forms[0])
        phone.act("/hand", having={"seat": 0, "form_id": "put-down"})


def one_phone(server, players):
    game = gather_on_one_phone(server, players, "party")
    phone = game.host
    yield Shot("lobby", phone, "#roster", unfold="#adding-guests")
    game.advance()
    yield Shot("pass", phone)
    phone.act("/hand", having={"seat": 1})
    yield Shot("dealt", phone, unfold=".sealed")
    yield Shot("deal", TV, game.home)
    phone.act("/hand", having={"form_id": "put-down"})
    go_round(phone)
    yield Shot("speech", phone)
    yield Shot("pass-to", phone, unfold=".others")
    phone.do("/skip")
    for voter in range(1, players + 1):
        phone.do("/vote", voter=voter, target=players)
        if voter == 3:
            yield Shot("votes", phone)
    game.advance()
    phone.do("/done")
    phone.act("/hand", having={"seat": 1})
    yield Shot("night", phone)
    phone.act("/hand", having={"form_id": "put-down"})
    go_round(phone)
    yield Shot("round-over", phone)
    yield Shot("flat-battery", phone, "desk/2", unfold="#seat details")
    game.advance()
    server.wait(15)
    yield Shot("morning-pass", phone)
    phone.act("/hand", having={"seat": 1})
    yield Shot("morning", phone)


def no_phones(server, players):
    game = gather_on_one_phone(server, players, referee=1)
    referee = game.host
    game.advance()
    yield Shot("night", referee)
    yield Shot("card", referee, "cards/2", unfold=".sealed")
    yield Shot("between-cards", referee, "cards?after=2")
    while calls := [f for f in referee.get().find("/order") if not f.pressed]:
        referee.send(calls[0], target=players - len(calls) % 2)
    yield Shot("night-done", referee)
    game.advance()
    referee.do("/vote", target=1)
    yield Shot("day", referee)


GAMES = (front_door, table, party, live, forum, one_phone, no_phones)
