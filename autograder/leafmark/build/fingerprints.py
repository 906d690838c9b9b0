"""The fingerprints that let the self-check name a known mistake. They hold its question, and none of its code."""

import json
from contextlib import closing
from dataclasses import replace

from ..course.assignment import Assignment
from ..course.course import TRIAL_SEED, Course
from ..course.files import write
from ..errors import LeafmarkError
from ..scoring.diagnosis import public_fingerprints
from ..scoring.fingerprint_store import from_the_build, made_from
from ..scoring.pool import Pool
from ..scoring.samples import known_mistakes


def fingerprints(course: Course, assignment: Assignment) -> bytes:
    """The fingerprints as JSON. Taking them is slow, so solutions/ keeps them until the assignment changes."""
    if from_the_build(assignment) is None:
        taken = {"made_from": made_from(assignment), "answers": _taken(course, assignment)}
        write(assignment.fingerprints, json.dumps(taken, indent=1) + "\n")
    return assignment.fingerprints.read_bytes()


def _taken(course: Course, assignment: Assignment) -> dict[str, object]:
    # A value's fingerprint would give away which choices are wrong.
    mistaken = {sample.answer for sample in known_mistakes(assignment)}
    answers = [name for name, kind in assignment.lesson.answers.items() if kind != "value" and name in mistaken]
    settings = replace(course.settings, unconfined=True)  # Only the course's own code runs.
    with closing(Pool(assignment, settings, TRIAL_SEED, public_fingerprints, answers)) as pool:
        taken = dict(pool)
    if lost := [answer for answer in answers if taken[answer] is None]:
        raise LeafmarkError(f"A known mistake of {lost[0]} in {assignment.name} ends the process that tries it.")
    return {answer: taken[answer] for answer in answers}
