"""Grading a class: submitted/ → autograded/, the gradebook and feedback/."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, nullcontext, suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from .course.assignment import Assignment
from .course.course import SEED, TRIAL_SEED, Course
from .errors import LeafmarkError
from .gradebook.standing import Standing
from .gradebook.versions import Versions
from .pages.formgrader import formgrader_notebook
from .pages.summary import Summary
from .scoring.pool import Pool, Track, untracked
from .scoring.result import RESULT_FILE, Result, lost, read_result
from .scoring.tasks import score_submission
from .submissions.files import submission_digest

if TYPE_CHECKING:
    from .gradebook.lesson_book import LessonBook
    from .gradebook.storing import Store
    from .scoring.scorer import Scorer

Job = tuple[str, Path, str]  # A student, their folder, and its digest.
Outcome = tuple[Result, str]  # With the notebook for formgrader.


def grade(
    course: Course,
    assignment: Assignment,
    students: list[str],
    jobs: int | None = None,
    force: bool = False,
    dry_run: bool = False,
    track: Track = untracked,
) -> Summary:
    """Students whose work, checks and settings are unchanged keep their Result; their feedback is redrawn."""
    with nullcontext() if dry_run else course.locked():
        seed = course_seed(course, dry_run)
        versions = Versions(course, assignment, seed)
        waiting: list[Job] = []
        unchanged = []
        for student in students:
            folder = course.folder("submitted", assignment.name, student)
            work, old = submission_digest(folder, course.settings), _stored(course, assignment, student)
            if force or not old or not versions.up_to_date(old, work):
                waiting.append((student, folder, work))
            else:
                unchanged.append(student)

        summary = Summary(assignment.name, dry_run, len(unchanged))
        with (
            closing(Pool(assignment, course.settings, seed, score_student, waiting, jobs)) as pool,
            nullcontext() if dry_run else _open_store(course, assignment) as store,
            _open_to_read(course, assignment) if store is None else nullcontext(store.book) as book,
        ):
            for (student, _, work), outcome in track(pool, len(waiting)):
                old = _stored(course, assignment, student)
                earlier = old if old and old.work_digest == work and old.exercises else None
                result, notebook = _to_keep(outcome, earlier, versions)
                result.work_digest = work
                result.course_digest, result.engine_digest = versions.course, versions.engine
                before = book.last_score(student, old) if book and old else None
                standing = _with_feedback(store, store.save(student, result, old, notebook)) if store else None
                summary.add(student, result, standing := standing or _foreseen(book, student, result))
                if old and standing and not result.review:
                    summary.compare(before, standing)
            for student in unchanged:
                if kept := _stored(course, assignment, student):
                    standing = _with_feedback(store, store.refresh(student, kept)) if store else None
                    summary.add(student, kept, standing or _foreseen(book, student, kept))
        return summary


def _open_store(course: Course, assignment: Assignment) -> AbstractContextManager["Store"]:
    from .gradebook.storing import open_store  # nbgrader loads while the workers start, and never in them.

    return open_store(course, assignment)


@contextmanager
def _open_to_read(course: Course, assignment: Assignment) -> Iterator["LessonBook | None"]:
    """For a dry run, which needs the gradebook only if there are marks to compare with."""
    from .gradebook.book import open_book

    with ExitStack() as stack:
        book = None
        if course.students("autograded", assignment.name):
            with suppress(LeafmarkError):
                book = stack.enter_context(open_book(course, assignment))
                book.maxima |= assignment.points
        yield book


def _foreseen(book: "LessonBook | None", student: str, result: Result) -> Standing | None:
    """Where a student who was graded before would stand with this Result."""
    standing = book.standing_with(student, result) if book else None
    return replace(standing, course_changed=False) if standing and standing.in_gradebook else None


def _with_feedback(store: "Store", standing: Standing) -> Standing:
    from .pages.feedback import write_feedback

    write_feedback(store.book, standing)
    return standing


def score_student(scorer: "Scorer", job: Job) -> Outcome:
    result, submission = score_submission(scorer, job[1])
    return result, formgrader_notebook(scorer.assignment, result, submission.cells if submission else [])


def _to_keep(outcome: Outcome | None, earlier: Result | None, versions: Versions) -> tuple[Result, str | None]:
    """A run that the machine disturbed destroys no `earlier` Result of the same work, nor formgrader's notebook."""
    if outcome and not outcome[0].disturbed:
        return outcome
    result = outcome[0] if outcome else lost(versions.assignment)
    if earlier and versions.same_course(earlier) and len(earlier.review) <= len(result.review):
        return replace(earlier, disturbed=True), None
    if earlier and not outcome:  # Its marks came from other checks, so none of them counts.
        return replace(earlier, disturbed=True, review=result.review), None
    return outcome or (result, formgrader_notebook(versions.assignment, result, []))


def _stored(course: Course, assignment: Assignment, student: str) -> Result | None:
    return read_result(course.folder("autograded", assignment.name, student))


def course_seed(course: Course, dry_run: bool = False) -> str:
    """Made on first use."""
    if seed := course.seed():
        return seed
    for name in course.assignment_names():
        if any(
            (course.folder("autograded", name, s) / RESULT_FILE).exists() for s in course.students("autograded", name)
        ):
            raise LeafmarkError(
                f"The course's seed, {SEED}, is missing, but marks made with it are stored. Restore it from your "
                f"backup. If it is lost, write any long secret text into {SEED}: all are then regraded on new inputs."
            )
    return TRIAL_SEED if dry_run else course.make_seed()
