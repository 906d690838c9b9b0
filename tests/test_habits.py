"""Right in a kernel is right: as a notebook, as each kind of script, and in the self-check."""

import shutil
import sys

import nbformat
import pytest
from nbconvert import PythonExporter

from leafmark.build.solutions import run_notebook

from .habits import ASSIGN, BROKEN_DRAFT, DIST, GINI, HABITS, gini, kmeans, with_habit
from .kit import GINI_POINTS, KMEANS_CODE, ROOT, as_bytes, code_cell, put, run, scores

NOTICE = "# Commented out IPython magic to ensure Python compatibility.\n"
PORTABLE = [name for name, habit in HABITS.items() if not habit.get("or_review")]
EXPORTED = ["helper_run", "old_copy_below", "syntax_same_cell_after", "timed_cell", "timed_line", "const_sweep_dict"]


def by_nbconvert(made):
    return PythonExporter().from_notebook_node(nbformat.reads(as_bytes(made), 4))[0]


def by_colab(made):
    """Markdown becomes a string, magics become comments, and only a blank line parts the cells."""
    parts = []
    for cell in made["cells"]:
        text = "".join(cell["source"]).strip("\n")
        is_magic = [text.startswith("%%") or line.lstrip().startswith("%") for line in text.split("\n")]
        if cell["cell_type"] != "code":
            text = f'"""{text}\n"""'
        elif any(is_magic):
            text = NOTICE + "\n".join("# " * magic + line for magic, line in zip(is_magic, text.split("\n")))
        parts.append(text)
    return "\n\n".join(parts) + "\n"


@pytest.fixture(scope="module")
def marked(new_course):
    course = new_course("trees", "kmeans", "forest")
    files = {f"{name}.ipynb": with_habit(habit) for name, habit in HABITS.items()}
    for export in (by_nbconvert, by_colab):
        files |= {f"{name}_{export.__name__}.py": export(with_habit(HABITS[name])) for name in EXPORTED}
    return dict(zip(files, scores(course, *(put(course / name, made) for name, made in files.items()))))


def losses(line):
    return [found["message"] for found in line["exercises"].values() if found["score"] < found["max_score"]]


@pytest.mark.parametrize("name", PORTABLE)
def test_a_habit_costs_nothing(marked, name):
    line = marked[f"{name}.ipynb"]
    assert (line["status"], losses(line), line["review"]) == ("graded", [], [])


@pytest.mark.parametrize("name", sorted(HABITS.keys() - PORTABLE))
def test_newer_python_is_held_for_review(marked, name):
    line = marked[f"{name}.ipynb"]
    assert len(losses(line)) == len(line["review"]) == (1 if sys.version_info < (3, 12) else 0)


@pytest.mark.parametrize("export", ["by_nbconvert", "by_colab"])
@pytest.mark.parametrize("name", EXPORTED)
def test_a_script_gets_its_notebooks_marks(marked, name, export):
    line = marked[f"{name}_{export}.py"]
    assert (line["score"], line["review"]) == (KMEANS_CODE, [])


def test_a_module_that_is_handed_in_too_is_the_students_code(course):
    made = with_habit(kmeans("from helpers import dist", assign=ASSIGN))
    for student, module in {"right": DIST, "library": "from scipy.spatial.distance import euclidean as dist"}.items():
        put(course / student / "kmeans.ipynb", made)
        put(course / student / "helpers.py", module)
    right, library, missing = scores(course, "right", "library", put(course / "kmeans.ipynb", made))
    assert (right["score"], right["notes"]) == (KMEANS_CODE, [])
    assert (library["exercises"]["assign"]["score"], library["review"]) == (0, [])
    assert "student's file that was not handed in" in missing["review"][0]


def test_showing_something_does_not_change_a_wrong_answers_mark(course):
    printing = "print(*pd.DataFrame(new), *tqdm([1]), '%.3f' % pd.Series(labels).mean())"
    asserting = "assert pd.Series(labels).max() < k"
    shown = kmeans("import pandas as pd\nfrom tqdm import tqdm", limit="2", inside=printing, last=asserting)
    files = [put(course / f"{n}.ipynb", with_habit(habit)) for n, habit in enumerate([kmeans(limit="2"), shown])]
    plain, showing = scores(course, *files)
    assert KMEANS_CODE / 2 < plain["score"] == showing["score"] < KMEANS_CODE and not showing["review"]


def test_other_cells_do_not_change_a_wrong_answers_mark(course):
    slight = "def gini(y):\n    return np.mean(y)"
    notes, module = "%%writefile notes.txt\nSample notes on trees", f"%%writefile other.py\n{DIST}{ASSIGN}"
    habits = [gini(slight), gini(slight, slight, slight), gini(slight, notes), gini(slight, module)]
    lines = scores(course, *(put(course / f"{n}.ipynb", with_habit(habit)) for n, habit in enumerate(habits)))
    assert [(line["score"], line["review"]) for line in lines] == [(lines[0]["score"], [])] * len(habits)
    assert lines[0]["exercises"]["gini"]["score"] < GINI_POINTS / 4


def test_work_that_the_grader_cannot_see_or_repeat_is_held(course):
    def starting_with(line, *before):
        return gini(GINI.replace("\n", f"\n    {line}\n", 1), *before)

    stub = "def gini(y):\n    raise NotImplementedError()"
    reasons = [
        (gini(f"%%memit\n{GINI}"), "under a `%%` magic"),
        (gini(f"%%writefile mine.py\n{GINI}"), "does not take it from there"),
        (gini("from mine import *"), "was not handed in"),
        (gini(stub, after=["%run mine.py"]), "was not handed in"),
        (gini(BROKEN_DRAFT, after=["gini = make_impurity(2)"]), "another statement makes it"),
        (starting_with("if torch.is_floating_point(y): y = y.long()", "import torch"), "can only guess"),
        (starting_with("assert len(pd.Series(y)) == len(y)", "import pandas as pd"), "can only guess"),
        (starting_with("assert (~pd.isna(y)).all()", "import pandas as pd"), "can only guess"),
        (starting_with("if mine.TASK != 'classes': raise ValueError", "import mine"), "needs mine"),
        (starting_with("assert len(mine.classes(y))", "import mine"), "needs mine"),
        (starting_with("np.loadtxt('own.txt')"), "a file of the student's own"),
        (starting_with("open('/content/drive/sample.log', 'a')"), "a file of the student's own"),
        (starting_with("own_helper()", "exec(open('own.py').read())"), "a file of the student's own"),
        (starting_with("np.percentile(y, 50, interpolation='linear')"), "an older NumPy"),
        (starting_with("float(y[:1])"), "an older NumPy"),
        (starting_with("print(t'{y}')"), "a newer Python"),
    ]
    blanks = [gini(stub, "from mine import *"), gini("from math import *"), gini(f"%%writefile mine.py\n{stub}")]
    blanks += [gini("%%time\n# def gini(y):"), gini(stub, "%%markdown\nWrite def gini here")]
    habits = [habit for habit, _ in reasons] + blanks
    lines = scores(course, *(put(course / f"{n}.ipynb", with_habit(habit)) for n, habit in enumerate(habits)))
    assert [len(line["review"]) for line in lines] == [1] * len(reasons) + [0] * len(blanks)
    assert [words for (_, words), line in zip(reasons, lines) if words not in line["review"][0]] == []


def test_a_library_that_does_the_work_earns_nothing_beside_a_print_or_a_guard(course):
    bodies = [
        "total = float(pd.Series(y).sum()); print(total)\n    return total",
        "if pd.Series(y).empty: return 0.0\n    return 1 - (pd.Series(y).value_counts(normalize=True) ** 2).sum()",
    ]
    habits = [gini(f"def gini(y):\n    {body}", "import pandas as pd") for body in bodies]
    lines = scores(course, *(put(course / f"{n}.ipynb", with_habit(habit)) for n, habit in enumerate(habits)))
    assert [(line["exercises"]["gini"]["score"], line["review"]) for line in lines] == [(0, [])] * len(bodies)


def test_the_message_names_what_is_allowed(new_course):
    course = new_course("forest")
    text = "from sklearn.ensemble import RandomForestClassifier as Forest\n"
    text += "def fit_forest(X, y, n_trees=100, seed=0):\n    return Forest(n_trees).fit(X, y).estimators_"
    [line] = scores(
        course, put(course / "a.ipynb", with_habit({"assignment": "forest", "cells": {"fit_forest": text}}))
    )
    found = line["exercises"]["fit_forest"]
    assert found["score"] == 0 and "depends on sklearn.ensemble.RandomForestClassifier" in found["message"]
    assert "NumPy, the standard library, DecisionTreeClassifier and clone." in found["message"]


def test_pytest_agrees_and_changes_no_file(tmp_path):
    folder = shutil.copytree(ROOT / "release/kmeans", tmp_path / "kmeans")
    made = with_habit(HABITS["sweep_on_the_lessons_data"])
    made["cells"].insert(5, code_cell("import os\nos.remove('notes.txt')\nopen('notes.txt', 'w')"))
    put(folder / "kmeans.ipynb", made)
    notes = put(folder / "notes.txt", "Sample notes.")
    assert " passed" in run(folder, "pytest")
    assert notes.read_text() == "Sample notes."


def test_the_self_check_agrees_with_its_kernel(tmp_path):
    made = with_habit(HABITS["seterr_own_cell"])
    made["cells"] = [cell for cell in made["cells"] if "pictures." not in "".join(cell["source"])]
    folder = shutil.copytree(ROOT / "release/kmeans", tmp_path / "kmeans")
    put(folder / "kmeans.ipynb", made)
    run_notebook(ran := nbformat.reads(as_bytes(made), 4), folder)
    cards = [output.data["text/plain"] for cell in ran.cells for output in cell.get("outputs", []) if "data" in output]
    assert cards[:3] == ["✓ assign: passed", "✓ update: passed", "✓ kmeans: passed"]
    assert "3 of 3 functions pass" in cards[3]
