"""Grading an ordinary assignment: nbgrader runs and marks it, one student at a time, and Leafmark notes what it ran."""

from contextlib import nullcontext
from typing import Any

from nbgrader.converters import Autograde

from ..course.course import Course
from ..course.ordinary import Ordinary
from ..errors import LeafmarkError
from ..gradebook.book import open_book
from ..gradebook.converting import convert, converter_for
from ..gradebook.ordinary_book import OrdinaryBook
from ..gradebook.runs import Run, work_digest
from ..pages.feedback import write_feedback
from ..pages.summary import Summary
from ..scoring.pool import Track, untracked
from .ordinary import encrypt_kernels, require_fence


def grade_ordinary(
    course: Course,
    assignment: Ordinary,
    students: list[str],
    force: bool = False,
    dry_run: bool = False,
    track: Track = untracked,
) -> Summary:
    """`leafmark grade`. Students whose work and tests are unchanged keep their marks."""
    from .hooks import install  # It imports this module.

    install()
    with nullcontext() if dry_run else course.locked(), open_book(course, assignment) as book:
        waiting = [student for student in students if force or needs_running(book, student)]
        unchanged = [student for student in students if student not in waiting]
        summary = Summary(assignment.name, dry_run, unchanged, total=len(students))
        if dry_run:
            summary.unforeseen = [book.who(student) for student in waiting]
            return summary
        converter = converter_for(Autograde, course, assignment.name)
        for student in track(students, len(students)):
            before, is_regrade = book.last_score(student), book.run(student) is not None
            if student in waiting:
                autograde(converter, book, student)
            write_feedback(book, standing := book.standing(student))
            summary.add_standing(standing)
            if is_regrade or before is not None:
                summary.compare(before, standing)
        return summary


def needs_running(book: OrdinaryBook, student: str) -> bool:
    """Whether nbgrader should run this work: its marks are stale, or its last run failed."""
    standing = book.standing(student)
    return standing.needs_grading or bool(standing.problem and not book.misnamed(student))


def autograde(converter: Any, book: OrdinaryBook, student: str) -> str:
    """Have nbgrader run one student's work, and give the cause if that fails.

    A hand mark stays final if it was given to this very answer, out of these points.
    """
    course, name = book.course, book.assignment.name
    if not book.notebooks:
        raise LeafmarkError(f"The gradebook has no notebook of {name}. Run `nbgrader generate_assignment {name}`.")
    require_fence(course)
    encrypt_kernels(converter)
    work = work_digest(course.folder("submitted", name, student))

    book.remember_hand_marks(student)
    book.note_run(student, Run())  # After a crash, the student is graded again.
    failure = convert(converter, student, force=True)
    book.db.expire_all()

    book.confirm_hand_marks(student, work)
    problem = f"nbgrader could not run it: {failure[:300]}" if failure else ""
    book.note_run(student, Run(work, book.tests, problem))
    book.publish(book.standing(student))
    return failure
