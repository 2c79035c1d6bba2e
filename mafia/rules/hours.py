"""Deadlines at a fixed hour. This converts times, and never reads the clock."""

from datetime import UTC, datetime, timedelta, tzinfo
from zoneinfo import ZoneInfo

from mafia.rules.settings import DAY, Settings


def zone_of(settings: Settings) -> tzinfo:
    return ZoneInfo(settings.zone) if settings.zone else UTC


def end_of(settings: Settings, start: float, length: float) -> float:
    """When a phase ends. With a fixed hour, one of whole days ends at the nearest such hour."""
    full = start + length
    if settings.hour is None or not length or length % DAY:
        return full
    local = datetime.fromtimestamp(full, zone_of(settings))
    midnight = local.replace(hour=0, minute=0, second=0, microsecond=0)
    # Arithmetic on a datetime is in local time, so the hour holds when summer time begins or ends.
    hours = (midnight + timedelta(days, settings.hour) for days in (-1, 0, 1))
    return min((hour.timestamp() for hour in hours), key=lambda time: abs(time - full))
