"""The settings: each one's label, its §, and the names of its values."""

from typing import NamedTuple

from mafia.rules import Settings
from mafia.web.text.language import N_, _
from mafia.web.words.times import duration


class Setting(NamedTuple):
    label: str
    rule: int | None = None  # the § that it departs from, unless it has the Forum style's value
    choices: dict[str, str] | None = None


SETTINGS = {
    "referee": Setting(N_("The host referees and does not play"), 38),
    "night_length": Setting(N_("Length of the night")),
    "day_length": Setting(N_("Length of the day")),
    "first_phase": Setting(N_("First phase"), None, {"night": N_("Night"), "day": N_("Day")}),
    "wait_for_all": Setting(N_("Wait until all have seen their role"), 39),
    "deal_length": Setting(N_("Longest wait at the deal")),
    "ends_early": Setting(N_("A phase ends early once everyone has answered")),
    "speeches": Setting(N_("Seconds for each speech (0 for no speeches)"), 39),
    "won_by": Setting(
        N_("The vote is won by"), 28, {"majority": N_("A majority"), "most": N_("The most votes")}
    ),
    "claim_any": Setting(N_("Any role may be claimed"), 10),
    "no_immunity": Setting(N_("Nobody is suggested for first-night immunity"), 4),
    "cover": Setting(N_("Everyone answers at night, as cover"), 12),
    "reasons": Setting(N_("A vote needs a written reason"), 29),
    "note_batches": Setting(N_("Batches of notes a day (0 for no notes)"), 27),
    "spread_notes": Setting(N_("Batches are spread over the day, not two minutes apart"), 27),
    "notes_each_minute": Setting(N_("Notes go out on each whole minute of a timed day"), 27),
    "review_notes": Setting(N_("The host reviews notes"), 26),
    "clues": Setting(
        N_("Clues"),
        18,
        {"off": N_("Off"), "automatic": N_("Automatic"), "written": N_("Written by the host")},
    ),
    "other_actions": Setting(N_("The morning report tells of other actions too"), 39),
    "shown_on_death": Setting(
        N_("Shown on death"),
        38,
        {"nothing": N_("Nothing"), "status": N_("Status"), "role": N_("Role")},
    ),
    "no_early_dawn": Setting(N_("No early dawn near the endgame"), 33),
    "self_votes": Setting(N_("Missed votes become self-votes"), 32),
    "idle_removal": Setting(N_("Idle players are put up for removal"), 35),
    "thread": Setting(N_("Public thread"), 6),
    "one_screen": Setting(N_("The table and the talk share one screen, and secrets are in sight")),
    "team_chat": Setting(N_("Team chat"), 9),
    "dead_chat": Setting(N_("Dead chat")),
    "dead_may_look": Setting(N_("Dead townsfolk may see every role"), 38),
    "last_will": Setting(N_("Last will")),
    "masks": Setting(N_("Masks: pseudonyms until the end")),
}

# The sections of the set-up page: each one's id, title and settings.
SETTING_GROUPS = (
    (
        "clocks",
        N_("Clocks"),
        ("night_length", "day_length", "speeches", "ends_early", "no_early_dawn"),
    ),
    (
        "start",
        N_("The host and the deal"),
        ("referee", "first_phase", "wait_for_all", "deal_length", "masks"),
    ),
    ("night", N_("Night and morning"), ("cover", "no_immunity", "clues", "other_actions")),
    (
        "vote",
        N_("Votes and deaths"),
        ("won_by", "reasons", "shown_on_death", "dead_may_look", "last_will"),
    ),
    (
        "notes",
        N_("Anonymous notes"),
        ("note_batches", "spread_notes", "notes_each_minute", "review_notes"),
    ),
    (
        "talk",
        N_("Chats and claims"),
        ("thread", "one_screen", "team_chat", "dead_chat", "claim_any"),
    ),
    ("absence", N_("Absent players"), ("self_votes", "idle_removal")),
)


def setting_value(settings: Settings, name: str) -> str:
    value = getattr(settings, name)
    if values := SETTINGS[name].choices:
        return _(values[value])
    if name.endswith("_length"):
        return duration(value) if value else _("No clock")
    if isinstance(value, bool):
        return _("Yes") if value else _("No")
    return str(value)
