"""Grading a class: submitted/ → autograded/, the gradebook and feedback/."""

from contextlib import closing, nullcontext
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from ..check.pool import Pool, Track, untracked
from ..check.result import RESULT_FILE, Result, lost, read_result
from ..check.tasks import mark_path
from ..course.assignment import Assignment
from ..course.course import SEED, TRIAL_SEED, Course
from ..errors import LeafmarkError
from ..read.files import submission_digest
from ..report.formgrader import formgrader_notebook
from ..report.versions import Versions
from .summary import Summary

if TYPE_CHECKING:
    from ..check.marker import Marker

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
        with closing(Pool(assignment, course.settings, seed, mark_student, waiting, jobs)) as pool:
            from .store import open_store  # nbgrader loads while the workers start.

            with nullcontext() if dry_run else open_store(course, assignment) as store:
                for (student, _, work), outcome in track(pool, len(waiting)):
                    old = _stored(course, assignment, student)
                    earlier = old if old and old.work_digest == work and old.exercises else None
                    result, notebook = _to_keep(outcome, earlier, versions)
                    result.work_digest = work
                    result.course_digest, result.engine_digest = versions.course, versions.engine
                    summary.add(student, result, old, store.save(student, result, old, notebook) if store else None)
                for student in unchanged:
                    if kept := _stored(course, assignment, student):
                        summary.add(student, kept, kept, store.refresh(student, kept) if store else None)
        return summary


def mark_student(marker: "Marker", job: Job) -> Outcome:
    result, submission = mark_path(marker, job[1])
    return result, formgrader_notebook(marker.assignment, result, submission.cells if submission else [])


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
