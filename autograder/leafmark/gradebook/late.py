"""Late penalties. A penalty is worked out afresh from the current total whenever it is shown."""

import math

from nbgrader.preprocessors import AssignLatePenalties

from ..course.course import Course

DAY = 24 * 60 * 60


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
