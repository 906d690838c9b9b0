"""Writing an assignment with classes, values and files: what is refused, in what words, and what still works."""

import json
import shutil
import subprocess
import sys
import zipfile

import nbformat
import numpy as np
import pytest
from nbformat import v4

from leafmark.build.everything import build
from leafmark.build.handout import write_handout
from leafmark.build.init import init
from leafmark.build.leaks import refuse_leaks
from leafmark.build.solutions import run_notebook
from leafmark.course.course import open_course
from leafmark.course.filling import filled_in, reference_cells
from leafmark.errors import LeafmarkError
from leafmark.gradebook.book import open_gradebook
from leafmark.lms.gradescope import write_autograder

from .authors import Own
from .kit import ROOT, cell_of, notebook, put, run, scores
from .plants import CLASS, HIDDEN, PLOT, PUBLIC, TABLE, answer, write_plants

PLANTS_CODE = 6  # Full marks.


def plants_in(course):
    return open_course(course).assignment("plants")


def adding(text):
    return lambda made: made["cells"].append(v4.new_code_cell(text))


def setting(name, text):
    return lambda made: cell_of(made, name).update(source=text)


def marking(name, **about):
    return lambda made: cell_of(made, name)["metadata"]["nbgrader"].update(about)


def shown_by(made, folder):
    run_notebook(made, folder)
    outputs = [output for cell in made.cells for output in cell.get("outputs", [])]
    return "\n".join(output.get("text") or output["data"]["text/plain"] for output in outputs)


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (setting("Centre", CLASS.replace("return self\n", "return self.mean\n")), "code in its method fit"),
        (setting("best_k", "best_k = 7\n### BEGIN SOLUTION\n### END SOLUTION"), "its value outside"),
        (setting("best_k", "best_k = 7"), "needs `### BEGIN SOLUTION`"),
        (setting("check_best_k", "assert best_k == 7"), "repeats the answer of the cell 'best_k'"),
        (adding("expect(best_k, 7)"), "repeats the answer of the cell 'best_k'"),
        (adding("# best_k is 7."), "repeats the answer of the cell 'best_k'"),
        (adding(CLASS.replace("SOLUTION", "")), "repeats the answer of the cell 'Centre'"),
        (adding(PLOT.split("\n")[2]), "repeats the answer of the cell 'plot'"),
        (adding(TABLE), "repeats the answer of the cell 'table'"),
        (marking("Centre", grade_id="cell-1a2b"), "give it the id 'Centre'"),
        (marking("check_Centre", grade_id="cell-1a2b"), "Give it the id 'check_Centre'"),
        (marking("why", task=True), "'why' is a manually graded task"),
        (lambda made: made.update(cells=[cell_of(made, "why")]), "nbgrader then handles it alone"),
    ],
)
def test_a_slip_in_the_notebook_is_named(course, change, said):
    write_plants(course, change)
    with pytest.raises(LeafmarkError, match=said):
        refuse_leaks(plants_in(course))


def test_a_short_value_raises_no_false_alarm_and_the_lesson_holds_no_answer(course):
    def change(made):
        adding("fit(best_k=7)\nnot_best_k = 7\n# Write best_k = 3, best_k = 5 or best_k = 7.")(made)
        adding("print(7, best_k == 75)")(made)
        setting("Centre", CLASS + "\n    ### BEGIN SOLUTION\n    def _trick(self): ...\n    ### END SOLUTION")(made)

    write_plants(course, change)
    refuse_leaks(assignment := plants_in(course))
    assert not [
        word for word in ("_trick", "self.mean", "heights.max", "hist(", "sorted") if word in str(assignment.lesson)
    ]


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("ALLOWED_LIBRARIES = ['pandaz']", "'pandaz', which is not installed"),
        ("ALLOWED_LIBRARIES = ['scikit-learn']", "the name that `import` takes"),
        ("ALLOWED_LIBRARIES = 'pandas'", "must be a plain list"),
        ("ALLOWED_LIBRARIES = [pandas]", "must be a plain list"),
        ("MAY_CHANGE_ARGUMENTS = ['step']", "'step', which is not one of the answers"),
    ],
)
def test_a_slip_in_a_setting_is_named(course, line, said):
    put(write_plants(course) / "test_public.py", line)
    with pytest.raises(LeafmarkError, match=said):
        plants_in(course)


def test_a_draft_stops_no_other_work(new_course, tmp_path):
    course = new_course("trees", "kmeans", "forest")
    (course / "source/forest/forest.ipynb").rename(course / "source/forest/Untitled.ipynb")
    said = run(course, "leafmark score", put(tmp_path / "a.ipynb", notebook("kmeans")))
    assert "20 / 20" in said and "Rename Untitled.ipynb to forest.ipynb" in said
    with open_gradebook(open_course(course)) as gradebook:
        gradebook.add_student("a")
    put(course / "handouts/kmeans.zip", "")  # Only released lessons are exported.
    assert "forest is left out" in run(course, "nbgrader export")
    assert "kmeans" in (course / "grades.csv").read_text()
    init(tmp_path / "next", course, warn=(warnings := []).append)
    assert "forest was copied, but has no release" in warnings[0]
    assert (tmp_path / "next/release/trees/trees.ipynb").exists()


def test_a_source_notebook_runs_against_the_source_as_it_is_now(course):
    edit = f"open('test_public.py', 'w').write({PUBLIC.replace('2)', '5)')!r})\ncheck('Centre')"
    source = write_plants(course, adding("print('ready:', ready('Centre'))"))
    shutil.rmtree(course / "autograder/checks/plants")
    made = nbformat.read(source / "plants.ipynb", 4)
    made.cells.append(v4.new_code_cell(edit))
    before, after = shown_by(made, source).split("ready: True")
    assert "✓ Centre" in before and "plants.ipynb" in before and "✗" not in before
    assert "expected 5" in after


def test_the_installed_self_check_serves_only_a_source_folder(course):
    def imported(folder):
        line = "import selfcheck; print(selfcheck.__file__)"
        return subprocess.run([sys.executable, "-c", line], cwd=folder, capture_output=True, text=True)

    assert imported(course / "release/trees").stdout.strip() == str(course / "release/trees/selfcheck/__init__.py")
    assert imported(course / "source/trees").stdout.startswith(str(ROOT))
    shutil.rmtree(course / "release/trees/selfcheck")
    assert "The folder `selfcheck` is missing" in imported(course / "release/trees").stderr


@pytest.fixture(scope="module")
def built(new_course):
    course = new_course()
    put(write_plants(course) / "test_public.py", PUBLIC + "ALLOWED_LIBRARIES = ['pandas']\n")
    assert build(open_course(course), ["plants"]) == {}
    return course


def test_students_are_told_to_install_an_allowed_library(built):
    assert "pandas" in (built / "release/plants/requirements.txt").read_text().split()


def test_the_files_reach_the_solutions(built, tmp_path):
    line = "import plants; print(plants.tallest, plants.Centre().fit([4]).predict())"
    assert run(tmp_path, "python -c", line, PYTHONPATH=str(built / "solutions")) == "9.5 4.0\n"
    assert "✓ Centre" in shown_by(nbformat.read(built / "solutions/plants.ipynb", 4), built / "solutions")


def test_the_files_reach_the_handout(built, tmp_path):
    _, alone = write_handout(open_course(built), plants := plants_in(built), tmp_path / "colab")
    made = nbformat.from_dict(filled_in(alone, reference_cells(plants) | {"plot": "", "table": "print(tallest)"}))
    made = nbformat.reads(json.dumps(made), 4)
    assert "9.5" in shown_by(made, alone.parent)
    marked = scores(built, put(tmp_path / "a.ipynb", made), built / "solutions/plants.py")
    assert [line["score"] for line in marked] == [PLANTS_CODE] * 2


def test_a_failed_build_changes_nothing(built, tmp_path):
    course = shutil.copytree(built, tmp_path / "course")
    made = [course / "release/plants/plants.ipynb", course / "solutions/plants.ipynb"]
    before = [path.read_bytes() for path in made]
    write_plants(course, adding("1 / 0"))
    assert "ZeroDivisionError" in str(build(open_course(course), ["plants"])["plants"])
    assert [path.read_bytes() for path in made] == before


def test_only_values_and_no_public_checks(course):
    cells = [v4.new_code_cell("from selfcheck.notebook import check, check_saved")]
    cells += [*answer("### BEGIN SOLUTION\nbest_k = 7\n### END SOLUTION", "best_k"), v4.new_code_cell("check_saved()")]
    (write_plants(course, lambda made: made.update(cells=cells)) / "test_public.py").unlink()
    checks = HIDDEN.split("\n\n\n")
    put(course / "autograder/checks/plants/test_plants.py", f"{checks[0]}\n{checks[2]}")
    assert build(open_course(course), ["plants"]) == {}
    work = [filled_in(course / "release/plants/plants.ipynb", cells) for cells in ({"best_k": "best_k = 7"}, {})]
    files = [put(course / f"{index}.ipynb", made) for index, made in enumerate(work)]
    assert [line["score"] for line in scores(course, *files)] == [2, 0]


def test_gradescope_installs_what_the_course_imports(course):
    put(write_plants(course) / "test_public.py", "ALLOWED_LIBRARIES = ['pandas']")
    put(course / "autograder/checks/plants/test_more.py", "from scipy import stats\nimport helpers, selfcheck")
    write_autograder(open_course(course), plants_in(course), "seed", course / "a.zip")
    pinned = dict(
        line.partition("==")[::2]
        for line in zipfile.ZipFile(course / "a.zip").read("requirements.txt").decode().split()
    )
    assert pinned["pandas"] and pinned["scipy"] and not pinned.keys() & {"leafmark", "matplotlib", "helpers"}


LIKE_THE_REFERENCE = "def test_m(m, reference):\n    expect(m, reference.m)"


def test_seeded_data_is_the_same_at_grading_as_in_the_notebook(course):
    given = "X = gen.random(5)\ny = gen.random(5)\ngen.shuffle(y)"
    own = Own(course, {"m": "m = y[0]"}, LIKE_THE_REFERENCE, setup="gen = np.random.default_rng(0)", given=given)
    assert not build(open_course(course), ["own"])
    gen = np.random.default_rng(0)
    X, y = gen.random(5), gen.random(5)
    gen.shuffle(y)
    lines = own.scored({"m": f"m = {y[0]}"}, {"m": "m = y[-len(X)]"}, {"m": f"m = {X[0]}"})
    assert [line["score"] for line in lines] == [10, 10, 0]


def test_a_value_is_held_when_an_earlier_answer_may_have_shifted_its_draws(course):
    checks = f"{LIKE_THE_REFERENCE}\ndef test_a(a):\n    assert len(a) == 3"
    own = Own(
        course, {"a": "a = gen.normal(size=3)", "m": "m = gen.normal()"}, checks, setup="gen = np.random.default_rng(0)"
    )
    shifted, wrong = own.scored({"a": "a = [1, 2, 3]"}, {"m": "m = 3"})
    assert "depend on how a draws" in shifted["review"][0]
    assert (wrong["score"], wrong["review"]) == (10, [])


def test_a_value_that_differs_in_the_whole_notebook_stops_the_build(course):
    Own(course, {"m": "m = next(numbers)"}, LIKE_THE_REFERENCE, given="numbers = iter([1, 2])\nfor _ in numbers: break")
    assert "the value 'm' is different when the whole notebook runs" in str(build(open_course(course), ["own"])["own"])
    assert not (course / "release/own").exists()


@pytest.mark.parametrize(
    ("value", "rule"),
    [
        ("np.random.rand()", "0 <= m < 1"),
        ("Own()", "m.size == 1"),
        ("[collections.deque([1])]", "m[0].count(1) == 1"),
        ("(n for n in [1])", "m is not None"),
    ],
)
def test_a_value_that_is_free_or_cannot_be_compared_is_built(course, value, rule):
    given = "import collections\nclass Own:\n    size = 1"
    Own(course, {"m": f"m = {value}"}, f"def test_m(m):\n    assert {rule}", given=given)
    assert not build(open_course(course), ["own"])


@pytest.mark.parametrize("name", ["reference", "request", "rng", "suite", "tip"])
def test_an_answer_cannot_have_a_fixtures_name(course, name):
    Own(course, {name: f"{name} = 3"}, "")
    with pytest.raises(LeafmarkError, match=f"an answer cannot be called '{name}', because in a check"):
        open_course(course).assignment("own")
