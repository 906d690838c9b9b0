"""The slice, the other readings, and a cell's statements. Nothing runs here."""

import pytest

from leafmark.selfcheck.program.cells import Cell
from leafmark.selfcheck.program.lesson import Lesson
from leafmark.selfcheck.program.program import Program
from leafmark.selfcheck.program.readings import readings, slice_of
from leafmark.selfcheck.program.statements import statements

LESSON = Lesson(
    "sample",
    {"f": "function", "g": "function", "best": "value"},
    read_only=["LIMIT = 3"],
    given=["LIMIT = 3", "data = load()", "from library import load"],
    variables=["data"],
)
F, G = "def f(): return helper()", "def g(): return f()"


def sliced(*cells):
    return slice_of(Program(LESSON, [Cell("code", text) for text in cells]))


def texts(reading):
    return [step.statement.text for step in reading.steps]


@pytest.mark.parametrize(
    ("needed", "idle"),
    [
        (["def helper(): return N", "N = 1", "N += 1"], ["M = 2", "print(f())"]),
        (["helper = [].copy", "helper.x = 1", "helper.update()"], ["print(helper)", "other.x = helper"]),
        (["from numpy import *"], ["import os", "def unused(): return f()"]),
    ],
)
def test_the_slice_holds_what_an_answer_depends_on(needed, idle):
    assert texts(sliced(*needed, *idle, F)) == [*needed, F]


def test_a_read_only_cell_is_there_even_if_it_was_deleted():
    assert texts(sliced("def f(): return LIMIT")) == ["LIMIT = 3", "def f(): return LIMIT"]


def test_only_a_value_gets_the_lessons_data():
    lesson = ["from library import load", "data = load()"]
    assert texts(sliced(*lesson, "def f(): return data")) == ["def f(): return data"]
    reading = sliced(*lesson, "best = max(data)")
    assert (texts(reading)[-2:], reading.lesson_variables) == (["data = load()", "best = max(data)"], ["data"])


def test_an_answers_code_has_only_its_last_version_and_the_files_that_it_imports():
    files = ["%%writefile notes.txt\nSample notes", "%%writefile mine.py\nhelper = min"]
    reading = sliced(*files, "from mine import helper", "def f(): return 0", F)
    assert [step.statement.text for step in reading.own_code("f")] == ["helper = min", F]


def test_a_plain_notebook_has_one_reading():
    reading = sliced("def helper(): pass", F, 'check("f")', "N = 1", G, 'check("g")')
    assert readings("f", reading) == readings("g", reading) == [reading]
    assert reading.reaches("g") == ["f"]


def test_a_later_change_puts_the_check_cell_first():
    first, *others = readings("f", sliced("helper = min", F, 'check("f")', "helper = max", "setting()"))
    assert texts(first) == ["helper = min", F]
    assert [texts(reading)[-1] for reading in others] == ["helper = max", "setting()"]


@pytest.mark.parametrize(
    ("cell", "kinds"),
    [
        ("def f():\n    return 1\nprint(f(", ["definition", "broken"]),
        ("def f():\n    return 1\n print(1)", ["definition", "broken"]),
        ("def f():\n    x = 1\n      y = 2\n    return x", ["broken"]),
        ('x = """\nwords\n"""\nfor for\nimport os', ["other", "broken", "import"]),
        ("%%time\nx = %time f()\n!ls", ["other", "other"]),
        ("%%bash\nls -l", []),
    ],
)
def test_a_syntax_error_spoils_only_its_own_statement(cell, kinds):
    assert [statement.kind for statement in statements(cell)] == kinds


def lesson_slice(setup="", read_only=(), given=(), answer="best = X[0]", cells=None):
    """The slice of a lesson with these statements, each in a cell of its own, without the set-up and the answer."""
    kinds, setup = {"f": "function", "best": "value"}, f"import random\nimport numpy as np\n{setup}"
    lesson = Lesson("drawn", kinds, setup=setup, read_only=list(read_only), given=[*read_only, *given])
    texts_of_cells = [setup, *(cells or [*given, *read_only]), answer]
    steps = slice_of(Program(lesson, [Cell("code", text) for text in texts_of_cells])).steps
    return [step.statement.text for step in steps if 0 < step.cell < len(texts_of_cells) - 1]


GENERATOR, SEED = "gen = np.random.default_rng(0)", "np.random.seed(0)"


@pytest.mark.parametrize(
    ("setup", "needed"),
    [
        (GENERATOR, ["y = gen.random(5)", "X = gen.random(5)"]),
        (GENERATOR, ["print(gen.random())", "X = gen.random(5)"]),
        (GENERATOR, ["X = np.arange(9)", "gen.shuffle(X)"]),
        (GENERATOR, ["def draw(): return gen.random(5)", "y = draw()", "X = draw()"]),
        (GENERATOR, ["source = Source(gen)", "y = source.draw()", "X = gen.random(5)"]),
        (GENERATOR, ["sample = f(gen)", "X = gen.random(5)"]),
        (GENERATOR, ["y = gen.random(5)", GENERATOR, "X = gen.random(5)"]),
        (SEED, ["y = np.random.rand(3)", "X = np.random.rand(5)"]),
        (SEED, ["y = make_blobs()", "X = make_blobs()"]),
        (SEED, ["y = np.random.rand(3)", SEED, "X = np.random.rand(5)"]),
        ("", ["random.seed(1)", "X = [1, 2, 3]", "random.shuffle(X)"]),
        ("", ["X = [1, 2, 3]", "last = X.pop()"]),
        ("", ["X = np.ones(3)", "def clean(a): a[0] = 0", "clean(X)"]),
        ("", ["X = np.ones((3, 2))", "row = X[0]", "row += 1"]),
    ],
)
def test_a_value_gets_each_draw_and_change_above_it(setup, needed):
    assert lesson_slice(setup, given=needed) == needed


@pytest.mark.parametrize("idle", ["print(X.mean())", "tree = f(X)", "other = slow(N)", "y = gen.random(3)"])
def test_a_value_does_without_what_cannot_change_it(idle):
    needed = ["N = 5", "X = gen.random(N)"]
    assert lesson_slice(GENERATOR, given=[*needed, idle]) == needed


@pytest.mark.parametrize("scratch", ["y = gen.random(3)", "gen.random(3)", "np.random.seed(1)"])
def test_a_scratch_draw_does_not_shift_the_lessons_data(scratch):
    needed = ["X = gen.random(5)"]
    assert lesson_slice(GENERATOR, given=needed, cells=[scratch, *needed]) == needed


def test_a_function_gets_the_draws_above_its_read_only_data_and_none_below():
    fixed, given = ["b = np.random.rand(3)", "X = np.random.rand(5)"], ["a = np.random.rand(2)", "c = slow(X)"]
    cells = [given[0], *fixed, given[1]]
    assert lesson_slice(SEED, fixed, given, "def f(): return X", cells) == cells[:3]
