"""A tour of one room that opens every page and sends every form, each where it is accepted."""

import io
from functools import cache

from PIL import Image

from benchmarks.in_process import Browser, Site
from mafia.rules import commands as c
from mafia.rules.day import voting
from mafia.store import rooms
from mafia.web.forms import fingerprint
from mafia.web.live.board import MOST_LINES
from mafia.web.words.times import iso

ORDINARY = "an ordinary page"
THREAD = "talk/everyone"
CLUE = {"text": "A smell of honey", "element": "nickname", "explanation": "It is sweet"}
PUSH = {"endpoint": "https://fcm.googleapis.com/never-called", "p256dh": "key", "auth": "key"}


@cache
def _photo() -> bytes:
    file = io.BytesIO()
    Image.radial_gradient("L").resize((4000, 3000)).convert("RGB").save(file, "JPEG")
    return file.getvalue()


def _reading(site: Site) -> None:
    host, player = site.host, site.players[1]
    host.get("", "the referee's day")
    for address in ("/", "/how-to-play", "/roles", "/healthz", "/recover", "/static/live.js"):
        player.get(address)
    for address in ("role", "rules", "log", "people", "profiles", "profile", "reminders", "talk"):
        player.get(address)
        player.get("", ORDINARY)
    for address in ("qr.svg", "screen", "stream", "screen/stream", f"{THREAD}/search?q=key"):
        player.get(address)
    player.get(THREAD, "first unread")
    player.get(f"{THREAD}?before=0", "latest")
    player.get(f"{THREAD}?author=2", "one author")
    player.get(f"{THREAD}?day=2", "a day")
    player.get(f"{THREAD}?q=keys", "search for a common word")
    player.get(f"{THREAD}?q=lantern", "search for an absent word")
    player.get(f"{THREAD}?q=%23500", "search for a rare word")
    player.get(f'{THREAD}?q="key key key key key"', "search for an absent phrase")
    host.get("log", "the referee's")
    host.get("desk")
    host.get("desk/2")


def _day(site: Site) -> None:
    host, player = site.host, site.players[1]
    player.post("unvote")
    player.post("vote", target=1, reason="Too quiet")
    player.post("will", text="Look at the key")
    player.post("note", signature="civilian", text="I saw nothing")
    for verb, field in (("approve", "text"), ("return", "remark")):
        seen = fingerprint(site.game.seat(2).note)
        host.post(f"desk/2/{verb}", page="desk", seen=seen, **{field: "Say less"})
    player.post("acknowledge", seen=fingerprint(site.game.seat(2).unread))
    player.post(
        "unsent", page="", **{"unsent-place": "a", "unsent-version": 1, "unsent-text": "Wh"}
    )
    player.post("preview", page=THREAD, form_id="post", text="**Who** had the key?")
    player.post(THREAD, page=THREAD, text="**Who** had the key?")
    player.post("reminders", page="reminders", **PUSH)
    player.post("reminders/off", page="reminders")
    host.post("hide", page=THREAD, number=5)
    game = site.game
    host.post(
        "desk/2/strike", page="desk/2", seen=fingerprint(voting.ballot_of(game, game.seat(2)))
    )
    host.post("desk/2/vote", page="desk/2", target=1, reason="By phone")
    host.post("desk/2/penalty", page="desk/2", penalty="warn")
    host.post("desk/2/book", page="desk/2", penalty="excuse", number=game.number + 1)
    host.post("desk/2/correct", page="desk/2", correction="tell", reason="A slip")
    host.post("deadline", page="desk", time=iso(site.now + 7200))
    host.post("batches", page="desk", **{"batch0-time": iso(site.now + 3600)})
    host.post("extend", page="desk", seconds=60)
    host.post("announce", page="desk", text="One hour is left")
    for address in ("pause", "resume", "batch"):
        host.post(address, page="desk")


def _night_and_ending(site: Site) -> None:
    host, player = site.host, site.players[1]
    host.post("advance", "the day's end")
    host.post("evening", text="It rained")
    killer = next(seat.number for seat in site.game.seats if seat.team == "mafia")
    victim = next(seat.number for seat in site.game.seats if seat.team == "town")
    host.post(f"desk/{killer}/order", page="desk", deed="shoot", target=victim)
    site.now = site.game.deadline or site.now
    host.get("", "the dawn draft")
    clues = draft.clues if (draft := site.game.draft) else []
    written = {f"clue{n}-{name}": text for n in range(len(clues)) for name, text in CLUE.items()}
    about_whom = "-".join(str(clue.about) for clue in clues)
    host.edit("draft", "", story="A shot rang out", about_whom=about_whom, **written)
    host.post("ruling", kind="tell", seat=2, text="You heard steps", reason="A whim")
    host.post("ruling/withdraw", ruling="none")
    host.post("advance", "the morning")
    site.players[victim - 1].post("dead-chat")
    site.apply(c.Advance())
    site.players[victim - 1].post("suspect", target=killer)
    sleuth = next(seat.number for seat in site.game.seats if site.game.role(seat).goal)
    host.post(f"desk/{sleuth}/award", page="desk", reason="Well played", won=1)
    host.post("stop")
    game = f"games/{site.room.game_number}"
    player.get("", "the ending")
    player.get(game)
    player.get(f"{game}/log.md", "Markdown")
    player.get(f"{game}/log.bbcode", "BBCode")
    host.post("advance", "play again")
    player.get(f"{game}/{THREAD}")


def _replacements(site: Site) -> None:
    """In a new game, since nobody is replaced late in one."""
    host, size = site.host, len(site.players)
    host.post("advance", "the deal")
    watcher, other = site.join("Watcher"), site.join("Other")
    host.post("ticket", page="people", seat=size, replace=1)
    host.post("ticket/cancel", page="people", seat=size)
    host.post("ticket", page="people", seat=size, replace=1)
    code = site.member(f"Player {size + 9}").ticket
    watcher.get(f"seat?code={code}")
    watcher.post("seat", code=code)
    host.post("remove", page="people", seat=size)
    host.post("offer", page="desk", member=site.member("Other").id, seat=size)
    other.get("offer")
    other.post("offer/answer", seat=size)
    host.post("share", page="people", seat=size, owner=site.member("Referee").id)
    host.get("cards")
    host.get(f"cards/{size}")
    site.apply(c.Stop())
    host.post("advance", "play again after a short game")


def _lobby(site: Site) -> None:
    host, player = site.host, site.players[1]
    host.get("", "the lobby")
    host.get("setup")
    host.get("setup/roles/doctor")
    player.edit("profile", "profile", about="I keep bees")
    player.edit("profile", "profile", "a picture", avatar=(io.BytesIO(_photo()), "me.jpg"))
    player.get(f"/pictures/{site.member('Player 11').profile.avatar}")
    player.post("face", page="profile", animal=site.member("Player 11").profile.animal)
    player.edit("answers", "profile")
    host.post("setup/roles/doctor", page="setup", name="Medic", team="town")
    host.post("setup/roles/commissar/reset", page="setup")
    host.post("setup/lineup", page="setup", role="doctor", step="more")
    host.post("setup/suggest", page="setup")
    host.post("to-phone")
    host.get("to-phone")
    host.post("setup/lineup", page="setup", role="don", step="more")  # who has two lists at night
    host.post("setup/earlier", page="setup", ability="check")
    host.post("setup/clues", page="setup", automatic=1)
    host.edit("setup/online", "setup", zone="Europe/Moscow", hour="21:00")
    host.edit("setup/immunity", "setup")
    host.post("guests/dismiss", member=site.member("Other").id)
    host.post("remove", page="people", member=site.member("Player 12").id)
    host.post("setup/style", page="setup", style="party")
    host.post("setup/referee", page="setup")
    host.edit("setup/settings", "setup", house_rules="No shouting")


def _party(site: Site) -> None:
    """The host now plays, in seat 1."""
    host, player, sharer = site.host, site.players[1], site.players[3]
    sharer.post("guests", name="Gran")
    host.post("advance", "a party's deal")
    for answerer, verb in ((player, "withdraw"), (host, "approve")):
        player.post("lend")
        answerer.post(verb, request=site.room.requests[0].key)
    host.post("done")
    site.move_on()
    host.post("skip")
    sharer.post("hand", holder=0, seat=site.member("Gran").seat)
    while site.game.phase != "night":
        site.move_on()
    player.get("", "the night")
    player.post("first-choice", target=1)
    player.post("order", target=1)
    host.post("advance", "a last call")
    host.post("wait")
    site.apply(c.Stop())
    host.post("advance", "play again after a short game")


def _live(site: Site) -> None:
    host = site.host
    site.players[3].post("guests/dismiss", member=site.member("Gran").id)
    host.post("setup/style", page="setup", style="live")
    host.post("setup/suggest", page="setup")
    host.post("advance", "a Live deal")
    while not site.game.is_voting:
        site.move_on()
    voter = next(seat for seat in site.game.living if seat.player.name != "Referee")
    player = site.players[int(voter.player.name.split()[1]) - 10]
    dawn = site.now
    site.write(range(MOST_LINES))
    site.now = dawn  # so many posts took longer than the day
    # Their results are pushed, so these two forms ask for no page.
    player.post(THREAD, "a Live line", page=None, text="Who had the key?")
    player.post("vote", "a Live vote", page=None, target="nobody")
    for _ in range(3):  # the first draws each line, which later readers find drawn
        player.get("", "a Live page with a full feed")
    player.post("say", kind="claim", role="commissar")
    town = (seat for seat in site.game.living if seat.team == "town")
    ghost = next(seat for seat in town if seat.player.name.startswith("Player"))
    site.apply(*(c.Vote(seat.number, ghost.number, change=True) for seat in site.game.living))
    site.now = site.game.last_call or site.now
    site.apply()
    site.players[int(ghost.player.name.split()[1]) - 10].post("look")
    site.apply(c.Stop())
    host.post("advance", "play again after a short game")


def _leaving(site: Site) -> None:
    host, newcomer = site.host, Browser(site)
    site.players[3].post("sit-out", out=1)
    site.players[3].post("leave")
    host.post("bots", count=1)
    newcomer.get("", "a stranger's")
    newcomer.post("/find", page="/", code=site.code)
    newcomer.post("join", name="Newcomer")
    newcomer.post("/recover/renew", page="/recover")
    with site.app.app_context():
        code = rooms.person(site.member("Newcomer").person_id).recovery_code
    Browser(site).post("/recover", page="/recover", code=code)
    host.post("hand-over", page="people", member=site.member("Newcomer").id)
    newcomer.post("title", page="people", title="Friday night")
    newcomer.post("reset-link", page="people")
    newcomer.post("delete", page="people")
    newcomer.post("/rooms", page="/", name="Newcomer")
    newcomer.post("/practice", page="/")
    site.code = newcomer.post("/practice", page=None).removeprefix("/r/")
    site.apply(c.Penalise("remove", 1))
    newcomer.post("hurry")


def tour(site: Site) -> None:
    code, now = site.code, site.now
    legs = (_reading, _day, _night_and_ending, _replacements, _lobby, _party, _live, _leaving)
    for leg in legs:
        leg(site)
    site.code, site.now = code, now
    site.rewind()
