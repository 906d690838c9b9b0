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
