"""Values as answers, and what any answer has around it at grading and at home."""

import shutil

import pytest

from .authors import Own, losses
from .kit import cell_of, code_cell, configure, put, run, scores

VALUES = {
    "scaled": "def scaled(x):\n    return helpers.double(x) * SCALE + len(plants)",
    "largest": "largest = scaled(int(iris.max()))",
    "choice": "choice = 'b'",
}
CHECKS = """
@pytest.mark.main
def test_scaled(scaled):
    expect(scaled(1), 20 + len(open("data/plants.csv").readlines()) - 1)

def test_largest(largest, reference):
    expect(largest, reference.largest)

def test_choice(choice):
    expect(choice, "b")

def test_choice_is_a_letter(choice):
    assert choice in "abcd"
"""
FILES = {"data/plants.csv": "height\n1\n2\n", "helpers.py": "def double(x):\n    return 2 * x\n"}


@pytest.fixture
def own(course):
    return Own(
        course,
        VALUES,
        CHECKS,
        public='ALLOWED_LIBRARIES = ["pandas", "helpers"]',
        setup='import helpers\nimport pandas as pd\nplants = pd.read_csv("data/plants.csv")',
        read_only="SCALE = 10",
        given="from sklearn.datasets import load_iris\niris = load_iris().data",
        files=FILES,
    )


def test_values_are_right_or_earn_nothing_and_nothing_cascades(own):
    changes = [
        {},
        {"choice": "choice = 'a'"},
        {"scaled": "def scaled(x):\n    return 0"},
        {"choice": "raise NotImplementedError()"},
    ]
    right, wrong, cascading, blank = own.scored(*changes)
    assert [line["score"] for line in (right, wrong, cascading, blank)] == [30, 20, 20, 20]
    assert [line["review"] for line in (right, wrong, cascading, blank)] == [[]] * 4
    assert blank["exercises"]["choice"]["outcome"] == "not_started"


def test_trying_each_choice_does_not_pay(own):
    def with_guesses(name, first, *later):
        made = own.notebook(choice=f"choice = {first}")
        made["cells"] += [code_cell(f"choice = {guess}\ncheck('choice')") for guess in later]
        return put(own.course / f"{name}.ipynb", made)

    guessing = with_guesses("twice", "'a'", "'b'"), with_guesses("after_an_error", "typo", "'a'", "'b'")
    *held, mended = scores(own.course, *guessing, with_guesses("mended", "typo", "'b'"))
    for line in held:
        assert line["score"] == 20 and line["review"][0].startswith("choice: It is given different values")
    assert (mended["score"], mended["review"]) == (30, [])


def test_the_courses_copy_of_files_and_read_only_cells_counts(own):
    made = own.notebook()
    made["cells"].remove(cell_of(made, "fixed"))
    for name, content in {"own.ipynb": made, "data/plants.csv": "height\n", "helpers.py": "double = None"}.items():
        put(own.course / "student" / name, content)
    assert scores(own.course, "student")[0]["score"] == 30


def test_an_answer_reads_the_released_files_and_no_other_in_source(own):
    def reading(path):
        return {"scaled": f"def scaled(x):\n    return 19 + len(open({str(path)!r}).readlines())"}

    released, source = own.scored(reading("data/plants.csv"), reading(own.course / "source/own/own.ipynb"))
    assert "scaled" not in losses(released) and "PermissionError" in losses(source)["scaled"]


def test_a_failed_read_in_the_set_up_is_named(own):
    (own.course / "source/own/data/plants.csv").rename(own.course / "source/own/data/other.csv")
    put(
        own.course / "autograder/checks/own/test_hidden.py",
        CHECKS.replace("plants", "other").replace("@", "import pytest\nfrom selfcheck import expect\n@"),
    )
    said = run(own.course, "leafmark audit own", status=1)
    assert "plants is missing because the statement that makes it raised FileNotFoundError" in said
    assert "0 of 1 right answers" in said


def test_the_self_check_keeps_the_courses_limits(course, tmp_path):
    configure(course, "c.Leafmark.call_seconds = 30")
    public = "def test_slow(slow):\n    expect(slow(), 1)"
    own = Own(course, {"slow": "def slow():\n    return 0 + 1"}, "@pytest.mark.main\n" + public, public)
    run(course, "nbgrader generate_assignment own")
    busy = "import time\ndef slow():\n    end = time.process_time() + 2.5\n"
    busy += "    while time.process_time() < end: pass\n    return 1"
    folder = shutil.copytree(course / "release/own", tmp_path / "own")
    put(folder / "own.ipynb", own.notebook(slow=busy))
    assert "1 passed" in run(folder, "pytest")
