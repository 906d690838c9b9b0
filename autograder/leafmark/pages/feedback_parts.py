"""What a feedback page tells: each answer with who gave its mark, and how late the work was."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from dateutil.tz import gettz

from ..course.assignment import check_cell
from ..gradebook.late import days_late
from ..gradebook.lesson_book import LessonBook
from ..gradebook.standing import Mark, Standing
from ..scoring.result import Exercise, Result
from ..submissions.pictures import worded_for_student


@dataclass(frozen=True)
class Checked:
    """An answer that the checks mark, unless a marker does."""

    name: str
    mark: Mark
    exercise: Exercise | None  # None if the submission could not be read.
    why_held: str  # Why the checks could not judge it.

    @property
    def is_judged(self) -> bool:
        return self.exercise is not None and not self.why_held

    @property
    def is_overruled(self) -> bool:
        """A marker gave full marks to what the checks failed, or fewer to what they passed."""
        if self.exercise is None or not self.mark.is_changed:
            return False
        return self.is_marked_down == (self.exercise.verdict.outcome == "passed")

    @property
    def is_marked_down(self) -> bool:
        return self.mark.manual is not None and self.mark.manual < self.mark.maximum

    @property
    def outcome(self) -> str | None:
        """What the checks found, if the mark agrees with it."""
        return self.exercise.verdict.outcome if self.exercise and self.is_judged and not self.is_overruled else None

    @property
    def needs_fixing(self) -> bool:
        return self.outcome in ("wrong", "not_started") or (self.exercise is not None and self.is_marked_down)


@dataclass(frozen=True)
class HandMarked:
    """An answer that only a marker marks."""

    name: str
    mark: Mark
    text: str | None  # None if the submission could not be read.
    is_code: bool


@dataclass(frozen=True)
class Lateness:
    due: str
    arrived: str
    is_extended: bool
    days: int
    percent_per_day: float  # 0 if the course has another policy, or none.


def checked_answers(book: LessonBook, standing: Standing, result: Result) -> list[Checked]:
    return [
        Checked(name, standing.marks[check_cell(name)], result.exercises.get(name), result.review.get(name, ""))
        for name in book.assignment.lesson.points
        if check_cell(name) in standing.marks
    ]


def hand_marked_answers(book: LessonBook, standing: Standing, result: Result) -> list[HandMarked]:
    texts = {name: worded_for_student(text) for name, text in result.written.items()}
    return [
        HandMarked(question.name, standing.marks[question.name], texts.get(question.name), question.is_code)
        for question in book.assignment.questions
        if question.name in standing.marks
    ]


def lateness(book: LessonBook, standing: Standing) -> Lateness | None:
    if not (standing.seconds_late and standing.timestamp):
        return None
    zone = gettz(book.course.config.Exchange.get("timezone", "UTC")) or UTC

    def shown(moment: datetime) -> str:
        return f"{moment.replace(tzinfo=UTC).astimezone(zone):%a %d %b %Y, %H:%M:%S %Z}"

    due = standing.timestamp - timedelta(seconds=standing.seconds_late)
    days, percent = days_late(standing.seconds_late), book.course.settings.late_percent_per_day
    return Lateness(shown(due), shown(standing.timestamp), due != book.duedate, days, percent)
