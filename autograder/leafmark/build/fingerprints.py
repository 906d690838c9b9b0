"""The fingerprints that let the self-check name a known mistake. They hold its question, and none of its code."""

import hashlib
import json
from contextlib import closing, suppress
from dataclasses import replace

from .. import PACKAGE
from ..course.assignment import Assignment
from ..course.course import TRIAL_SEED, Course
from ..course.files import files_in, write
from ..errors import LeafmarkError
from ..scoring.diagnosis import public_fingerprints
from ..scoring.pool import Pool
from ..scoring.samples import known_mistakes


def fingerprints(course: Course, assignment: Assignment) -> bytes:
    """As JSON. Taking them runs every mistake, so they are kept in solutions/ until the assignment changes."""
    kept, digest = course.solutions / f"{assignment.name}.fingerprints.json", _digest(assignment)
    with suppress(OSError, ValueError, KeyError):
        if json.loads(data := kept.read_bytes())["made_from"] == digest:
            return data
    write(kept, json.dumps({"made_from": digest, "answers": _taken(course, assignment)}, indent=1) + "\n")
    return kept.read_bytes()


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


def _digest(assignment: Assignment) -> str:
    digest = hashlib.sha256(repr(assignment.lesson.limits).encode())
    for folder in (assignment.source, assignment.checks / "mistakes", PACKAGE / "selfcheck" / "advice"):
        for path in files_in(folder):
            digest.update(path.relative_to(folder).as_posix().encode() + hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()[:16]
