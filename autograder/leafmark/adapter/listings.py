"""Bringing the gradebook up to date before formgrader lists an assignment, since it reads the gradebook directly."""

from contextlib import suppress
from typing import Any

from nbgrader.apps.api import NbGraderAPI

from ..course.course import course_of
from ..errors import LeafmarkError
from ..gradebook.book import book_of
from ..gradebook.flags import update_flag


def keep_listings_current() -> None:
    api: Any = NbGraderAPI
    stock_students, stock_notebooks = api.get_autograded_students, api.get_notebook_submissions

    def get_autograded_students(self: Any, assignment_id: str) -> Any:
        """Those whose marks are current. The others are shown as "needs autograding"."""
        stale = bring_up_to_date(self, assignment_id)
        return stock_students(self, assignment_id) - stale

    def get_notebook_submissions(self: Any, assignment_id: str, notebook_id: str) -> Any:
        bring_up_to_date(self, assignment_id)
        return stock_notebooks(self, assignment_id, notebook_id)

    api.get_autograded_students, api.get_notebook_submissions = get_autograded_students, get_notebook_submissions


def bring_up_to_date(api: Any, name: str, student: str | None = None) -> set[str]:
    """Publish the standing and flag of one student, or of all. Gives those who need grading."""
    stale = set()
    # Formgrader must open even if the course has a fault, or if `grade` holds the lock and is doing this itself.
    with suppress(LeafmarkError):
        course = course_of(api)
        with course.locked(), book_of(course, name) as book:
            for standing in map(book.standing, [student] if student else book.submitters()):
                book.publish(standing)
                if standing.needs_grading:
                    stale.add(standing.student)
                else:
                    update_flag(book, standing, standing.result)
    return stale
