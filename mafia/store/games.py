"""A room's round of games: setting one up, dealing it, seating its players, and playing again."""

from collections.abc import Iterable, Sequence

from sqlalchemy import update

from mafia import rules
from mafia.rules import LIVE, PARTY, Player, Setup, require
from mafia.rules.setup import immunity
from mafia.store import animals, history, log, members, sign_ups
from mafia.store.change import Change
from mafia.store.disk.database import db
from mafia.store.disk.models import GameRow, Member, Profile, Room, SeatRow

PRACTICE_ROLES = ("civilian", "commissar", "doctor", "mafioso")  # a Party of seven has them all
_PRACTICE_SEATS, _LIVE_SEATS = 7, 9


# In the lobby


def head_count(change: Change) -> int:
    return len(sign_ups.players(change.room, change.members))


def redesign(change: Change, setup: Setup) -> None:
    if setup.settings.no_immunity and not change.room.setup.settings.no_immunity:
        db.session.execute(update(Member).filter_by(room_id=change.room.id).values(immune=False))
    if setup.settings.referee:
        members.end_loan(change.room)
    change.room.setup = setup
    members.regroup(change)


# The deal


def deal(change: Change, masks: Sequence[str], hosts_role: str | None = None) -> None:
    """Start the room's next game. `hosts_role` chooses the host's role, in practice only."""
    room, rng, host = change.room, change.rng, members.host(change)
    settings, seated = room.setup.settings, _to_be_seated(change)
    lineup = room.setup.checked_lineup(len(seated))
    animals.hand_out(seated)
    players = [as_player(member) for member in seated]
    if settings.masks:  # seats are shuffled and nobody is immune, so nothing shows who is who (§4)
        rng.shuffle(seated)
        players = [
            Player(name, bot=member.bot, animal=animals.by_place(masks.index(name) + 1))
            for name, member in zip(rng.sample(masks, len(seated)), seated, strict=True)
        ]
    change.row = GameRow(
        room_id=room.id, number=room.game_number, host_id=host.id, dealt_at=change.now, state=""
    )
    db.session.add(change.row)
    db.session.flush()
    for number, member in enumerate(seated, 1):
        seat(change, member, number, holder=0)
    shared = members.shared_phones(seated + [host] * settings.referee)
    change.take(*rules.deal(settings, lineup, players, change.now, rng, shared, hosts_role))
    change.row.seed, room.host_news = rng.getrandbits(62), None
    if settings.referee:
        host.took_part_as = "referee"


def deal_practice(change: Change, role: str, bot_names: Iterable[str]) -> None:
    """Fill a new room with bots and deal. The learner is immune, so they live to see a morning."""
    change.room.setup, change.room.practice = Setup(PARTY), True
    members.host(change).immune = True
    members.add_bots(change, _PRACTICE_SEATS - 1, bot_names)
    deal(change, masks=(), hosts_role=role)


def deal_live(change: Change, bot_names: Iterable[str]) -> None:
    """Deal a Live game at once, with bots in the empty seats."""
    change.room.setup = Setup(LIVE)
    members.add_bots(change, max(0, _LIVE_SEATS - head_count(change)), bot_names)
    deal(change, masks=())


def _to_be_seated(change: Change) -> list[Member]:
    """Who plays the next game. Sitting out, offers and the codes for guests end here."""
    settings, seated = change.room.setup.settings, sign_ups.players(change.room, change.members)
    if change.member and not change.member.host:  # a borrower cannot remove anyone, so they watch
        absent = {member.id for member in seated if not member.can_play}
        seated = [member for member in seated if absent.isdisjoint((member.id, member.phone_id))]
    for member in seated:
        # A seat with no device has an unused code, with which a playing host could see its role.
        require(member.can_play or settings.referee, "player_has_no_device", name=member.name)
    check_guests(change.room, seated)
    for member in change.members:
        was_on_show = member.phone_id or member.ticket_for == member.id
        member.offer, member.ticket = None, None if was_on_show else member.ticket
        member.sits_out = False
    return seated


def check_guests(room: Room, players: Sequence[Member]) -> None:
    """Refuse a deal with guests who were added before the host chose a game that has none."""
    names = ", ".join(member.name for member in players if member.phone_id)
    require(room.setup.settings.allows_guests or not names, "guests_need_phones", names=names)


def as_player(member: Member) -> Player:
    profile = member.profile
    return Player(
        member.name, profile.avatar, member.bot, member.immune, profile.answers, profile.animal
    )


# Seats


def seat(change: Change, member: Member, number: int, holder: int) -> None:
    """Give a member a seat that `holder` others have had, and freeze their profile (§22)."""
    member.seat, member.took_part_as, member.watching, member.offer = number, "player", False, None
    profile = Profile() if change.room.setup.settings.masks else member.profile
    held = {"member_id": member.id, "name": member.name, "profile": profile}
    db.session.add(SeatRow(game_id=change.game_id, number=number, holder=holder, **held))


def refill(change: Change) -> None:
    """Find a member for each seat that the referee has revived after its holder left.

    The last holder gets it back. If they now have another seat, it has no device until the host
    issues a code for it.
    """
    held = {member.seat for member in change.members}
    for number, row in history.seats(change.game_id).items():
        if number not in held and change.dealt.seat(number).alive:
            holder = db.session.get_one(Member, row.member_id)
            if holder.seat:
                holder = Member(room_id=change.room.id, name=row.name)
                db.session.add(holder)
                db.session.flush()
                row.member_id = holder.id
            holder.present, holder.departure, holder.watching = True, None, False
            holder.seat, holder.took_part_as = number, "player"
            change.announce()


# Back to the lobby


def play_again(change: Change) -> None:
    """Return to the lobby, and suggest who should be immune in the next game (§4)."""
    room, row = change.room, require(change.row, "no_game")
    victims = immunity.first_night_victims(log.whole(row.id))
    veterans = history.last_profiles(room.id)
    history.note_readers(row)
    sign_ups.fit(room, change.members)
    for member in change.members:
        member.immune = immunity.gets_immunity(
            room.setup.settings,
            is_new=member.id not in veterans,
            was_host=member.id == row.host_id,
            was_victim=member.seat in victims,
        )
        member.seat = member.offer = None
        if member.ticket_replaces:
            member.ticket = None
    db.session.execute(update(Member).filter_by(room_id=room.id).values(took_part_as=None))
    room.game_number, room.practice = room.game_number + 1, False
    change.row = change.game = None
    change.announce()
