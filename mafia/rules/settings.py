"""What a host may decide before the deal (§1–3), and the styles to start from."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import force_setattr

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
    cover: bool = True
    reasons: bool = False
    note_batches: int = 3
    spread_notes: bool = False
    review_notes: bool = False
    clues: Literal["off", "automatic", "written"] = "off"
    other_actions: bool = False
    shown_on_death: Literal["nothing", "status", "role"] = "nothing"
    no_early_dawn: bool = False
    self_votes: bool = False
    idle_removal: bool = False
    thread: bool = False
    team_chat: bool = True
    dead_chat: bool = False
    last_will: bool = False
    masks: bool = False
    claimable: tuple[str, ...] = ()
    night_order: tuple[Ability, ...] = ABILITIES
    house_rules: str = ""
    # These go beyond the 40 rules.
    won_by: Literal["majority", "most"] = "majority"
    speeches: int = 0  # the length of each, or 0 for none
    wait_for_all: bool = False
    claim_any: bool = False
    no_immunity: bool = False  # nobody is suggested for it; the host can still give it
    # These are for games online.
    seats: int = 0  # whoever signs up beyond them watches; 0 is no limit
    zone: str = ""  # as in "Europe/Moscow"
    hour: int | None = None  # phases of whole days end this many seconds after its midnight
    team_names: tuple[tuple[str, str], ...] = ()  # the host's own, for mafia teams

    def __post_init__(self) -> None:
        """A stored night order gets the abilities that it lacks, at their default places."""
        if len(self.night_order) < len(ABILITIES):
            order = list(self.night_order)
            for place, ability in enumerate(ABILITIES):
                if ability not in order:
                    order.insert(place, ability)
            force_setattr(self, "night_order", tuple(order))

    @property
    def online(self) -> bool:
        """Whether the players talk in a thread, and not across a table."""
        return self.thread

    @property
    def keeps_the_hour(self) -> bool:
        """Whether there is a fixed hour, and a phase of whole days to end at it."""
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
)
STYLES = {"table": TABLE, "party": PARTY, "forum": FORUM}
