"""A room in each state of play, and for every form a set of fields that it accepts."""

from types import SimpleNamespace

from mafia.rules import Note
from mafia.rules import commands as c
from mafia.rules.setup.lineup import Setup
from mafia.store import codes, members, rooms
from mafia.web.forms import fingerprint
from tests.phones import Party
from tests.web.inspected_site import csrf_token

PUSH = {"endpoint": "https://fcm.googleapis.com/never-called", "p256dh": "key", "auth": "key"}
RULING = {"kind": "redirect", "seat": 1, "deed": "shoot", "target": 4, "reason": "A mirror"}


def build_sample_rooms(site):
    # Seat 1 is the mafioso, 2 the commissar and 3 the doctor. Seat 5 is killed.
    lobby, table = Party(site, 4), Party(site, 5, last_will=True, thread=True, dead_chat=True)
    dawn, day = Party(site, 5, "forum"), Party(site, 5, "forum")
    table.deal()
    site.play(table.home, c.Stop())
    table.advance()
    for party in (table, dawn, day):
        site.play(party.deal().home, c.GiveOrder(1, "shoot", 5))
    site.play(table.home, c.Advance())
    site.wait(24 * 3600)
    day.host.do("/draft", **clue_fields(2))
    day.advance()
    for party in (table, day):
        party.watcher = site.phone("Watcher").join(party.home)
        site.play(party.home, c.Vote(2, 1, "Shifty"), c.SendNote(2, Note("doctor", "Hello")))
        party.players[1].do("/talk/everyone", "talk", text="Good morning")
    table.host.do("/ticket", "desk/4")
    paused = Party(site, 4, day_length=600, first_phase="day").deal()
    site.play(paused.home, c.Pause())
    speaking = Party(site, 4, "party", wait_for_all=False).deal()
    live = Party(site, 4, "live", wait_for_all=False).deal()
    calling, ticketed = (Party(site, 4).deal() for _ in range(2))
    two_lists = Party(site, 4, roles={"don": 1, "commissar": 1}).deal()
    site.play(calling.home, c.Advance())
    with site.changing(ticketed.home) as change:
        codes.mint(members.holder(change, 4), shown_to=members.host(change))
    with site.changing(day.home) as change:
        seat_code = codes.mint(members.holder(change, 4), replace=True)
        recovery_code = rooms.person(members.host(change).person_id).recovery_code
    with site.changing(lobby.home) as change:
        guest = change.members[1].id
    inviting, sharing = Party(site, 4), Party(site, 4)
    for party in (inviting, sharing):
        party.players[1].do("/guests", name="Gran")
        with site.changing(party.home) as change:
            party.members = [member.id for member in change.members]
    sharing.deal()
    botted = Party(site, 1)
    botted.host.do("/bots", count=6)
    site.slots = [6, 0, 1, 2, 3, 4, 5]
    site.play(botted.deal().home, c.Penalise("remove", 1))
    site.slots = None
    evening = Party(site, 5, "forum", first_phase="day")
    evening.host.do("/roles/commissar", "setup/roles/commissar", goal="Outlive the doctor")
    site.play(evening.deal().home, c.Advance())
    haunted = Party(site, 5, dead_may_look=True).deal()
    haunted.night({1: 5})
    stranger = site.phone()
    csrf_token(stranger)
    csrf_token(day.watcher)
    parties = (lobby, table, dawn, day, paused, speaking, calling, ticketed, two_lists)
    for party in (*parties, inviting, sharing, botted, evening, live, haunted):
        for phone in (party.host, *party.players):
            csrf_token(phone)
        party.stamp = site.stamp(party.home)
    found = SimpleNamespace(site=site, lobby=lobby, table=table, dawn=dawn, day=day)
    found.paused, found.stranger, found.guest = paused, stranger, guest
    found.speaking, found.calling, found.ticketed = speaking, calling, ticketed
    found.two_lists, found.inviting, found.sharing = two_lists, inviting, sharing
    found.seat_code, found.recovery_code, found.botted = seat_code, recovery_code, botted
    found.live, found.haunted = live, haunted
    found.evening, found.request = evening, site.look(table.home)[0].requests[0].key
    found.day_seat = site.look(day.home)[1].seat(2), site.look(day.home)[1].ballots[0]
    return found


def clue_fields(count, text="A clue", explanation="It fits"):
    """The fields of a dawn draft with this many written clues."""
    written = {"text": text, "element": "about", "explanation": explanation}
    return {f"clue{n}-{name}": value for n in range(count) for name, value in written.items()}


def accepted_forms(samples):
    """For each route that takes a form: a room, a sender, and fields that it accepts."""
    lobby, table, day, stranger = samples.lobby, samples.table, samples.day, samples.stranger
    designer, referee, player = (lobby, lobby.host), (day, day.host), (table, table.players[2])
    voter, dead, guest = (day, day.players[1]), (day, day.players[4]), (lobby, lobby.players[1])
    settings = {name: getattr(Setup().settings, name) for name in ("first_phase", "clues")}
    settings |= {"shown_on_death": "role", "note_batches": 3, "day_length": 60}
    inviting, sharing, thread = samples.inviting, samples.sharing, f"{day.home}/talk/everyone"
    seat, ballot = samples.day_seat
    return {
        "home.create": (lobby, stranger, {"name": "Zed"}),
        "home.practise": (lobby, stranger, {"role": "doctor"}),
        "home.find": (lobby, stranger, {"code": lobby.home}),
        "recovery.recover": (lobby, stranger, {"code": samples.recovery_code}),
        "recovery.renew": (*guest, {}),
        "room.join": (lobby, stranger, {"name": "Zed"}),
        "game.order": (*player, {"target": 1}),
        "game.first_choice": (samples.two_lists, samples.two_lists.host, {"target": 2}),
        "game.suspect": (*dead, {"target": 1}),
        "game.look": (samples.haunted, samples.haunted.players[4], {}),
        "game.vote": (*player, {"target": 1}),
        "game.unvote": (*voter, {}),
        "game.say": (samples.live, samples.live.host, {"kind": "accuse", "target": 2}),
        "game.note": (*player, {"signature": "doctor", "text": "Hello"}),
        "game.will": (*player, {"text": "Farewell"}),
        "game.acknowledge": (*player, {}),
        "game.hurry": (samples.botted, samples.botted.host, {}),
        "offers.sit_out": (*guest, {"out": 1}),
        "guests.add": (*guest, {"name": "Gran"}),
        "guests.dismiss": (inviting, inviting.players[1], {"member": inviting.members[-1]}),
        "guests.hand": (sharing, sharing.players[1], {"seat": 5}),
        "people.share": (sharing, sharing.host, {"seat": 3, "owner": sharing.members[1]}),
        "host.advance": (*designer, {}),
        "game.done": (samples.speaking, samples.speaking.host, {"stage": 1}),
        "requests.lend": (samples.ticketed, samples.ticketed.players[1], {"target": 2}),
        "host.skip": (samples.speaking, samples.speaking.host, {}),
        "host.wait": (samples.calling, samples.calling.host, {}),
        "host.bots": (*designer, {"count": 1}),
        "host.pause": (*referee, {}),
        "host.resume": (samples.paused, samples.paused.host, {}),
        "host.extend": (*referee, {"seconds": 60}),
        "host.batch": (*referee, {}),
        "host.announce": (*referee, {"text": "Hear this"}),
        "host.stop": (*referee, {}),
        "desk.penalty": (*referee, {"penalty": "warn"}),
        "desk.order": (*referee, {"target": 1}),
        "desk.vote": (*referee, {"target": 3, "reason": "Asked", "change": 1}),
        "desk.strike": (*referee, {"seen": fingerprint(ballot)}),
        "desk.approve_note": (*referee, {"text": "Hello", "seen": fingerprint(seat.note)}),
        "desk.return_note": (*referee, {"remark": "Too plain", "seen": fingerprint(seat.note)}),
        "desk.correct": (*referee, {"correction": "tell", "reason": "A slip"}),
        "draft.save": (samples.dawn, samples.dawn.host, clue_fields(2) | {"about_whom": "1-1"}),
        "draft.rule": (samples.dawn, samples.dawn.host, RULING),
        "draft.withdraw_ruling": (samples.dawn, samples.dawn.host, {"ruling": "order-1-shoot"}),
        "referee.deadline": (*referee, {"time": "2027-01-19T21:00"}),
        "referee.batches": (*referee, {"batch0-time": "2027-01-17T21:00"}),
        "referee.evening": (samples.evening, samples.evening.host, {"text": "It rained"}),
        "referee.book": (*referee, {"penalty": "excuse", "number": 2}),
        "referee.award": (samples.evening, samples.evening.host, {"reason": "Fair", "won": 1}),
        "offers.offer": (*designer, {"member": samples.guest, "withdraw": 1}),
        "offers.answer": (*guest, {"decline": 1}),
        "setup.online": (*designer, {"seats": 12, "zone": "Europe/Moscow", "hour": "21:00"}),
        "people.remove": (*designer, {"member": samples.guest}),
        "people.leave": (*guest, {}),
        "people.make_host": (*designer, {"member": samples.guest}),
        "people.reset_link": (*designer, {}),
        "people.set_title": (*designer, {"title": "Friday night"}),
        "people.delete": (*designer, {}),
        "people.ticket": (*designer, {"member": samples.guest}),
        "people.cancel_ticket": (samples.ticketed, samples.ticketed.host, {"seat": 4}),
        "requests.answer": (*player, {"request": samples.request}),
        "people.take_seat": (day, day.watcher, {"code": samples.seat_code}),
        "to_phone.begin": (*designer, {}),
        "setup.style": (*designer, {"style": "forum"}),
        "setup.clues": (*designer, {"automatic": 1}),
        "setup.referee": (*designer, {"referee": 1}),
        "setup.settings": (*designer, settings),
        "setup.step": (*designer, {"role": "doctor", "step": "more"}),
        "setup.suggest": (*designer, {}),
        "setup.earlier": (*designer, {"ability": "check"}),
        "setup.immunity": (*designer, {"immune": samples.guest}),
        "setup.save_role": (*designer, {"name": "Medic", "team": "town"}),
        "setup.reset_role": (*designer, {}),
        "talk.post": (*voter, {"text": "Hello"}),
        "talk.preview": (*voter, {"text": "Hello", "form_id": "post", "page": thread}),
        "unsent.keep": (*voter, {"unsent-place": "a", "unsent-version": 1, "unsent-text": "Hel"}),
        "talk.hide": (*referee, {"number": 1}),
        "talk.enter_dead_chat": (*dead, {}),
        "profiles.save": (*guest, {"nickname": "Anna"}),
        "profiles.choose_animal": (*guest, {"animal": "crab"}),
        "profiles.answer": (*guest, {}),
        "reminders.subscribe": (*guest, PUSH),
        "reminders.unsubscribe": (*guest, {}),
    }


def probe_form(samples, endpoint, changes=None, **options):
    """Send a route its accepted form with `changes`, saving nothing. None leaves a field out."""
    party, phone, fields = accepted_forms(samples)[endpoint]
    rule = next(samples.site.app.url_map.iter_rules(endpoint))
    address = samples.site.addresses(rule, party.home)[0]
    return samples.site.probe(phone, address, party.stamp | fields | (changes or {}), **options)
