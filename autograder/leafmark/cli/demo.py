"""`leafmark demo`: a sample class goes through nbgrader's real exchange and gradebook."""

import json
import logging
import random
import shutil
from collections.abc import Callable, Iterator
from copy import deepcopy
from pathlib import Path
from typing import Any

from nbgrader.auth import Authenticator
from nbgrader.coursedir import CourseDirectory
from nbgrader.exchange import ExchangeFactory

from ..build.init import init
from ..course.assignment import Assignment, answer_cells
from ..course.course import Course
from ..course.filling import filled_in, reference_cells
from ..errors import LeafmarkError
from ..gradebook.book import open_book
from ..grading import grade
from ..pages.class_report import write_report
from ..pages.feedback import feedback_page
from ..sandbox.proof import NotConfined
from ..scoring.pool import Track
from ..scoring.samples import known_mistakes

ASSIGNMENT = "trees"
SIGN = ".leafmark-demo"
WRITTEN = "(A sample answer.) Deep questions rest on a few rows and fit their accidents, so I would stop at depth 3."
LOOPING = """def walk(node, row):
    while not isinstance(node, int):
        feature, threshold, left, right = node
    return node"""
# How many of the class share each of the first few known mistakes, so that the report has something to say.
COMMON = [4, 3, 2, 1, 1, 1]


def demo(folder: Path, say: Callable[[str], None], track: Track) -> None:
    if (folder / SIGN).exists():
        shutil.rmtree(folder)
    elif folder.exists() and any(folder.iterdir()):
        raise LeafmarkError(f"{folder} exists and is not an earlier demo. Name another folder with --folder.")
    say(f"Making a course in {folder}/ and releasing {ASSIGNMENT}.")
    try:
        course = init(folder, only=ASSIGNMENT)
    finally:
        folder.mkdir(exist_ok=True)
        (folder / SIGN).touch()
    assignment = course.assignment(ASSIGNMENT)
    _exchange(course, "ReleaseAssignment")
    students = []
    for student, text in _sample_class(course, assignment):
        _exchange(course, "FetchAssignment", student)
        (course.root / "students" / student / ASSIGNMENT / assignment.notebook.name).write_text(text)
        _exchange(course, "Submit", student)
        students.append(student)
    say(f"{len(students)} sample students fetched it and submitted. Collecting and grading.")
    _exchange(course, "Collect")
    try:
        summary = grade(course, assignment, students, track=track)
    except NotConfined:
        say("This machine cannot confine code. The samples are the course's own, so the demo goes on without.")
        course.unconfine()
        summary = grade(course, assignment, students, track=track)
    for line in ["", *summary.lines(), ""]:
        say(line)

    shown = "sample-mistake-01"
    with course.locked(), open_book(course, assignment) as book:
        book.mark_by_hand(shown, "reflection", 3, "(A sample comment.) Good. Can the test rows still judge that depth?")
        report = write_report(book)
    _exchange(course, "ReleaseFeedback")
    for student in students:
        _exchange(course, "FetchFeedback", student)
    say("One written answer was marked, and every student fetched their feedback. Open these in a browser:")
    say(f"  a student's feedback  {feedback_page(course, ASSIGNMENT, shown)}")
    say(f"  the class report      {report}")


def _sample_class(course: Course, assignment: Assignment) -> Iterator[tuple[str, str]]:
    released = course.folder("release", ASSIGNMENT) / assignment.notebook.name
    right = reference_cells(assignment) | {"reflection": WRITTEN}
    mistakes = known_mistakes(assignment)
    random.Random(0).shuffle(mistakes)
    mistakes.sort(key=lambda mistake: "gini--two_classes" not in mistake.label)
    wrong = [mistake for mistake, count in zip(mistakes, COMMON, strict=False) for _ in range(count)]
    work = {f"right-{number:02}": right for number in range(1, 5)}
    work |= {
        f"mistake-{n:02}": right | answer_cells(assignment.lesson, mistake.source) for n, mistake in enumerate(wrong, 1)
    }
    work |= {"blank": {}, "half-done": dict(list(right.items())[:3]), "looping": right | {"walk": LOOPING}}
    for name, cells in work.items():
        yield f"sample-{name}", json.dumps(filled_in(released, cells))
    yield "sample-cut-off", json.dumps(filled_in(released, right))[:5000]


def _exchange(course: Course, step: str, student: str = "*") -> None:
    """What `nbgrader submit` and its like do. Each sample student has a home of their own."""
    config: Any = deepcopy(course.config)
    home = course.root / "students" / student
    if student != "*":
        home.mkdir(parents=True, exist_ok=True)
        config.Exchange.assignment_dir, config.Exchange.cache = str(home), str(home / ".cache")
    config.Exchange.root, config.ExchangeCollect.check_owner = str(course.root / "exchange"), False
    directory = CourseDirectory(config=config)
    directory.assignment_id, directory.student_id = ASSIGNMENT, student
    options = {"config": config, "log": logging.Logger("demo", logging.ERROR)}
    getattr(ExchangeFactory(**options), step)(
        coursedir=directory, authenticator=Authenticator(**options), **options
    ).start()
