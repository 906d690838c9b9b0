"""Late penalties. A penalty is worked out afresh from the current total whenever it is shown."""

import math

from nbgrader.preprocessors import AssignLatePenalties

from ..course.configuration import importing_from
from ..course.course import Course
from ..errors import LeafmarkError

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
        lost = _ask_plugin(course, student, score, seconds_late)
    return round(max(min(lost, score), 0.0), 2)


def _ask_plugin(course: Course, student: str, score: float, seconds_late: float) -> float:
    """nbgrader's own late policy, or the course's plug-in, which may lie in the course's folder."""
    try:
        with importing_from(course.root):
            step = AssignLatePenalties(config=course.config)
            step.init_plugin()
            return float(step.plugin_inst.late_submission_penalty(student, score, seconds_late) or 0)
    except Exception as error:
        raise LeafmarkError(
            f"The late policy (c.AssignLatePenalties.plugin_class) failed for {student}: "
            f"{type(error).__name__}: {error}"
        ) from None
