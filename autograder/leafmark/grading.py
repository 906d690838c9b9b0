"""Grading a class: submitted/ → autograded/, the gradebook and feedback/."""

from contextlib import AbstractContextManager, closing, nullcontext
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from .course.assignment import Assignment
from .course.course import SEED, TRIAL_SEED, Course
from .errors import LeafmarkError
from .gradebook.versions import Versions, stored_result
from .pages.formgrader import formgrader_notebook
from .pages.summary import Summary
from .scoring.pool import Pool, Track, untracked
from .scoring.result import RESULT_FILE, Result, lost
from .scoring.tasks import score_submission
from .submissions.files import submission_digest

if TYPE_CHECKING:
    from .gradebook.storing import DryRun, Store
    from .scoring.scorer import Scorer

Scored = tuple[Result, str]  # With the notebook for formgrader.


class Job(NamedTuple):
    student: str
    folder: Path
    work_digest: str


def grade(
    course: Course,
    assignment: Assignment,
    students: list[str],
    jobs: int | None = None,
    force: bool = False,
    dry_run: bool = False,
    track: Track = untracked,
) -> Summary:
    """Grade these students. Those whose work, checks and settings are unchanged only get their feedback redrawn."""
    with nullcontext() if dry_run else course.locked():
        seed = course_seed(course, dry_run)
        versions = Versions(course, assignment, seed)
        waiting, unchanged = [], []
        for student in students:
            folder = course.folder("submitted", assignment.name, student)
            job = Job(student, folder, submission_digest(folder, course.settings))
            old = stored_result(course, assignment.name, student)
            if old and not force and versions.up_to_date(old, job.work_digest):
                unchanged.append(student)
            else:
                waiting.append(job)

        summary = Summary(assignment.name, dry_run, unchanged)
        with (
            closing(Pool(assignment, course.settings, seed, score_student, waiting, jobs)) as pool,
            _open_store(course, assignment, dry_run) as store,
        ):
            for job, scored in track(pool, len(waiting)):
                old = stored_result(course, assignment.name, job.student)
                of_same_work = old if old and old.work_digest == job.work_digest and old.exercises else None
                result, notebook = _to_keep(scored, of_same_work, versions)
                result.work_digest = job.work_digest
                result.course_digest, result.engine_digest = versions.course, versions.engine
                before = store.last_score(job.student, old) if old else None
                standing = store.save(job.student, result, old, notebook)
                summary.add(job.student, result, standing)
                if old and standing and not result.review:
                    summary.compare(before, standing)
            for student in unchanged:
                if kept := stored_result(course, assignment.name, student):
                    summary.add(student, kept, store.refresh(student, kept))
        return summary


def _open_store(course: Course, assignment: Assignment, dry_run: bool) -> AbstractContextManager["Store | DryRun"]:
    # Imported here, nbgrader loads while the workers start, and never in them.
    from .gradebook.storing import open_dry_run, open_store
    from .pages.feedback import draw_feedback

    return open_dry_run(course, assignment) if dry_run else open_store(course, assignment, draw_feedback)


def score_student(scorer: "Scorer", job: Job) -> Scored:
    """What a worker does for each job."""
    result, submission = score_submission(scorer, job.folder)
    return result, formgrader_notebook(scorer.assignment, result, submission.cells if submission else [])


def _to_keep(scored: Scored | None, earlier: Result | None, versions: Versions) -> tuple[Result, str | None]:
    """Choose the Result to store, and formgrader's notebook. A notebook of None keeps the one that is there.

    If `scored` is None, the worker died. Neither that, nor any other run that the machine disturbed,
    destroys an `earlier` Result of the same work.
    """
    result, notebook = scored or (lost(versions.assignment), None)
    worker_died = scored is None
    if earlier and (worker_died or result.disturbed):
        if versions.same_course(earlier) and len(earlier.review) <= len(result.review):
            return replace(earlier, disturbed=True), None
        if worker_died:  # The earlier marks came from other checks, so none of them counts.
            return replace(earlier, disturbed=True, review=result.review), None
    return result, notebook or formgrader_notebook(versions.assignment, result, [])


def course_seed(course: Course, dry_run: bool = False) -> str:
    """The course's seed, made on first use. A lost one is an error, since a new one would change marks."""
    if seed := course.seed():
        return seed
    for name in course.assignment_names():
        folders = [course.folder("autograded", name, student) for student in course.students("autograded", name)]
        if any((folder / RESULT_FILE).exists() for folder in folders):
            raise LeafmarkError(
                f"The course's seed, {SEED}, is missing, but marks made with it are stored. Restore it from your "
                f"backup. If it is lost, write any long secret text into {SEED}: all are then regraded on new inputs."
            )
    return TRIAL_SEED if dry_run else course.make_seed()
