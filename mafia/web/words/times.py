"""Phases, lengths of time and moments, as text."""

from datetime import UTC, datetime
from functools import cache
from math import ceil
from zoneinfo import available_timezones

from babel.dates import get_timezone_location

from mafia.rules.clock import zone_of
from mafia.rules.settings import HOUR, MINUTE, TABLE, Settings
from mafia.web.text import language
from mafia.web.text.language import N_, _, ngettext

PHASES = {
    "night": N_("Night %(number)d"),
    "dawn": N_("Dawn"),
    "day": N_("Day %(number)d"),
    "over": N_("The end"),
}
_AREAS = ("Africa", "America", "Asia", "Atlantic", "Australia", "Europe", "Indian", "Pacific")
_location = cache(get_timezone_location)  # a list of zones or an export asks hundreds of times


def phase_name(phase: str, number: int) -> str:
    return _(PHASES[phase]) % {"number": number}


def duration(seconds: int) -> str:
    """A length of time, in the largest unit that divides it exactly."""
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


def in_zone(time: float, settings: Settings = TABLE) -> str:
    """For pasted text and pages without scripts: in the game's time zone, or else in UTC."""
    return f"{on_the_wall(time, settings).replace('T', ' ')} {city(settings.zone)}"


def on_the_wall(time: float, settings: Settings) -> str:
    """The time in the game's zone, in the format of a datetime-local field."""
    return f"{datetime.fromtimestamp(time, zone_of(settings)):%Y-%m-%dT%H:%M}"


def hour_of_day(seconds: int | None) -> str:
    return "" if seconds is None else f"{seconds // HOUR:02}:{seconds % HOUR // MINUTE:02}"


def city(zone: str) -> str:
    if zone in ("", "UTC"):
        return "UTC"
    return _location(zone, language.current.get(), return_city=True)


@cache
def zones() -> frozenset[str]:
    return frozenset({"UTC", *(z for z in available_timezones() if z.startswith(_AREAS))})


def zone_options(chosen: str) -> list[tuple[str, str]]:
    """The time zones to choose from. A city that has two zone names is listed once."""
    by_city = {city(zone): zone for zone in (*sorted(zones()), chosen) if zone}
    return [(by_city[name], name) for name in sorted(by_city)]
