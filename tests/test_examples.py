"""A student can debug: the example runs when pasted, prints are shown, and work that went astray is pointed out."""

import json
from collections import Counter
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest

from leafmark.selfcheck.display import verdict_card
from leafmark.selfcheck.judge.judging import unrunnable
from leafmark.selfcheck.judge.literals import Literals
from leafmark.selfcheck.judge.verdict import Finding, Verdict
from leafmark.selfcheck.program.cells import Cell
from leafmark.selfcheck.program.program import Program
from leafmark.selfcheck.remote.changes import snapshot

from .kit import ANSWERS, NAMES, ROOT, assignment, code_cell, notebook, put, run, scores
from .pastes import as_a_cell

BODY = "p = np.bincount(y) / len(y)\nreturn 1 - (p ** 2).sum()"
INDENTED = "    " + BODY.replace("\n", "\n    ")


@pytest.mark.parametrize("name", NAMES)
def test_examples_give_the_same_result_when_pasted(name):
    examples = json.loads(run(ROOT, "python -m tests.pastes", name, 17))
    assert len(examples) > 3 and [each for each in examples if not each["is_same"] and not each["varies"]] == []


def pasted(value):
    literals = Literals()
    text = literals.of(value)
    return as_a_cell("\n".join([*literals.needs, text]), {"np": np})


@pytest.mark.parametrize(
    "value",
    [
        np.array([0.1 + 0.2, np.nan, -np.inf, 1e-20]),
        np.array([[1, 2]], dtype=np.uint8),
        np.array([0.1], dtype=np.float32),
        np.zeros((0, 3), dtype=int),
        np.arange(30.0)[:, None].repeat(4, axis=1),
        np.array([True] * 40 + [False] * 3),
        np.array(["a", "it's"]),
        [(1,), {"a": np.float64(2)}, range(3)],
        pd.DataFrame({"a": [1.5, None], "b": pd.Categorical(["x", "y"])}, index=[3, 4]),
    ],
)
def test_a_literal_is_exact(value):
    assert snapshot(pasted(value)) == snapshot(value)


def test_generators_and_standard_classes_are_made_again():
    rng = np.random.default_rng(5)
    for _ in range(2):
        assert pasted(rng).integers(10**9) == rng.integers(10**9)
    assert pasted(Counter(a=Fraction(1, 3))).most_common() == [("a", Fraction(1, 3))]


def test_the_code_of_a_hidden_function_is_not_shown():
    literals = Literals()
    assert literals.of(lambda p: p * 1234) == "f" and literals.needs == ["# To run this, write your own f."]


@pytest.mark.parametrize(
    ("cell", "answer", "mistake"),
    [
        (f"def Gini(y):\n{INDENTED}", "gini", "Another name"),
        (f"def my_gini(y):\n{INDENTED}", "gini", "Another name"),
        (f"def entrophy(y)\n{INDENTED}", "entropy", "Another name"),
        (f"def entrophy(y):\n{INDENTED}", "gini", ""),
        (f'def gini(y):\n    """Impurity."""\n{BODY}', "gini", "Unindented body"),
        (f"def gini(y):\n    raise NotImplementedError\n{BODY}", "gini", "Unindented body"),
        ("def gini(y):\n    raise NotImplementedError\nprint(np.bincount(y))", "gini", ""),
        ("def gini(y):\n    pass\ndef shares(y):\n    return y / 2", "gini", ""),
    ],
)
def test_work_that_does_not_define_the_answer(cell, answer, mistake):
    verdict = unrunnable(Program(assignment("trees").lesson, [Cell("code", cell)], live=True), answer)
    assert (verdict.outcome, verdict.mistake) == ("wrong" if mistake else "not_started", mistake)


def test_what_the_grader_says(tmp_path):
    printing = "def walk(node, row):\n    for i in range(99):\n        print('<b>at', i, '\\x1b')\n    return -1"
    floats = (ANSWERS / "further/trees/wrong/grow--float_leaves.py").read_text()
    trees = notebook("trees", printing, floats, gini=f"def impurity(y):\n{INDENTED}")
    unfitted = "def fit_forest(X, y, n_trees=100, seed=0):\n    return [DecisionTreeClassifier()] * n_trees"
    forest = notebook("forest", "from sklearn.tree import DecisionTreeClassifier\n" + unfitted)
    forest["cells"].append(code_cell("from test_public import Says\nvote([Says([1])], np.array([[0.0]]))"))
    trees, forest = scores(ROOT, put(tmp_path / "trees.ipynb", trees), put(tmp_path / "forest.ipynb", forest))
    said = {name: each["message"] for result in (trees, forest) for name, each in result["exercises"].items()}
    assert "line 1, in impurity: def impurity(y):" in said["gini"]
    assert [reason.split(":")[0] for reason in trees["review"]] == ["gini"] and not forest["review"]
    assert "it printed:\n        <b>at 0" in said["walk"] and "… and more" in said["walk"]
    assert "\x1b" not in said["walk"] and "at 20" not in said["walk"]
    assert "as a leaf, got the float" in said["grow"] and "never fitted" in said["fit_forest"]
    assert said["vote"] == "✓ vote: passed"


def test_a_card_folds_a_long_call_and_keeps_prints_as_text():
    finding = Finding("a::b", "A rule.", "public", "failed", f"f({[*range(500)]})", "got 1", printed="<b>")
    card = verdict_card(Verdict("f", "wrong", [finding]))
    assert "<details" in card.html and "499])" in card.html and "&lt;b&gt;" in card.html
