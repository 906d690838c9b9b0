"""A hand mark is final only for the answer and the points that it was given for.

Each course is graded, marked, changed and graded again once. The tests look at what came of that.
"""

import csv
import json
import shutil

import pytest
from nbformat.v4 import new_markdown_cell, new_notebook

from leafmark.build.release import write_release
from leafmark.course.course import open_course
from leafmark.course.ordinary import any_assignment
from leafmark.gradebook.book import open_book
from leafmark.lms.markers import merge, split

from .kit import (
    GINI_POINTS,
    book_of,
    cell_of,
    code_cell,
    configure,
    grade_all,
    gradebook_of,
    notebook,
    put,
    run,
    submit,
)

HELPER = "def impure(y):\n    p = np.unique(y, return_counts=True)[1] / len(y)\n    return float(1 - np.sum(p ** {}))"
RIGHT, WRONG, IN_DOUBT = HELPER.format(2), HELPER.format(3), "def impure(y):\n    return np.product(y)"
PRAISE = "A bonus for your sample idea."
# The helper of each student's gini, in the first hand-in and in the second.
HELPERS = {
    "mended": (WRONG, RIGHT),
    "broken": (RIGHT, WRONG),
    "in_doubt": (IN_DOUBT, IN_DOUBT + " / 2"),
    "remarked": (WRONG, WRONG + "  # A remark."),
}


def with_helper(helper, **cells):
    made = notebook(blank=True, gini="def gini(y):\n    return impure(y)", **cells)
    made["cells"].insert(made["cells"].index(cell_of(made, "gini")), code_cell(helper))
    return made


def type_in(course, name, student, cell, mark, extra=None, comment=None):
    """As in formgrader."""
    with gradebook_of(course) as gradebook:
        grade = gradebook.find_grade(cell, name, name, student)
        grade.manual_score, grade.extra_credit, grade.needs_manual_grade = mark, extra, False
        if comment:
            gradebook.find_comment(cell, name, name, student).manual_comment = comment
        gradebook.db.commit()


@pytest.fixture(scope="module")
def lesson(new_course):
    course = new_course("trees")
    for student, (first, _) in HELPERS.items():
        submit(course, student, with_helper(first, reflection="Deep trees fit accidents."))
    grade_all(course)
    for student, (_, second) in HELPERS.items():
        type_in(course, "trees", student, "check_gini", 1)
        type_in(course, "trees", student, "reflection", 3, 2, PRAISE)
        reflection = "No idea at all." if student == "mended" else "Deep trees fit accidents."
        submit(course, student, with_helper(second, reflection=reflection))
    grade_all(course)
    return course


def test_a_typed_mark_is_held_when_new_work_changes_what_the_checks_say(lesson):
    with book_of(lesson) as book:
        marks = {student: book.standing(student).marks["check_gini"] for student in HELPERS}
    assert (marks["mended"].auto, marks["in_doubt"].auto) == (GINI_POINTS, None)
    assert [student for student, mark in marks.items() if mark.is_outdated] == ["mended", "broken", "in_doubt"]
    assert {mark.manual for mark in marks.values()} == {1}


# The points of each question of an ordinary assignment, at first and later.
POINTS = {"same": (4, 4), "raised": (4, 20), "lowered": (10, 5), "marked_anew": (4, 8)}
PICTURES = {
    "pasted": "![image.png](attachment:image.png)",
    "linked": "![](my%20proof.jpg)",
    "in_html": '<img src="./figures/plot.png">',
    "kept": "![](kept.jpg) ![image.png](attachment:image.png) This is no link to figures/plot.png",
}
POINTS |= dict.fromkeys(PICTURES, (4, 4))
FIRST, SECOND = 0, 1
STUDENTS = ["recorded", "unrecorded"]  # An earlier release graded the second, and kept no record of the hand marks.


def problem_set(when):
    cells = []
    for name, points in POINTS.items():
        about = {"grade": True, "solution": True, "locked": False, "task": False, "schema_version": 3}
        about |= {"grade_id": name, "points": points[when]}
        cells.append(new_markdown_cell("A sample answer.", metadata={"nbgrader": about}))
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    return new_notebook(cells=cells, metadata={"kernelspec": kernel})


def hand_in(course, student, when):
    made = problem_set(FIRST)
    picture = ["AAAA", "BBBB"][when]
    for name, text in PICTURES.items():
        cell_of(made, name).source = text
    cell_of(made, "pasted").attachments = {"image.png": {"image/png": picture}}
    cell_of(made, "kept").attachments = {"image.png": {"image/png": "CCCC"}}
    folder = submit(course, student, made, "ps").parent
    for name, content in {"my proof.jpg": picture, "figures/plot.png": picture, "kept.jpg": "CCCC"}.items():
        put(folder / name, content)


def ordinary_book(folder):
    course = open_course(folder)
    return open_book(course, any_assignment(course, "ps"))


def release(course, when):
    put(course / "source/ps/ps.ipynb", problem_set(when))
    run(course, "nbgrader generate_assignment ps --force")


@pytest.fixture(scope="module")
def ordinary(new_course):
    course = new_course("trees")
    configure(course, "c.Execute.enabled = False")  # There is no code, and kernels are slow to start.
    release(course, FIRST)
    for student in STUDENTS:
        hand_in(course, student, FIRST)
    run(course, "leafmark grade ps")
    (course / ".leafmark-marks/ps/unrecorded.json").unlink(missing_ok=True)
    with ordinary_book(course) as book:
        split(book, ["before"])
    for student in STUDENTS:
        for name, points in POINTS.items():
            type_in(course, "ps", student, name, points[FIRST], *([2, PRAISE] if name in ("raised", "pasted") else []))

    release(course, SECOND)
    for student in STUDENTS:
        with ordinary_book(course) as book:
            book.mark_by_hand(student, "ps/marked_anew", 7, "")
        hand_in(course, student, SECOND)
    run(course, "leafmark grade ps")
    return course


@pytest.mark.parametrize("student", STUDENTS)
def test_an_ordinary_mark_is_held_when_its_points_change(ordinary, student):
    with ordinary_book(ordinary) as book:
        standing = book.standing(student)
    assert standing.status == "awaiting_manual_mark"
    assert {"ps/raised", "ps/lowered"} <= set(standing.outdated)
    assert not {"ps/same", "ps/marked_anew"} & set(standing.outdated)
    assert standing.marks["ps/lowered"].score == 5  # The rest of the 10 is no extra credit.


@pytest.mark.parametrize("student", STUDENTS)
def test_an_ordinary_mark_is_held_when_a_picture_is_replaced(ordinary, student):
    with ordinary_book(ordinary) as book:
        outdated = book.standing(student).outdated
    assert [name for name in PICTURES if f"ps/{name}" in outdated] == ["pasted", "linked", "in_html"]


def rows_of(sheet):
    with sheet.open(encoding="utf-8-sig", newline="") as file:
        return [row for row in csv.DictReader(file) if row["key"] != "guide"]


def filled_in(course, rows, mark):
    lines = [f"{row['key']},{row['student']},{mark}," for row in rows]
    return put(course / "filled.csv", "\n".join(["key,student,mark,comment", *lines]))


def test_a_sheet_is_good_only_for_the_pictures_that_it_was_made_with(ordinary):
    rows = [row for row in rows_of(ordinary / "marking/ps/before.csv") if row["question"][3:] in PICTURES]
    with ordinary_book(ordinary) as book:
        stored, problems = merge(book, [filled_in(ordinary, rows, 4)])
    replaced = len(PICTURES) - 1
    assert (stored, len(problems)) == (len(STUDENTS), replaced * len(STUDENTS))
    assert all("no current answer has this key" in problem for problem in problems)


def all_marked_0(book):
    """A sheet that gives 0, without a comment, to every answer that awaits a mark."""
    [(sheet, _)] = split(book, ["after"])
    return filled_in(book.course.root, rows_of(sheet), 0)


def test_merge_drops_what_was_given_to_an_earlier_answer_in_a_lesson(lesson, tmp_path):
    course = shutil.copytree(lesson, tmp_path / "course")
    made = json.loads((source := course / "source/trees/trees.ipynb").read_bytes())
    cell_of(made, "reflection")["metadata"]["nbgrader"]["points"] = 20
    put(source, made)
    write_release(opened := open_course(course), opened.assignment("trees"))
    with book_of(course) as book:
        dropped = []
        assert merge(book, [all_marked_0(book)], on_drop=dropped.append) == (len(HELPERS), [])
        changed, same = book.standing("mended"), book.standing("broken")
    assert dropped == [f"mended, reflection: extra credit of 2 and the comment {PRAISE!r}."]
    assert (changed.marks["reflection"].score, changed.comments) == (0, {})
    assert (same.marks["reflection"].score, same.comments) == (2, {"reflection": PRAISE})


def test_merge_drops_what_was_given_to_an_earlier_ordinary_answer(ordinary, tmp_path):
    course = shutil.copytree(ordinary, tmp_path / "course")
    with ordinary_book(course) as book:
        sheet = all_marked_0(book)
    said = run(course, "leafmark merge ps", sheet)
    assert "Dropped with the earlier mark (2)" in said
    for student in STUDENTS:
        assert f"{student}, ps/pasted: extra credit of 2 and the comment {PRAISE!r}." in said
        with ordinary_book(course) as book:
            standing = book.standing(student)
        assert (standing.marks["ps/pasted"].score, standing.marks["ps/raised"].score) == (0, 2)
        assert (standing.status, standing.comments) == ("graded", {"ps/raised": PRAISE})
