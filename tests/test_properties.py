"""Whatever the bytes, the readers answer calmly; whatever the damage, the work is found."""

import json
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays, from_dtype, scalar_dtypes

from leafmark.course.settings import Settings
from leafmark.selfcheck.judge.wording import show
from leafmark.selfcheck.program.lesson import Limits
from leafmark.selfcheck.remote.lending import CheckEnd
from leafmark.selfcheck.remote.plain import Codec
from leafmark.selfcheck.remote.reply import STOPS, read_reply
from leafmark.submissions.files import Unreadable
from leafmark.submissions.submission import read_submission

from .kit import WRITTEN, assignment, code_cell, notebook, put

KEYS = """cells source cell_type metadata nbgrader grade_id outputs value array dtype shape collection items mapping keys
    values handle name can yours pandas frame range int stopped where"""
WORDS = st.sampled_from([*KEYS.split(), "code", "gini", "def gini(y): pass", "f", "AAAAAAAAAAA=", "\ud800"])
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8) | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=4),
    max_leaves=12,
)
SINGLE = st.none() | st.integers() | st.floats() | st.complex_numbers() | st.text() | st.binary() | st.fractions()
NUMPY = scalar_dtypes().flatmap(lambda dtype: arrays(dtype, array_shapes(min_dims=0, max_side=3)) | from_dtype(dtype))
PLAIN = st.recursive(
    SINGLE | NUMPY | st.frozensets(st.integers(0, 7)),
    lambda inner: st.lists(inner, max_size=3) | st.tuples(inner, inner) | st.dictionaries(st.integers(), inner),
    max_leaves=8,
)


def read(folder, content):
    return read_submission(put(folder / "trees.ipynb", content), assignment("trees"), Settings())


@given(st.binary() | JSON.map(json.dumps) | st.lists(JSON).map(lambda cells: json.dumps({"cells": cells})))
def test_any_file_is_read_or_refused(tmp_path_factory, content):
    with suppress(Unreadable):
        assert not read(tmp_path_factory.getbasetemp(), content).program.started("gini")


@settings(max_examples=40)
@given(st.randoms(use_true_random=False), st.lists(st.text(), max_size=3))
def test_damage_never_loses_work(tmp_path_factory, chance, junk):
    made = notebook()
    cells = made["cells"]
    for cell in chance.sample(cells, 5):
        cells.insert(cells.index(cell), dict(cell))
    for cell in chance.sample(cells, chance.choice([5, len(cells)])):
        cell["metadata"] = {}
    for text in junk:
        cells.insert(chance.randrange(len(cells)), code_cell(text))
    found = read(tmp_path_factory.getbasetemp(), json.dumps(made))
    assert all(map(found.program.started, assignment("trees").lesson.answers))
    assert found.written == {"reflection": WRITTEN}


@given(st.binary() | JSON.map(json.dumps) | JSON.map(lambda value: json.dumps({"value": value})))
def test_any_message_is_a_reply_that_can_be_shown(message):
    reply = read_reply(message, CheckEnd(print, Limits(), is_trusted=False))
    assert reply.stopped in ("", *STOPS)
    assert len(show(reply.value).encode()) < 10_000


@given(PLAIN)
def test_plain_data_crosses_unchanged(value):
    end = CheckEnd(print, Limits(), is_trusted=False)
    message = json.dumps({"value": Codec(end).encode(value)}).encode()
    assert repr(read_reply(message, end).value) == repr(value)
