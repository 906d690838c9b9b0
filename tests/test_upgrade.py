"""A whole course of release 0.1.0 opens and grades with this one. stored/make_course_of_0_1.py tells its story.

Its own export, grades_of_0.1.csv, is what today's marks are held against.
"""

import csv
import json
import shutil
import sqlite3
import tarfile
import zipfile
from contextlib import closing

import pytest
from bs4 import BeautifulSoup

from leafmark.build.adding import add_lesson
from leafmark.course.course import open_course
from leafmark.lms.markers import merge
from leafmark.lms.returning import write_feedback_zip
from leafmark.pages.class_report import write_report
from leafmark.submissions.files import submission_digest

from .kit import ROOT, book_of, grade_all, put, result_of, run

ASSIGNMENTS = ["trees", "kmeans", "forest", "knn"]
HAND_MARKED = ["right", "late", "extended", "overridden", "sample_1234"]
# Partial marks are worked out differently now, as the changelog says.
PARTLY_RIGHT = [("trees", "wrong"), ("knn", "wrong")]

# One process, since nbgrader is slow to load. TrueTotals is what formgrader's web handlers ask.
NBGRADER = """
import json
from nbgrader.apps import NbGraderAPI, NbGraderApp
from leafmark.adapter.totals import TrueTotals

(app := NbGraderApp()).load_config_file()
api = TrueTotals(NbGraderAPI(config=app.config))
assert api.generate_feedback("trees")["success"]
print(json.dumps(api.get_submissions("trees")))
"""


@pytest.fixture
def old(tmp_path):
    with tarfile.open(ROOT / "tests/stored/course_of_0.1.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    return tmp_path / "ml101"


def rows_of(path):
    with path.open(newline="", encoding="utf-8") as file:
        return {(row["assignment"], row["student_id"]): row for row in csv.DictReader(file)}


def export_of_0_1(course):
    return rows_of(course / "grades_of_0.1.csv")


def export_of_today(course):
    run(course, "nbgrader export")
    return rows_of(course / "grades.csv")


def typed_by_hand(course):
    """Every mark, extra credit and comment that a person gave, straight from the gradebook."""
    marks = "SELECT id, manual_score, extra_credit FROM grade WHERE manual_score IS NOT NULL"
    comments = "SELECT id, manual_comment FROM comment WHERE manual_comment IS NOT NULL"
    with closing(sqlite3.connect(course / "gradebook.db")) as gradebook:
        return {*gradebook.execute(marks), *gradebook.execute(comments)}


def text_of(path):
    return " ".join(BeautifulSoup(path.read_text("utf-8"), "html.parser").get_text().split())


def assert_feedback_has_the_old_marks_and_comments(course):
    pages = {student: text_of(course / f"feedback/{student}/trees/trees.html") for student in HAND_MARKED}
    for student, page in pages.items():
        score = float(export_of_0_1(course)["trees", student]["score"])
        assert f"{score:g} / 39" in page
        assert f"A sample comment for {student}: très bien." in page
    assert "A sample reason to override." in pages["overridden"]


def test_before_any_regrade_every_output_has_the_old_marks(old):
    expected = export_of_0_1(old)
    assert export_of_today(old) == expected
    scores = {student: row["score"] for (name, student), row in expected.items() if name == "trees"}
    del scores["unreadable"]

    shutil.rmtree(old / "feedback")
    listed = {row["student"]: row for row in json.loads(run(old, "python -W ignore -c", NBGRADER).splitlines()[0])}
    assert listed.pop("unreadable")["no_score"] == "needs attention"
    assert {student: str(row["score"]) for student, row in listed.items()} == scores
    assert_feedback_has_the_old_marks_and_comments(old)

    with book_of(old) as book:
        report = BeautifulSoup(write_report(book).read_text("utf-8"), "html.parser")
    everyone = [row.select("td") for row in report.select("table")[-1].select("tr:has(td)")]
    totals = {student.text: total.text.removesuffix(" so far") for student, _, total in everyone}
    assert totals == {student: f"{float(score):g}" for student, score in scores.items()} | {"unreadable": ""}


def test_old_marks_stand_for_work_that_came_with_a_document(old):
    work, stored = old / "submitted/right/trees", old / "autograded/right/trees/result.json"
    put(work / "notes.pdf", "Sample notes.")
    as_0_1_had_it = submission_digest(work, open_course(old).settings, with_documents=False)
    put(stored, json.loads(stored.read_bytes()) | {"work_digest": as_0_1_had_it})
    with book_of(old) as book:
        assert book.standing("right").status == "graded"


def test_work_that_was_under_way_can_be_finished(old):
    sheet = old / "marking/trees/marker.csv"
    put(sheet, sheet.read_text("utf-8").replace("accidents.,5.0,,", "accidents.,5.0,3,"))
    with book_of(old) as book:
        _, problems = merge(book, [sheet])
        assert problems == []
        assert (book.standing("wrong").status, book.standing("wrong").marks["reflection"].manual) == ("graded", 3)
        write_feedback_zip(book, old / "back.zip")
    with zipfile.ZipFile(old / "back.zip") as returned:
        assert "A sample comment for sample_1234" in returned.read("sample_1234_98765_feedback.ipynb").decode()


def test_the_upgrade_steps_keep_right_work_right_and_every_hand_mark(old):
    expected, by_hand = export_of_0_1(old), typed_by_hand(old)
    run(old, "leafmark build trees")  # The most edited one. Running every worked notebook is slow.
    said = run(old, "leafmark add --all")
    assert "trees differs from the shipped one" in said and "kmeans is an older version, unedited" in said
    assert "boosting was added" in said
    assert export_of_today(old) == expected

    for name in ASSIGNMENTS:
        assert " graded, 0 unchanged" in grade_all(old, name)
    regraded = export_of_today(old)
    for work in PARTLY_RIGHT:
        now, before = regraded.pop(work), expected.pop(work)
        assert now["status"] == before["status"]
    assert regraded == expected
    assert typed_by_hand(old) == by_hand
    assert_feedback_has_the_old_marks_and_comments(old)
    for name, hint in [("trees", "a third"), ("knn", "How many should vote?")]:
        result = result_of(old, "wrong", name)
        assert 0 < result.score < result.max_score
        assert hint in text_of(old / f"feedback/wrong/{name}/{name}.html")


@pytest.mark.parametrize("name", ["kmeans", "forest"])
def test_an_old_notebook_keeps_full_marks_under_todays_lesson(old, name):
    add_lesson(open_course(old), name, replace=True)
    grade_all(old, name)
    result = result_of(old, "right", name)
    assert (result.score, result.review) == (result.max_score, {})
