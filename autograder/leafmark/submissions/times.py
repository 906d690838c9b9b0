"""Reading a time with its zone: exactly, or not at all."""

import re
import time
from contextlib import suppress
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from dateutil import parser

CLOCK_AND_ZONE = re.compile(r"(.*?\d:\d\d(?::\d\d(?:[.,]\d+)?)?(?:\s*[AP]M\b)?|[\d/.-]+$)\s*(.*)", re.I)
OFFSET = re.compile(r"(?:UTC|GMT)?\s*([+−-])\s*(\d\d?)(?::?([0-5]\d))?", re.I)
STAMP = "%Y-%m-%d %H:%M:%S.%f"  # How `nbgrader submit` writes a time, before the zone.
ADVICE = "Give an offset such as -05:00, or a place such as America/New_York."


class UnclearTime(ValueError):
    """The message says what to write instead."""


def parse_time(text: str | datetime | None) -> datetime | None:
    """A time in UTC, as the gradebook keeps it. No zone means UTC. It replaces nbgrader's guessing parse_utc."""
    if isinstance(text, str):
        clock, zone = clock_and_zone(text)
        return clock - _offset(clock, zone)
    return text.astimezone(UTC).replace(tzinfo=None) if text and text.tzinfo else text


def parse_stamp(text: str, home: tzinfo | None = None) -> datetime:
    """A time that a program wrote, whose abbreviation is likeliest that of `home`, or else of this machine."""
    clock, zone = clock_and_zone(text)
    for fold in (0, 1):
        local = clock.replace(tzinfo=home, fold=fold)
        if home and local.tzname() == zone:
            return local.astimezone(UTC).replace(tzinfo=None)
        if zone in time.tzname and local.replace(tzinfo=None).astimezone().tzname() == zone:
            return local.replace(tzinfo=None).astimezone(UTC).replace(tzinfo=None)
    return clock - _offset(clock, zone)


def stamp(moment: datetime) -> str:
    return f"{moment:{STAMP}} UTC"


def clock_and_zone(text: str) -> tuple[datetime, str]:
    with suppress(ValueError, OverflowError):
        if found := CLOCK_AND_ZONE.fullmatch(text.strip()):
            clock = parser.parse(found[1], tzinfos=_refuse_zone)
            if 1 < clock.year < 9999:  # So that no offset takes it off the calendar.
                return clock, found[2]
    raise UnclearTime(f"{text!r} is not a time. Write one like 2030-01-31T23:59-05:00.")


def _refuse_zone(name: str | None, offset: int | None) -> None:
    if name or offset:
        raise ValueError("The zone must come after the time.")


def _offset(clock: datetime, zone: str) -> timedelta:
    if zone.upper() in ("", "Z", "UT", "UTC", "GMT"):
        return timedelta()
    if (found := OFFSET.fullmatch(zone)) and int(found[2]) <= 14:
        return timedelta(hours=int(found[2]), minutes=int(found[3] or 0)) * (1 if found[1] == "+" else -1)
    places = _places()
    if "/" in zone and zone.lower() in places:
        moments = _in_each(clock, [places[zone.lower()]])
        problem = f"The clocks in {zone} change at that hour, so it could be"
    else:  # An abbreviation will do if all the places that use it on that day agree.
        moments = [found for found in _in_each(clock, [*places.values()]) if found.tzname() == zone.upper()]
        problem = f"{zone!r} could be"
    offsets = sorted({moment.utcoffset() or timedelta() for moment in moments})
    if not offsets:
        raise UnclearTime(f"{zone!r} is not a time zone in use on that date. {ADVICE}")
    if len(offsets) > 1:
        raise UnclearTime(f"{problem} {' or '.join(str(timezone(offset)) for offset in offsets)}. {ADVICE}")
    return offsets[0]


def _in_each(clock: datetime, zones: list[ZoneInfo]) -> list[datetime]:
    """The moments at which these zones show that time. An hour comes twice when the clocks go back."""
    return [clock.replace(tzinfo=zone, fold=fold) for zone in zones for fold in (0, 1)]


@cache
def _places() -> dict[str, ZoneInfo]:
    return {name.lower(): ZoneInfo(name) for name in available_timezones() if "/" in name}
