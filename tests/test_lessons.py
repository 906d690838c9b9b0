"""release/ and solutions/: up to date, free of answers, and true to the lessons' figures."""

import json
import runpy
import shutil

import nbformat
import numpy as np
import pytest
from sklearn.cluster import KMeans
from sklearn.datasets import make_blobs
from sklearn.tree import DecisionTreeClassifier

from leafmark.build.init import init
from leafmark.build.solutions import run_notebook, worked_module, worked_notebook
from leafmark.course.assignment import SOLUTION
from leafmark.course.course import open_course
from leafmark.course.files import files_in
from leafmark.course.shared_text import with_shared_text
from leafmark.scoring.samples import known_mistakes

from .kit import NAMES, ROOT, assignment, notebook

FIGURES = {
    "neighbours": [
        "raw test accuracy: 0.733 (scikit-learn: 0.733)",
        "standardised test accuracy: 0.978 (scikit-learn: 0.978)",
        "cross-validation at k = 5: 0.947",
        "cross-validation at k = 101: 0.398",
    ],
    "descent": [
        "your fit_linear: slope 45.16, intercept 152.13",
        "np.polyfit:      slope 45.16, intercept 152.13",
        "mse of the mean: 5930",
        "mse of the line: 3890",
        "rate 1.05: mse goes from 29074 to 173316",
        "-90.32  -304.27       -90.32  -304.27",
    ],
    "logistic": ["training loss: 0.060", "test accuracy: 0.972", "the library's accuracy: 0.958"],
    "boosting": [
        "no stump: training error 0.615, validation error 0.608",
        "best count, 20 stumps: training error 0.076, validation error 0.098",
        "all 300 stumps: training error 0.017, validation error 0.133",
        "library on the training rows: 0.000000",
        "library on the validation rows: 0.000000",
    ],
    "kmeans": ["rounds: 6", "160 rows", "166 rows", "174 rows", "(9.5, 0.9)", "(4.0, -5.7)", "(9.5, 4.3)"],
    "trees": ["test accuracy: 0.930", "feature 0 <= 0.385", "depth 2, training 0.793", "training 1.000 and test 0.6"],
    "forest": ["first tree: 0.909", "forest:     0.965"],
}


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in files_in(folder)}


def run_all(name, made, tmp_path):
    folder = shutil.copytree(ROOT / "release" / name, tmp_path / name)
    nbformat.write(made, folder / f"{name}.ipynb")
    run_notebook(made, folder)
    outputs = [output for cell in made.cells for output in cell.get("outputs", [])]
    assert not [output for output in outputs if output.get("name") == "stderr"]
    return "\n".join(output.get("text") or output["data"]["text/plain"] for output in outputs)


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    return init(tmp_path_factory.mktemp("whole") / "course").root


@pytest.mark.parametrize("name", NAMES)
def test_release_and_solutions_are_up_to_date(course, name):
    assert contents(ROOT / "release" / name) == contents(course / "release" / name), "Run `leafmark build`."
    stored = nbformat.read(ROOT / "solutions" / f"{name}.ipynb", 4)
    fresh = worked_notebook(open_course(ROOT), assignment(name))
    assert [cell.source for cell in stored.cells] == [cell.source for cell in fresh.cells]
    assert (ROOT / "solutions" / f"{name}.py").read_text() == worked_module(assignment(name))


@pytest.mark.parametrize("name", NAMES)
def test_the_release_holds_no_answer_and_no_hidden_check(name):
    files = contents(ROOT / "release" / name)
    cells = json.loads(files[next(path for path in files if path.suffix == ".ipynb")])["cells"]
    text = b"".join(files.values()).decode() + "".join("".join(cell["source"]) for cell in cells)
    secret = [body for cell in assignment(name).cells for _, body in SOLUTION.findall(cell.text)]
    lines = [line.strip() for body in secret for line in body.split("\n") if len(line.strip()) > 36]
    assert len(lines) > 5 and not [line for line in lines if line in text]
    assert not set(files.values()) & {path.read_bytes() for path in files_in(assignment(name).checks)}
    mistakes = [sample.source.rpartition('"""')[2] for sample in known_mistakes(assignment(name))]
    lines = {line.strip() for code in mistakes for line in code.split("\n") if len(line.strip()) > 50}
    assert len(lines) > 5 and not [line for line in lines if line in text and not line.startswith(("def ", "from "))]


@pytest.mark.parametrize("name", NAMES)
def test_the_worked_solutions_reproduce_the_figures(name, tmp_path):
    text = run_all(name, worked_notebook(open_course(ROOT), assignment(name)), tmp_path)
    assert [figure for figure in FIGURES[name] if figure not in text] == []
    assert "✗" not in text and "○" not in text


def test_the_xor_tree():
    trees = runpy.run_path(ROOT / "solutions" / "trees.py")
    X = np.random.default_rng(0).standard_normal((30, 2))
    y = (X[:, 0] * X[:, 1] >= 0).astype(int)
    tree = DecisionTreeClassifier(max_depth=3, random_state=0).fit(X, y).tree_
    assert (tree.n_node_samples[1], tree.n_leaves, round(tree.threshold[1], 3)) == (21, 5, -0.044)
    assert trees["scan_split"](X, y, trees["gini"])[:2] == (0, pytest.approx(tree.threshold[0]))


@pytest.mark.parametrize("start", ["random", "k-means++"])
def test_the_worst_of_twenty_seeds_is_plainly_worse_whatever_the_start(start):
    [cell] = [cell.text for cell in assignment("kmeans").cells if "best_and_worst" in cell.text]
    lesson = {"make_blobs": make_blobs, "ready": lambda *answers: False}
    exec(cell, lesson)
    inertias = [
        KMeans(12, init=start, n_init=1, random_state=seed).fit(lesson["X_grid"]).inertia_ for seed in range(20)
    ]
    assert max(inertias) > 1.15 * min(inertias)


@pytest.mark.parametrize("own", ["# leafmark: the checks run this cell", "<!-- leafmark: reword this next term -->"])
def test_a_comment_that_names_no_shared_text_stays(own):
    first_cell = (ROOT / "autograder/leafmark/course/shared/first_cell.py").read_text().rstrip()
    assert with_shared_text(f"{own}\n# leafmark: first cell") == f"{own}\n{first_cell}"


@pytest.mark.parametrize("name", NAMES)
def test_run_all_on_an_untouched_notebook_is_calm(name, tmp_path):
    text = run_all(name, nbformat.reads(json.dumps(notebook(name, blank=True)), 4), tmp_path)
    assert all(f"○ {function}: not started" in text for function in assignment(name).lesson.answers)
    assert "✗" not in text
