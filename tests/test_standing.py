"""No output shows a mark as final that is held, stale, or given by hand to something else.

The course is a small one that the release of result.json format 1 graded, so each story starts with an upgrade.
"""

import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from leafmark import grading
from leafmark.build.release import write_release
from leafmark.course.course import open_course
from leafmark.gradebook import versions
from leafmark.lms.fill import fill
from leafmark.lms.markers import merge, split
from leafmark.lms.returning import write_feedback_zip
from leafmark.pages.class_report import write_report
from leafmark.scoring import loose
from leafmark.submissions.attempts import read_ledger

from .kit import ROOT, book_of, cell_of, configure, exported, grade_all, put, result_of, run, submit

STORED = json.loads((ROOT / "tests/stored/format_1.json").read_text())
SHEET = "Student,ID,SIS Login ID,trees (1)\nA sample,1,{},\n"


def write_old_course(course):
    for name, text in STORED["files"].items():
        put(course / name, text)
    with closing(sqlite3.connect(course / "gradebook.db")) as gradebook:
        gradebook.executescript("\n".join(STORED["gradebook"]))
    return course


@pytest.fixture
def old(tmp_path):
    return write_old_course(tmp_path / "course")


@pytest.fixture(scope="module")
def graded_once(tmp_path_factory):
    grade_all(course := write_old_course(tmp_path_factory.mktemp("graded") / "course"))
    return course


@pytest.fixture
def graded(graded_once, tmp_path):
    return shutil.copytree(graded_once, tmp_path / "course")


@pytest.fixture(params=["old", "graded"])
def either(request):
    """The course with results of format 1, and then of format 2."""
    return request.getfixturevalue(request.param)


def stands(course, student="final"):
    with book_of(course) as book:
        standing = book.standing(student)
    return standing.status, standing.score if standing.has_mark else None


def by_hand(course, student, cell, mark):
    with book_of(course) as book:
        book.mark_by_hand(student, cell, mark, "")


def outputs(course, student):
    """The class report, the student's page, and their cell in a grade sheet."""
    with book_of(course) as book:
        report = write_report(book).read_text()
        fill(book, put(course / "in.csv", SHEET.format(student)), course / "out.csv")
    cell = (course / "out.csv").read_text().strip().split(",")[-1]
    return report, (course / f"feedback/{student}/trees/trees.html").read_text(), cell


def set_points(course, cell, points):
    made = json.loads((path := course / "source/trees/trees.ipynb").read_bytes())
    cell_of(made, cell)["metadata"]["nbgrader"]["points"] = points
    put(path, made)
    write_release(opened := open_course(course), opened.assignment("trees"))


def reword(course, student="final"):
    [path] = course.glob(f"submitted/{student}/trees/*.ipynb")
    put(path, path.read_text().replace("A sample answer.", "A second try."))


def test_an_upgrade_keeps_every_mark_and_status(old):
    assert {student: (row["score"], row["status"]) for student, row in exported(old).items()} == {
        "cut": ("", "needs_attention"),
        "final": ("14.0", "graded"),
        "held": ("0.0", "awaiting_manual_mark"),  # That release said needs_attention when every function was held.
        "outdated": ("14.0", "awaiting_manual_mark"),
        "unmarked": ("1.5", "awaiting_manual_mark"),
    }
    assert list(read_ledger(open_course(old), "trees")) == ["final"]
    assert "4 graded, 0 unchanged, 1 needs attention" in grade_all(old)
    assert (stands(old), stands(old, "outdated")) == (("graded", 14), ("awaiting_manual_mark", 14))


def test_a_new_engine_leaves_marks_final_until_the_next_grade(graded, monkeypatch):
    monkeypatch.setattr(versions, "MARKING", ["scoring"])
    assert stands(graded) == ("graded", 14)
    assert "4 graded, 0 unchanged, 1 needs attention" in grade_all(graded)


CHANGES = {
    "check": lambda course: put(course / "autograder/checks/trees/test_more.py", "def test_more(double): pass"),
    "lesson": lambda course: put(course / "source/trees/data.csv", "1"),
    "limit": lambda course: configure(course, "c.Leafmark.memory_mb = 900"),
    "seed": lambda course: put(course / ".leafmark-seed", "another"),
    "points": lambda course: set_points(course, "check_double", 20),
    "work": reword,
}


@pytest.mark.parametrize("change", CHANGES)
def test_no_output_shows_a_stale_mark(either, change):
    assert outputs(either, "final")[2] == "14"
    CHANGES[change](either)
    report, page, cell = outputs(either, "final")
    assert (stands(either), cell) == (("not_graded", None), "")
    assert "Not marked yet" in page and "14 <span" not in page and "not graded yet" in report
    with book_of(either) as book:
        assert "final" in write_feedback_zip(book, either / "pages.zip")[1]


def test_a_held_function_is_named_everywhere_until_its_mark_is_typed(old):
    [reason] = result_of(old, "held").review.values()
    report, page, cell = outputs(old, "held")
    assert f"double: {reason}" in report and cell == ""
    assert "A person will look at <code>double</code>" in page and "✗" not in page
    assert "\n  held: double: " in grade_all(old)
    assert "not final\n" in (said := run(old, "leafmark score submitted/held/trees")) and "Held for review" in said
    by_hand(old, "held", "check_double", 7)
    assert "held: double" not in grade_all(old)
    report, page, cell = outputs(old, "held")
    assert (stands(old, "held"), cell) == (("graded", 7), "7")
    assert "<li>held: double" not in report and "A person will look" not in page


def test_a_new_unreadable_attempt_inherits_no_final_mark(old):
    by_hand(old, "cut", "check_double", 8)
    by_hand(old, "cut", "reflection", 2)
    assert stands(old, "cut") == ("graded", 10)
    submit(old, "cut", "{{")
    grade_all(old)
    assert stands(old, "cut") == ("needs_attention", None)


def test_4_of_4_does_not_become_4_of_20(either):
    set_points(either, "reflection", 20)
    assert stands(either)[0] != "graded"
    assert "final: the manual mark for reflection" in grade_all(either)
    by_hand(either, "final", "reflection", 19)
    assert stands(either) == ("graded", 29)


def test_a_markers_sheet_is_good_only_for_its_points(graded):
    with book_of(graded) as book:
        [(sheet, _)] = split(book, ["a"])
    put(sheet, sheet.read_text().replace("A sample answer.,4.0,,", "A sample answer.,4.0,4,"))
    set_points(graded, "reflection", 20)
    with book_of(graded) as book:
        assert merge(book, [sheet]) == (0, ["a.csv, unmarked: marked out of 4.0, but it is now out of 20."])


def test_deleting_autograded_keeps_a_hand_mark_for_the_same_work_only(graded):
    by_hand(graded, "unmarked", "reflection", 3)
    shutil.rmtree(graded / "autograded")
    assert stands(graded) == ("not_graded", None)
    reword(graded, "unmarked")
    grade_all(graded)
    assert (stands(graded), stands(graded, "unmarked")[0]) == (("graded", 14), "awaiting_manual_mark")


def disturb(monkeypatch, module, change):
    """The real pool, with each outcome changed as a killed process would change it."""

    class Disturbed(module.Pool):
        def __iter__(self):
            return ((job, change(outcome)) for job, outcome in super().__iter__())

    monkeypatch.setattr(module, "Pool", Disturbed)


def test_work_whose_worker_died_is_held_and_graded_again(graded, monkeypatch):
    reword(graded, "unmarked")
    with monkeypatch.context() as patch:
        disturb(patch, grading, lambda _: None)
        assert "tries again (1):\n  unmarked" in grade_all(graded)
    assert stands(graded, "unmarked")[0] == "awaiting_manual_mark"
    assert "could not be" not in (page := outputs(graded, "unmarked")[1]) and "A person will look" in page
    assert "1 graded" in grade_all(graded)
    assert result_of(graded, "unmarked").score == 6.5


@pytest.mark.parametrize(
    "change", [lambda _: None, lambda found: (replace(found[0], disturbed=True, review={"double": "Killed."}), "")]
)
def test_a_disturbed_run_destroys_no_earlier_result(old, monkeypatch, change):
    with monkeypatch.context() as patch:
        disturb(patch, grading, change)
        grade_all(old)
    assert stands(old) == ("graded", 14)
    assert "4 graded, 0 unchanged, 1 needs attention" in grade_all(old)


def test_a_loose_file_whose_worker_died_is_held(old, monkeypatch):
    disturb(monkeypatch, loose, lambda _: None)
    [result] = loose.score(open_course(old), [old / "submitted/final/trees"], "trees")
    assert (result.score, result.disturbed, list(result.review)) == (None, True, ["double"])
