"""A written answer is found wherever it was typed, and a manual mark counts for what its question is worth."""

import json

import pytest
from nbconvert import PythonExporter
from nbformat import reads
from nbformat.v4 import new_code_cell
from playwright.sync_api import expect

from leafmark.build.handout import UNPACK
from leafmark.build.release import write_release
from leafmark.course.course import open_course
from leafmark.pages.formgrader import formgrader_notebook
from leafmark.selfcheck.program.cells import read_cells
from leafmark.submissions.script import script_cells
from leafmark.submissions.written import written_answers

from .kit import (
    NAMES,
    WRITTEN,
    as_bytes,
    assignment,
    book_of,
    cell_of,
    grade_all,
    gradebook_of,
    notebook,
    put,
    result_of,
    submit,
)

PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="


def found(kind, text, offset):
    """The answer in an untouched notebook with one more cell, that far from the stub."""
    made = notebook(blank=True)
    made["cells"].insert(made["cells"].index(cell_of(made, "reflection")) + offset, {"cell_type": kind, "source": text})
    return answer_in(made)


@pytest.mark.parametrize("offset", [-20, -2, 0, 1, 9])
def test_an_answer_in_a_new_markdown_cell(offset):
    assert found("markdown", WRITTEN, offset) == WRITTEN


@pytest.mark.parametrize("offset", [0, 1, 9])
@pytest.mark.parametrize(
    "text", [WRITTEN, f"# {WRITTEN}", f'"""{WRITTEN}"""', "Overfitting", "It is deep", "'no'", "木が深すぎる。"]
)
def test_an_answer_in_a_new_code_cell(text, offset):
    assert found("code", text, offset) == text


@pytest.mark.parametrize(
    ("text", "offset"),
    [
        ("print(gini([0]))", 1),
        ("", 1),
        ("gini", 1),
        ("np.pi", 1),
        ("%pip install sample", 1),
        ("# print(X)", -20),
        ("print('Gini:', 1)", -20),
    ],
)
def test_an_experiment_is_no_answer(text, offset):
    assert found("code", text, offset) == ""


def answer_in(made):
    return written_answers(assignment("trees"), read_cells(as_bytes(made)))["reflection"]


def exported_answer(made):
    script = PythonExporter().from_notebook_node(reads(as_bytes(made), 4))[0]
    return written_answers(assignment("trees"), script_cells(script.encode()))["reflection"]


@pytest.mark.parametrize("read", [answer_in, exported_answer])
@pytest.mark.parametrize("cell", ["setup", "check_gini", "gini"])
@pytest.mark.parametrize(
    "line", [f"print({WRITTEN!r})", f"answer = {WRITTEN!r}", f"depth = 3  # {WRITTEN}", f"def f():\n    '{WRITTEN}'"]
)
def test_words_beside_code_reach_the_marker(read, cell, line):
    made = notebook(reflection="YOUR ANSWER HERE")
    cell_of(made, cell)["source"] = "".join(cell_of(made, cell)["source"]) + "\n" + line
    assert read(made) == line.split("\n")[-1].strip()


@pytest.mark.parametrize("name", NAMES)
def test_plain_code_is_no_answer(name):
    remark = "def helper(y):\n    # the shares\n    raise ValueError('y must not be empty')"
    solved = notebook(name, reflection="YOUR ANSWER HERE")
    solved["cells"][3:3] = [new_code_cell(remark), new_code_cell(UNPACK)]
    for made in (notebook(name, blank=True), solved):
        script = PythonExporter().from_notebook_node(reads(as_bytes(made), 4))[0]
        for cells in (read_cells(as_bytes(made)), script_cells(script.encode())):
            assert written_answers(assignment(name), cells) == {"reflection": ""}


def test_formgrader_shows_pasted_pictures_and_what_is_held(course, jupyter, page):
    svg = "<svg xmlns='http://www.w3.org/2000/svg' width='90' onload='window.ran = 1'><circle r='50'/></svg>"
    made = notebook(reflection=f"![](data:image/png;base64,{PIXEL})")
    cell_of(made, "reflection")["attachments"] = {"a.svg": {"image/svg+xml": svg}}
    submit(course, "a", made)
    grade_all(course)
    result = result_of(course, "a")
    assert result.written["reflection"].count("[Pasted picture ") == 2 and PIXEL not in result.written["reflection"]
    result.review = {"gini": (reason := "A $sample$ *reason*: <img src=x onerror='window.ran = 1'>")}
    shown = formgrader_notebook(assignment("trees"), result, read_cells(as_bytes(made)))
    put(course / "autograded/a/trees/trees.ipynb", shown)
    with gradebook_of(course) as gradebook:
        submission = gradebook.find_submission_notebook("trees", "trees", "a").id
    with jupyter(course) as address:
        page.goto(f"{address}/formgrader/submissions/{submission}/?index=0", wait_until="domcontentloaded")
        expect(page.locator(".alert-warning")).to_contain_text([reason, "Typing its mark at check_gini settles it."])
        page.wait_for_function(
            "[...document.querySelectorAll('.nbgrader_cell img')].map(i => i.naturalWidth) == '90,1'"
        )
        assert page.evaluate("window.ran") is None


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
