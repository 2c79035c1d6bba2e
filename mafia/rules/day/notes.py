"""Anonymous notes (§24–27) and last wills (§2). No event ever names a note's author."""

from collections.abc import Sequence
from operator import attrgetter

from msgspec.structs import replace

from mafia.rules import clock, phones
from mafia.rules.commands import ReviewNote, SendNote, WriteWill
from mafia.rules.events import EVERYONE, NUDGE, REFEREE, Play
from mafia.rules.refusal import Refusal, require
from mafia.rules.settings import HOUR, LONGEST_PHASE, MINUTE, Settings
from mafia.rules.state import NOBODY, Game, Note, Seat

LONGEST_NOTE = 500
QUICK_GAP = 2 * MINUTE  # between batches, unless they are spread over the day


def schedule(settings: Settings, dawn: float) -> list[float]:
    """When the day's batches appear (§27). Any that would come after its deadline is dropped."""
    batches, length = range(settings.note_batches), settings.day_length
    length = round(clock.end_of(settings, dawn, length) - dawn)
    if settings.has_minute_notes:  # each batch then books the next
        return [dawn]
    if not settings.spread_notes:
        return [dawn + n * QUICK_GAP for n in batches if not length or n * QUICK_GAP < length]
    length = length or 4 * HOUR
    first = min(HOUR, length / 4)
    return [dawn + first + n * (length - first) / len(batches) for n in batches]


def reschedule(play: Play, times: Sequence[float]) -> None:
    game = play.game
    require(game.settings.note_batches, "not_in_this_game", 24)
    require(game.phase == "day" and not game.is_dealing, "only_by_day", 26)
    require(not game.paused_at, "resume_first", 27)
    close = game.deadline if game.is_voting else None
    for time in times:
        require(time > play.now, "moment_has_passed")
        require(time < (close or play.now + LONGEST_PHASE), "batch_too_late", 27)
    game.batches = sorted(set(times))
    play.tell(EVERYONE, "batches_set" if times else "batches_dropped", times=game.batches)


def _check_sender(game: Game, seat: Seat) -> None:
    """Refuse a player who may not send a note now."""
    require(seat.alive, "player_is_dead", 24)
    require(game.settings.note_batches, "not_in_this_game", 24)
    require("silenced" not in seat.marks, "silenced", 34)
    require(phones.may_write(game, seat), "only_in_a_round")
    require(seat.note is None or seat.note.progress == "returned", "note_spent", 24)


def may_send(game: Game, seat: Seat) -> bool:
    try:
        _check_sender(game, seat)
    except Refusal:
        return False
    return game.phase != "over"


def send(play: Play, command: SendNote) -> None:
    game, seat, note = play.game, play.game.seat(command.seat), command.note
    _check_sender(game, seat)
    require(any(role.id == note.signature for role in game.lineup), "no_such_signature", 24)
    _check_text(note)
    if note.about != NOBODY:
        game.seat(note.about)
    seat.note = replace(note, progress="sent", objection="", unread=False)


def _check_text(note: Note) -> None:
    require(note.text.strip() or note.about, "note_empty", 24)
    require(len(note.text) <= LONGEST_NOTE, "note_too_long", 24, limit=LONGEST_NOTE)


def is_waiting(note: Note) -> bool:
    return note.progress in ("sent", "approved")


def review(play: Play, command: ReviewNote) -> None:
    require(play.game.settings.review_notes, "not_in_this_game", 26)
    note = require(waiting(play.game).get((command.seat, command.holder)), "no_note_waiting", 26)
    author = play.game.seat(command.seat).authors[command.holder]
    if command.objection:
        author.note = replace(note, progress="returned", objection=command.objection, unread=True)
    else:
        author.note = replace(note, progress="approved", text=command.text)
        _check_text(author.note)


def publish_due(play: Play) -> None:
    """Publish every waiting note, even if it is unreviewed or its author has died."""
    game = play.game
    while (time := clock.next_batch(game)) and time <= play.now:
        del game.batches[0]
        if waiting(game) or not game.settings.has_minute_notes:  # an empty minute is no news
            _publish(play, time)
        if game.settings.has_minute_notes and not game.batches:  # an outage's minutes are skipped
            game.batches = [time + MINUTE * (1 + (play.now - time) // MINUTE)]


def publish_now(play: Play) -> None:
    """Add a batch by hand. It goes out at once, or when the phones have gone round."""
    game = play.game
    require(
        game.settings.note_batches and not game.settings.has_minute_notes, "not_in_this_game", 24
    )
    require(game.phase == "day", "only_by_day", 26)
    if not game.phones_are_going_round:
        _publish(play, play.now)
    elif not any(time <= play.now for time in game.batches):
        game.batches.insert(0, play.now)
        play.tell(EVERYONE, NUDGE)


def _publish(play: Play, time: float) -> None:
    play.tell(EVERYONE, "batch" if waiting(play.game) else "empty_batch", time=time)
    _deliver(play, EVERYONE)


def log_the_rest(play: Play) -> None:
    """When the game ends, put the notes that were never published into the final log."""
    if waiting(play.game):
        play.tell(REFEREE, "notes_left")
        _deliver(play, REFEREE)


def waiting(game: Game) -> dict[tuple[int, int], Note]:
    """The notes that are yet to be published, by their seat and their author's place in it."""
    return {
        (seat.number, holder): author.note
        for seat in game.seats
        for holder, author in enumerate(seat.authors)
        if author.note and is_waiting(author.note)
    }


def _deliver(play: Play, audience: str) -> None:
    # Sort first, so that the shuffle cannot depend on the authors.
    batch = sorted(
        waiting(play.game).values(), key=attrgetter("signature", "text", "about", "verdict")
    )
    play.rng.shuffle(batch)
    for note in batch:
        note.progress = "published"
        verdict = note.about and (note.about, note.verdict)
        play.tell(audience, "note", role=note.signature, text=note.text, verdict=verdict)


def write_will(play: Play, command: WriteWill) -> None:
    require(play.game.settings.last_will, "not_in_this_game", 2)
    play.game.living_seat(command.seat, 2).will = command.text
