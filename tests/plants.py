"""A small assignment with an answer of every kind, a data file and a given module."""

import json

from nbformat import v4

from .kit import put

SETUP = "import numpy as np\nimport helpers\nfrom selfcheck.notebook import check, check_saved, ready"
DATA = 'heights = np.loadtxt("data/plants.csv")'
CLASS = '''class Centre:
    def fit(self, values):
        """Remember the mean."""
        ### BEGIN SOLUTION
        self.mean = helpers.total(values) / len(values)
        ### END SOLUTION
        return self

    def predict(self):
        ### BEGIN SOLUTION
        return self.mean
        ### END SOLUTION

    def describe(self):
        return "a centre"'''
VALUE = "best_k = None\n### BEGIN SOLUTION\nbest_k = 7\n### END SOLUTION"
COMPUTED = "### BEGIN SOLUTION\ntallest = float(heights.max())\n### END SOLUTION"
PLOT = "import matplotlib.pyplot as plt\n### BEGIN SOLUTION\nplt.hist(heights, bins=3, color='green')\n### END SOLUTION"
TABLE = "print(sorted(heights.tolist(), reverse=True))"
WORDS = "=== BEGIN SOLUTION ===\nA sample guide: most plants are short.\n=== END SOLUTION ==="
PUBLIC = '''from selfcheck import expect


def test_two(Centre):
    """The centre of 1 and 3 is 2."""
    expect(Centre().fit([1, 3]).predict(), 2)
'''
HIDDEN = '''import pytest
from selfcheck import expect


@pytest.mark.main
def test_mean(Centre):
    """It predicts the mean."""
    expect(Centre().fit([1, 2, 9]).predict(), 4)


@pytest.mark.main
def test_k(best_k):
    """It is the best k."""
    expect(best_k, 7)


@pytest.mark.main
def test_tallest(tallest):
    """It is the greatest height."""
    expect(tallest, 9.5)
'''


def cell(text, name, new=v4.new_code_cell, **kind):
    about = {"grade_id": name, "grade": False, "solution": False, "locked": False, "schema_version": 3} | kind
    return new(text, metadata={"nbgrader": about})


def answer(text, name):
    return [cell(text, name, solution=True), cell(f'check("{name}")', f"check_{name}", grade=True, points=2)]


def write_plants(course, change=lambda made: None):
    by_hand = {"solution": True, "grade": True, "points": 3}
    made = v4.new_notebook(metadata={"kernelspec": {"name": "python3", "display_name": "3", "language": "python"}})
    made.cells = [
        v4.new_markdown_cell("# Plants"),
        cell(SETUP, "setup", locked=True),
        cell(DATA, "data", locked=True),
        *answer(CLASS, "Centre"),
        *answer(COMPUTED, "tallest"),
        v4.new_markdown_cell("Plot the heights, list them, and say what you see."),
        cell(PLOT, "plot", **by_hand),
        cell(TABLE, "table", **by_hand),
        cell(WORDS, "shape", v4.new_markdown_cell, **by_hand),
        v4.new_markdown_cell("Choose k from 1 to 7, and say why."),
        *answer(VALUE, "best_k"),
        cell(WORDS, "why", v4.new_markdown_cell, **by_hand),
        v4.new_code_cell("check_saved()"),
    ]
    change(made := json.loads(json.dumps(made)))
    source = course / "source/plants"
    put(source / "plants.ipynb", made)
    put(source / "data/plants.csv", "1\n2\n7\n9.5\n")
    put(source / "helpers.py", "def total(values):\n    return sum(values)\n")
    put(source / "test_public.py", PUBLIC)
    put(course / "autograder/checks/plants/test_plants.py", HIDDEN)
    return source
