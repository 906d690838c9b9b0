"""A written answer is found wherever it was typed, and a manual mark counts for what its question is worth."""

import json

import pytest

from leafmark.build.release import write_release
from leafmark.course.course import open_course
from leafmark.read.written import written_answers
from leafmark.student.cells import read_cells

from .kit import WRITTEN, as_bytes, assignment, book_of, cell_of, grade_all, notebook, put, result_of, submit


def found(kind, text, offset):
    """The answer in an untouched notebook with one more cell, that far from the stub."""
    made = notebook(blank=True)
    made["cells"].insert(made["cells"].index(cell_of(made, "reflection")) + offset, {"cell_type": kind, "source": text})
    return written_answers(assignment("trees"), read_cells(as_bytes(made)))["reflection"]


@pytest.mark.parametrize("offset", [-20, -2, 0, 1, 9])
def test_an_answer_in_a_new_markdown_cell(offset):
    assert found("markdown", WRITTEN, offset) == WRITTEN


@pytest.mark.parametrize("offset", [0, 1, 9])
@pytest.mark.parametrize("text", [WRITTEN, f"# {WRITTEN}", f'"""{WRITTEN}"""'])
def test_an_answer_in_a_new_code_cell(text, offset):
    assert found("code", text, offset) == text


@pytest.mark.parametrize(("text", "offset"), [("print(gini([0]))", 1), ("", 1), ("# print(X)", -20)])
def test_an_experiment_is_no_answer(text, offset):
    assert found("code", text, offset) == ""


def rebuilt(course, change):
    made = json.loads((path := course / "source/trees/trees.ipynb").read_bytes())
    change(made)
    put(path, made)
    write_release(opened := open_course(course), opened.assignment("trees"))


def points(cell, value):
    return lambda made: cell_of(made, cell)["metadata"]["nbgrader"].update(points=value)


def totals(course):
    with book_of(course) as book:
        return [(found.status, found.score, found.max_score) for found in map(book.standing, book.students())]


def test_no_final_mark_mixes_old_and_new_points(course):
    for student in ("marked", "unmarked"):
        submit(course, student, notebook())
    grade_all(course)
    with book_of(course) as book:
        book.mark_by_hand("marked", "reflection", 4, "")
    rebuilt(course, points("check_gini", 24))
    assert [status for status, *_ in totals(course)] == ["not_graded"] * 2
    rebuilt(course, points("reflection", 3))
    assert "marked: the manual mark for reflection" in grade_all(course)
    assert totals(course) == [("awaiting_manual_mark", 63, 63), ("awaiting_manual_mark", 60, 63)]
    rebuilt(course, points("reflection", 0))
    assert totals(course) == [("graded", 60, 60)] * 2


def test_rewording_the_question_changes_no_answer(course):
    submit(course, "a", notebook())
    grade_all(course)

    def reword(made):
        made["cells"][made["cells"].index(cell_of(made, "reflection")) - 1]["source"] = "A new sample prompt."

    rebuilt(course, reword)
    assert "1 graded" in grade_all(course)
    assert result_of(course, "a").written == {"reflection": WRITTEN}
