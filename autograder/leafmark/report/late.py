"""Times and late penalties. A penalty is worked out afresh from the current total whenever it is shown."""

import math
import re
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from dateutil.tz import gettz
from nbgrader.preprocessors import AssignLatePenalties
from nbgrader.utils import parse_utc

from ..course.course import Course
from ..read.files import TIMESTAMP, sidecar

DAY = 24 * 60 * 60


def parse_time(text: str | datetime | None) -> datetime | None:
    """nbgrader's parse_utc, except that it reads -0500 as 500 seconds, and an unknown zone as UTC."""
    if isinstance(text, str) and len(parts := text.split()) == 3:
        day, time, zone = parts
        if re.fullmatch(r"[+-]\d\d(:?\d\d)?", zone):
            text = f"{day} {time}{zone}"
        elif gettz(zone) is None:
            raise ValueError(f"{zone!r} is not a time zone. Write a time like 2030-01-31T23:59-05:00.")
    parsed: datetime | None = parse_utc(text)
    return parsed


def submitted_at(folder: Path) -> datetime | None:
    with suppress(ValueError, OverflowError):
        return parse_time((sidecar(folder, TIMESTAMP) or "").strip())
    return None


def days_late(seconds: float) -> int:
    """A day that has begun counts as a day."""
    return math.ceil(seconds / DAY)


def penalty(course: Course, student: str, score: float, seconds_late: float) -> float:
    if seconds_late <= 0:
        return 0.0
    if percent := course.settings.late_percent_per_day:
        lost = score * percent / 100 * days_late(seconds_late)
    else:
        plugin = AssignLatePenalties(config=course.config).plugin_class(config=course.config)
        lost = plugin.late_submission_penalty(student, score, seconds_late) or 0
    return round(max(min(lost, score), 0.0), 2)
