"""An instructor's own edits, down to a whole new assignment."""

import json
import re

import pytest

from leafmark.build.leaks import refuse_leaks
from leafmark.build.release import write_release
from leafmark.course.course import open_course
from leafmark.errors import LeafmarkError

from .kit import book_of, cell_of, code_cell, grade_all, notebook, put, run, submit


def edit(course, change):
    made = json.loads((path := course / "source/kmeans/kmeans.ipynb").read_bytes())
    change(made)
    put(path, made)


def replacing(old, new):
    def change(made):
        cell = cell_of(made, "assign")
        cell["source"] = re.sub(old, new, "".join(cell["source"]))

    return change


@pytest.mark.parametrize(
    "change",
    [
        replacing("BEGIN SOLUTION", "BEGIN SOLUTON"),
        replacing(" *### END SOLUTION", ""),
        replacing(r"\Z", "\n### BEGIN HIDDEN TESTS\nassert assign\n### END HIDDEN TESTS"),
        replacing(" *### .* SOLUTION", ""),
        replacing("(.*BEGIN SOLUTION\n)(.*\n)", r"\2\1"),
        lambda made: made["cells"].append(code_cell(re.sub("###.*", "", "".join(cell_of(made, "assign")["source"])))),
    ],
)
def test_a_leak_is_refused_and_the_cell_named(course, change):
    edit(course, change)
    with pytest.raises(LeafmarkError, match="'assign'"):
        refuse_leaks(open_course(course).assignment("kmeans"))


def test_an_editors_hidden_copy_is_not_released(course):
    for name in (".~kmeans.ipynb", ".kmeans.ipynb.swp", ".backup/answers.txt"):
        put(course / "source/kmeans" / name, (course / "source/kmeans/kmeans.ipynb").read_bytes())
    write_release(opened := open_course(course), opened.assignment("kmeans"))
    assert not list(course.glob("release/kmeans/**/.*"))


def answer_with(picture, **more):
    text = f"![](attachment:a%20plot.png.png)\n=== BEGIN SOLUTION ===\n![]({picture})\n=== END SOLUTION ==="
    return lambda made: cell_of(made, "reflection").update(source=text, **more)


def test_a_picture_in_the_model_answer_is_not_released(course):
    given = {"a plot.png.png": {"image/png": "R2l2ZW4="}}
    edit(course, answer_with("attachment:a%20plot.png", attachments=given | {"a plot.png": {"image/png": "U2VjcmV0"}}))
    write_release(opened := open_course(course), opened.assignment("kmeans"))
    assert (
        cell_of(json.loads((course / "release/kmeans/kmeans.ipynb").read_bytes()), "reflection")["attachments"] == given
    )
    put(course / "source/kmeans/answer.png", "")
    edit(course, answer_with("answer.png"))
    with pytest.raises(LeafmarkError, match="answer.png is part of the answer 'reflection'"):
        refuse_leaks(opened.assignment("kmeans"))


def test_a_wrong_reference_is_refused_and_the_release_stays(course):
    edit(course, replacing("argmin", "argmax"))
    assert "the cell 'assign' fails" in run(course, "leafmark build kmeans", status=1)
    assert (course / "release/kmeans/kmeans.ipynb").exists()


def test_points_change_and_cells_go_after_grading(course):
    submit(course, "a", notebook("kmeans"), "kmeans")
    grade_all(course, "kmeans")

    def change(made):
        cell_of(made, "check_assign")["metadata"]["nbgrader"]["points"] = 1
        for name in ("kmeans", "check_kmeans", "reflection"):
            made["cells"].remove(cell_of(made, name))

    edit(course, change)
    run(course, "nbgrader generate_assignment kmeans --force")
    assert (course / "release/kmeans/selfcheck/lesson.json").exists()
    assert "a: 20 → 6" in grade_all(course, "kmeans")
    with book_of(course, "kmeans") as book:
        standing = book.standing("a")
    assert (standing.score, standing.max_score, standing.status) == (6, 6, "graded")


def test_next_year_has_the_edits_and_no_student_data(course, tmp_path):
    submit(course, "a", notebook())
    put(course / "autograder/checks/trees/own.py", "# A sample edit.")
    run(tmp_path, "leafmark init next --from", course)
    assert (tmp_path / "next/autograder/checks/trees/own.py").exists() and not list(tmp_path.glob("next/submitted/*"))
    assert open_course(tmp_path / "next").seed() != open_course(course).seed()
    assert {path.name for path in (tmp_path / "next").iterdir() if path.stat().st_mode & 0o077} == {"exchange"}
