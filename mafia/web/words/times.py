"""Phases, lengths and moments."""

from datetime import UTC, datetime
from math import ceil

from mafia.rules.settings import HOUR, MINUTE
from mafia.web.language import N_, _, ngettext

PHASES = {
    "night": N_("Night %(number)d"),
    "dawn": N_("Dawn"),
    "day": N_("Day %(number)d"),
    "over": N_("The end"),
}


def phase_name(phase: str, number: int) -> str:
    return _(PHASES[phase]) % {"number": number}


def duration(seconds: int) -> str:
    """Exactly, in the largest unit that divides it."""
    if seconds % HOUR == 0:
        count = seconds // HOUR
        return ngettext("%(num)d hour", "%(num)d hours", count) % {"num": count}
    if seconds % MINUTE == 0:
        count = seconds // MINUTE
        return ngettext("%(num)d minute", "%(num)d minutes", count) % {"num": count}
    return ngettext("%(num)d second", "%(num)d seconds", seconds) % {"num": seconds}


def time_left(seconds: float) -> str:
    """What a stopped clock shows. Under an hour, it reads as the running countdown does."""
    hours, rest = divmod(ceil(seconds), HOUR)
    minutes, rest = divmod(rest, MINUTE)
    if hours:
        return _("%(hours)d h %(minutes)d min") % {"hours": hours, "minutes": minutes}
    return f"{minutes}:{rest:02}"


def iso(time: float) -> str:
    return datetime.fromtimestamp(time, UTC).isoformat(timespec="milliseconds")


def utc(time: float) -> str:
    """For exports and pages without scripts. A script shows the reader's own time instead."""
    return f"{datetime.fromtimestamp(time, UTC):%Y-%m-%d %H:%M} UTC"
