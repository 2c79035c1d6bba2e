"""What a host may decide before the deal (§1–3), and the styles to start from."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import force_setattr, replace

from mafia.rules.roles import ABILITIES, Ability

MINUTE, HOUR, DAY = 60, 3600, 86400
SHORTEST_PHASE, LONGEST_PHASE = 30, 7 * DAY
LONGEST_SPEECH = 10 * MINUTE


class Settings(Struct, frozen=True, kw_only=True):
    """The defaults are the Table style. Lengths are in seconds, and 0 is no clock."""

    referee: bool = False
    night_length: int = 0
    day_length: int = 0
    first_phase: Literal["night", "day"] = "night"
    cover: bool = True  # everyone answers at night, so being busy gives no role away
    reasons: bool = False  # a vote needs a written reason (§29)
    note_batches: int = 3
    spread_notes: bool = False  # batches are spread over the day, not bunched at its start
    review_notes: bool = False
    clues: Literal["off", "automatic", "written"] = "off"
    other_actions: bool = False  # the morning also reports actions that killed nobody
    shown_on_death: Literal["nothing", "status", "role"] = "nothing"
    no_early_dawn: bool = False
    self_votes: bool = False  # a missed vote counts against oneself (§32)
    idle_removal: bool = False  # missed posts, votes and orders are tracked (§35)
    thread: bool = False
    team_chat: bool = True
    dead_chat: bool = False
    last_will: bool = False
    masks: bool = False  # players go by animals' names, and nobody knows who is who
    claimable: tuple[str, ...] = ()  # the ids of the roles that a player may openly claim
    night_order: tuple[Ability, ...] = ABILITIES
    house_rules: str = ""
    # These go beyond the 40 rules.
    won_by: Literal["majority", "most"] = "majority"
    speeches: int = 0  # the length of each speech, or 0 for no speeches
    wait_for_all: bool = False  # the game starts only when everyone has seen their role
    claim_any: bool = False
    no_immunity: bool = False  # nobody is suggested for immunity (§4), but the host can give it
    deal_length: int = 0  # the longest that the game waits for everyone to see their role
    ends_early: bool = False  # the last call starts once everyone has voted, or answered the night
    notes_each_minute: bool = False  # however many batches that makes
    one_screen: bool = False  # the table stands above the talk, and secrets are shown plainly
    dead_may_look: bool = False  # at every role
    # These are for forum games.
    seats: int = 0  # the most players, or 0 for no limit; later arrivals watch
    zone: str = ""  # as in "Europe/Moscow"
    hour: int | None = None  # when phases of whole days end, in seconds after midnight in `zone`
    team_names: tuple[tuple[str, str], ...] = ()  # the host's own names for mafia teams

    def __post_init__(self) -> None:
        """Give a stored night order the abilities that were added since it was saved."""
        if len(self.night_order) < len(ABILITIES):
            order = list(self.night_order)
            for place, ability in enumerate(ABILITIES):
                if ability not in order:
                    order.insert(place, ability)
            force_setattr(self, "night_order", tuple(order))

    @property
    def is_slow(self) -> bool:
        """Whether players may well be away from the game for hours."""
        return self.day_length >= HOUR or (self.is_forum and not self.day_length)

    @property
    def is_forum(self) -> bool:
        """Whether the game is played in a thread of posts, which has a page of its own."""
        return self.thread and not self.one_screen

    @property
    def allows_guests(self) -> bool:
        """Whether players can share a phone. It would show a mask's wearer, or a plain secret."""
        return not (self.masks or self.one_screen)

    @property
    def has_minute_notes(self) -> bool:
        """Whether notes go out each minute. A day with no clock could tick on for ever."""
        return bool(self.notes_each_minute and self.note_batches and self.day_length)

    @property
    def keeps_the_hour(self) -> bool:
        """Whether some phase lasts whole days and ends at a fixed hour."""
        lengths = (self.night_length, self.day_length)
        return self.hour is not None and any(length and not length % DAY for length in lengths)

    def allows(self, ability: Ability) -> bool:
        """Whether an ability can be used at all. A game without clues has none to plant."""
        return ability != "plant" or self.clues != "off"


TABLE = Settings()
FORUM = Settings(
    referee=True,
    night_length=DAY,
    day_length=2 * DAY,
    cover=False,
    reasons=True,
    spread_notes=True,
    review_notes=True,
    clues="written",
    other_actions=True,
    no_early_dawn=True,
    self_votes=True,
    idle_removal=True,
    thread=True,
    dead_chat=True,
)
PARTY = Settings(
    won_by="most",
    speeches=30,
    wait_for_all=True,
    first_phase="day",
    shown_on_death="role",
    claim_any=True,
    no_immunity=True,
    dead_may_look=True,
)
LIVE = replace(
    PARTY,
    speeches=0,
    day_length=3 * MINUTE,
    night_length=45,
    deal_length=30,
    ends_early=True,
    thread=True,
    dead_chat=True,
    notes_each_minute=True,
    one_screen=True,
)
STYLES = {"table": TABLE, "party": PARTY, "live": LIVE, "forum": FORUM}
