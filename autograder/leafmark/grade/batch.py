"""Grading a class: submitted/ → autograded/, the gradebook and feedback/."""

from contextlib import closing, nullcontext
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from .. import MARKING, PACKAGE
from ..check.pool import Pool, Track, untracked
from ..check.result import RESULT_FILE, Result, read_result, unreadable
from ..check.tasks import KILLED_WORKER, mark_path
from ..course.assignment import Assignment
from ..course.course import SEED, TRIAL_SEED, Course
from ..course.files import digest, files_in
from ..errors import LeafmarkError
from ..read.files import submission_digest
from ..report.formgrader import formgrader_notebook
from .summary import Summary

if TYPE_CHECKING:
    from ..check.marker import Marker

Job = tuple[str, Path, str]  # A student, their folder, and its digest.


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
        course_digest = _course_digest(course, assignment, seed)
        waiting: list[Job] = []
        unchanged = []
        for student in students:
            folder = course.folder("submitted", assignment.name, student)
            work, old = submission_digest(folder, course.settings), _stored(course, assignment, student)
            if force or not old or (old.work_digest, old.course_digest) != (work, course_digest):
                waiting.append((student, folder, work))
            else:
                unchanged.append(student)

        summary = Summary(assignment.name, dry_run, len(unchanged))
        with closing(Pool(assignment, course.settings, seed, mark_student, waiting, jobs)) as pool:
            from .store import open_store  # nbgrader loads while the workers start.

            with nullcontext() if dry_run else open_store(course, assignment) as store:
                for (student, _, work), outcome in track(pool, len(waiting)):
                    result, notebook = outcome or _lost(assignment)
                    result.work_digest, result.course_digest = work, course_digest
                    old = _stored(course, assignment, student)
                    summary.add(student, result, old, store.save(student, result, old, notebook) if store else None)
                for student in unchanged:
                    if kept := _stored(course, assignment, student):
                        summary.add(student, kept, kept, store.refresh(student, kept) if store else None)
        return summary


def mark_student(marker: "Marker", job: Job) -> tuple[Result, str]:
    result, submission = mark_path(marker, job[1])
    return result, formgrader_notebook(marker.assignment, result, submission.cells if submission else [])


def _lost(assignment: Assignment) -> tuple[Result, str]:
    result = unreadable(assignment, KILLED_WORKER)
    return result, formgrader_notebook(assignment, result, [])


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


def _course_digest(course: Course, assignment: Assignment, seed: str) -> str:
    folders = [assignment.source, assignment.checks, *(PACKAGE / part for part in MARKING)]
    files = [(str(path.relative_to(folder)), path.read_bytes()) for folder in folders for path in files_in(folder)]
    limits = replace(course.settings, late_percent_per_day=0, unconfined=False)
    return digest([seed, repr(limits), *(part for file in files for part in file)])
