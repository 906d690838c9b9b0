"""Whatever the bytes, the readers answer calmly; whatever the damage, the work is found."""

import json
from contextlib import suppress

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays

from leafmark.course.settings import Settings
from leafmark.selfcheck.judge.wording import show
from leafmark.selfcheck.remote.host import Bounds
from leafmark.selfcheck.remote.plain import Codec
from leafmark.selfcheck.remote.reply import STOPS, read_reply
from leafmark.submissions.files import Unreadable
from leafmark.submissions.submission import read_submission

from .kit import WRITTEN, assignment, code_cell, notebook, put

KEYS = (
    "cells source cell_type metadata nbgrader grade_id outputs value array kind shape tuple dict object stopped where"
)
WORDS = st.sampled_from([*KEYS.split(), "code", "gini", "def gini(y): pass", "f", "AAAAAAAAAAA=", "\ud800"])
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8) | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=4),
    max_leaves=12,
)
PLAIN = st.recursive(
    st.none() | st.integers(-(2**62), 2**62) | st.floats(allow_nan=False) | arrays(np.int64, array_shapes(max_side=3)),
    lambda inner: st.lists(inner, max_size=3) | st.tuples(inner, inner),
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


@given(st.binary() | JSON.map(json.dumps) | JSON.map(lambda value: json.dumps({"value": value})), st.booleans())
def test_any_message_is_a_reply_that_can_be_shown(message, veil):
    reply = read_reply(message, Bounds(), veil)
    assert reply.stopped in ("", *STOPS)
    assert len(show(reply.value).encode()) < 10_000


@given(PLAIN)
def test_plain_data_crosses_unchanged(value):
    message = json.dumps({"value": Codec(1000, 100).encode(value)}).encode()
    assert repr(read_reply(message, Bounds()).value) == repr(value)


@given(st.text(min_size=1).map(lambda text: f"secret{text}"))
def test_no_text_crosses_the_veil(text):
    message = json.dumps({"value": [text, {"object": text}, {"dict": [[text, text]]}], "type": text, "text": text})
    reply = read_reply(message.encode(), Bounds(), veil=True)
    assert "secret" not in show(reply.value) + reply.error_type + reply.error_text
