"""nbgrader reads every time through Leafmark, since its own parse_utc guesses at zones."""

import sys
from contextlib import suppress
from datetime import datetime

from nbgrader import utils
from nbgrader.apps import api

from ..submissions.times import parse_stamp, parse_time

# These import parse_utc by name, and use it on times that a program wrote.
READERS_OF_STAMPS = ["nbgrader.coursedir", "nbgrader.exchange.default.collect", "nbgrader.apps.zipcollectapp"]


def read_times_exactly() -> None:
    utils.parse_utc = parse_time
    for name in filter(sys.modules.__contains__, READERS_OF_STAMPS):
        vars(sys.modules[name])["parse_utc"] = _stamp
    vars(api).update(parse_utc=_stamp_if_any, to_numeric_tz=zone_for_dialog)


def _stamp(text: str | datetime | None) -> datetime | None:
    return parse_stamp(text) if isinstance(text, str) else parse_time(text)


def _stamp_if_any(text: str) -> datetime | None:
    """The time, or None: one student's odd timestamp.txt must not break formgrader's list of all."""
    with suppress(ValueError):
        return parse_stamp(text)
    return None


def zone_for_dialog(zone: str) -> str:
    """The zone that the deadline dialog offers. Today's offset would be wrong after the clocks change."""
    return zone if "/" in zone else str(utils.to_numeric_tz(zone))
