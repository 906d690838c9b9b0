"""Faults on the instructor's side lose nothing."""

import shutil
import signal
import subprocess
import time

import pytest

from leafmark.course.course import open_course

from .kit import (
    GINI_POINTS,
    KMEANS_CODE,
    ROOT,
    TREES_CODE,
    TWO_CLASSES,
    WALK_POINTS,
    book_of,
    command,
    grade_all,
    notebook,
    put,
    result_of,
    run,
    scores,
    submit,
)

CLASS_SIZE = 12
STRICTER = '''
def test_never_zero(gini):
    """A sample rule that only the reference keeps."""
    assert gini([0, 1, 2, 3]) > 0
'''
CARELESS = """
import numpy as np
from selfcheck import expect, for_each


@for_each([np.array([[0.0], [9.0]])])
def test_changes_its_case(assign, *, X):
    expect(assign(X, np.array([[0.0], [9.0]])), [0, 1])
    X += 9


def test_changes_a_result(assign, reference):
    X = np.array([[1.0], [8.0]])
    wanted = reference.assign(X, X)
    expect(assign(X, X), wanted)
    wanted += 1
"""


def marks(course):
    with book_of(course) as book:
        return {student: book.standing(student).marks for student in book.students()}


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGINT])
def test_an_interrupted_batch_ends_like_a_clean_one(course, stop, as_installed):
    for number in range(CLASS_SIZE):
        submit(course, f"s{number}", notebook("kmeans"), "kmeans")
    with subprocess.Popen(command("leafmark grade kmeans --jobs 1"), cwd=course) as grader:
        while not list(course.glob("autograded/*/kmeans/result.json")):
            assert grader.poll() is None
            time.sleep(0.01)
        grader.send_signal(stop)
    assert " 0 unchanged" not in grade_all(course, "kmeans")
    with book_of(course, "kmeans") as book:
        assert [book.standing(student).score for student in book.students()] == [KMEANS_CODE] * CLASS_SIZE
    assert len(list(course.glob("feedback/*/kmeans/kmeans.html"))) == CLASS_SIZE


def test_a_second_grader_is_refused(course):
    submit(course, "a", notebook())
    with open_course(course).locked():
        assert "already running" in run(course, "leafmark grade trees", status=1)


def test_only_work_that_changed_is_regraded_and_a_dry_run_stores_nothing(course):
    submit(course, "a", notebook("trees", TWO_CLASSES))
    submit(course, "b", notebook())
    grade_all(course)
    submit(course, "a", notebook())
    before = marks(course)
    assert "rose (1):\n  a: " in run(course, "leafmark grade trees --dry-run")
    assert marks(course) == before
    assert "1 graded, 1 unchanged" in grade_all(course)


def test_manual_marks_outlast_a_change_elsewhere_in_the_work_and_a_new_check(course):
    for_reflection, for_walk = 4, 1
    submit(course, "a", notebook("trees", TWO_CLASSES))
    grade_all(course)
    with book_of(course) as book:
        book.mark_by_hand("a", "reflection", for_reflection, "A sample comment.")
        book.mark_by_hand("a", "check_walk", for_walk, "")
    submit(course, "a", notebook())
    grade_all(course)
    put(course / "autograder/checks/trees/test_more.py", STRICTER)
    assert "1 graded, 0 unchanged" in grade_all(course)
    with book_of(course) as book:
        standing = book.standing("a")
    assert standing.score == TREES_CODE - WALK_POINTS + for_walk + for_reflection
    assert (standing.status, standing.comments) == ("graded", {"reflection": "A sample comment."})


def test_a_lost_seed_stops_grading(course):
    submit(course, "a", notebook())
    grade_all(course)
    (course / ".leafmark-seed").unlink()
    assert "seed, .leafmark-seed, is missing" in run(course, "leafmark grade trees", status=1)


def test_a_crashing_check_is_the_courses_fault(course):
    put(course / "autograder/checks/trees/test_more.py", "def test_broken(gini):\n    1 / 0\n")
    submit(course, "a", notebook())
    assert "test_more.py::test_broken: it cannot judge the reference answer" in grade_all(course)
    assert list(result_of(course, "a").review) == ["gini"]


def test_a_fresh_clone_registers_the_assignment_and_makes_its_seed(course):
    for name in (".leafmark-seed", "gradebook.db"):
        (course / name).unlink()
    shutil.rmtree(course / "autograded")
    submit(course, "a", notebook())
    grade_all(course)
    assert marks(course)["a"]["check_gini"].auto == GINI_POINTS
    assert (course / ".leafmark-seed").stat().st_mode & 0o077 == 0


def test_a_check_that_changes_its_case_or_the_references_result_touches_no_later_student(course):
    put(course / "autograder/checks/kmeans/test_more.py", CARELESS)
    lines = scores(course, "--jobs", 1, *(submit(course, name, notebook("kmeans"), "kmeans") for name in "ab"))
    assert [(line["score"], line["notes"]) for line in lines] == [(KMEANS_CODE, [])] * 2


def test_new_shares_in_the_engine_regrade_everyone(course, tmp_path):
    engine = shutil.copytree(ROOT / "autograder/leafmark", tmp_path / "upgrade/leafmark")
    submit(course, "a", notebook("trees", TWO_CLASSES))
    grade_all(course)
    shares = engine / "scoring/points.py"
    shares.write_text(shares.read_text() + "\nONE_EDGE_RULE = 75\n")
    assert "marks that fell (1)" in run(course, "python -m leafmark grade trees", PYTHONPATH=str(engine.parent))
