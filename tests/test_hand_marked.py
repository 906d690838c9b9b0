"""Several questions that a person marks, in code and in words."""

import json

import pytest
from nbconvert import PythonExporter
from nbformat import reads, v4
from playwright.sync_api import expect

from leafmark.build.release import write_release
from leafmark.course.course import open_course
from leafmark.course.filling import filled_in, reference_cells
from leafmark.pages.formgrader import formgrader_notebook
from leafmark.scoring.result import Result
from leafmark.selfcheck.program.cells import read_cells
from leafmark.submissions.script import script_cells
from leafmark.submissions.written import written_answers

from .kit import as_bytes, book_of, cell_of, grade_all, gradebook_of, submit
from .plants import write_plants
from .test_written import PIXEL

WORK = {
    "plot": "# one bar for each height\nplt.bar(range(4), heights)\nplt.title('The four sample plants')",
    "table": "print(np.sort(heights))",
    "shape": "Two are short.",
    "why": "It scored best.",
}
CHOICE = "best_k = 'the seventh of them'  # it has the best score"


@pytest.fixture(scope="module")
def plants(new_course):
    write_plants(course := new_course())
    write_release(opened := open_course(course), assignment := opened.assignment("plants"))
    return assignment, course


def handed_in(plants, **cells):
    return filled_in(plants[1] / "release/plants/plants.ipynb", cells)


def with_plot(cell, encoded=PIXEL):
    cell["outputs"] = [v4.new_output("display_data", {"image/png": encoded})]
    return cell


def as_saved(made):
    return read_cells(as_bytes(made))


def stripped(made):
    return as_saved(made | {"cells": [cell | {"metadata": {}} for cell in made["cells"]]})


def exported(made):
    return script_cells(PythonExporter().from_notebook_node(reads(json.dumps(made), 4))[0].encode())


def test_our_stubs_are_nbgraders(plants):
    assert plants[0].released_cells == as_saved(handed_in(plants))


@pytest.mark.parametrize("read", [as_saved, stripped, exported])
@pytest.mark.parametrize("done", [[], list(WORK), *([name] for name in WORK)], ids=str)
def test_each_question_gets_its_own_work_and_no_other(plants, read, done):
    made = handed_in(plants, best_k=CHOICE, **{name: WORK[name] for name in done})
    assert written_answers(plants[0], read(made)) == {name: WORK[name] if name in done else "" for name in WORK}


def test_a_plot_in_a_new_cell_far_below_reaches_the_marker(plants):
    made = handed_in(plants)
    made["cells"].append(with_plot(v4.new_code_cell(WORK["plot"])))
    found = written_answers(plants[0], as_saved(made))
    assert found["plot"].startswith(WORK["plot"] + "\n\n[Saved plot ") and found["why"] == found["shape"] == ""


def test_other_cells_have_a_heading_only_if_there_are_some(plants):
    made, result = handed_in(plants), Result("plants", "graded", 0)
    assert "other cells" not in formgrader_notebook(plants[0], result, as_saved(made))
    made["cells"].append(v4.new_code_cell("print('mine')"))
    assert "other cells" in formgrader_notebook(plants[0], result, as_saved(made))


def test_the_marker_sees_the_plot_and_is_asked_again_when_it_changes(plants, jupyter, page):
    assignment, course = plants
    made = handed_in(plants, **reference_cells(assignment), plot=WORK["plot"])
    with_plot(cell_of(made, "plot"))
    submit(course, "a", made, "plants")
    grade_all(course, "plants")
    with gradebook_of(course) as gradebook:
        submission = gradebook.find_submission_notebook("plants", "plants", "a").id
    with jupyter(course) as address:
        page.goto(f"{address}/formgrader/submissions/{submission}/?index=0", wait_until="domcontentloaded")
        shown = page.locator(".cell:has(input#plot)")
        expect(shown).to_contain_text("plt.bar(range(4), heights)")
        expect(shown.locator("img")).to_have_attribute("src", f"data:image/png;base64,{PIXEL}")
    page.goto((course / "feedback/a/plants/plants.html").as_uri())
    expect(page.locator("pre.code").last).to_contain_text("plt.bar")
    expect(page.locator("pre.code").last).to_contain_text("[Saved plot: it is in the notebook that you handed in]")
    with book_of(course, "plants") as book:
        assert book.standing("a").awaited == ["plot"]
        book.mark_by_hand("a", "plot", 3, "")
        assert (book.standing("a").status, book.standing("a").score) == ("graded", 9)

    with_plot(cell_of(made, "plot"), "T3RoZXI=")
    submit(course, "a", made, "plants")
    assert "the manual mark for plot was given to earlier work" in grade_all(course, "plants")
