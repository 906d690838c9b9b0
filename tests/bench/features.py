"""The self-check on wrong answers, and calls across the boundary."""

import json
import shutil
import time
from contextlib import closing
from statistics import median

import nbformat
import numpy as np
import pandas as pd

from leafmark.build.solutions import run_notebook
from leafmark.course.settings import Settings
from leafmark.sandbox.fork import Fork
from leafmark.sandbox.process import Contents, Warm
from leafmark.scoring.samples import read_samples
from leafmark.selfcheck.program.cells import Cell
from leafmark.selfcheck.program.lesson import Lesson
from leafmark.selfcheck.program.program import Program
from leafmark.selfcheck.program.readings import slice_of
from leafmark.selfcheck.remote.runner import Runner

from ..kit import ANSWERS, ROOT, assignment, base_cells
from .classes import HANGS

TIMED_CHECK = """started = time.perf_counter()
with capture_output():
    check({answer!r})
times.append(time.perf_counter() - started)"""
ANSWERS_TO_CALL = """
class Scaler:
    def scale(self, rows):
        return rows * 2

def with_total(table):
    return table.assign(total=table["width"] + table["height"])
"""


def features(scratch, names):
    for name in names:
        times = self_checks(scratch, name)
        print(f"self-check, {name:11}median {median(times.values()):.2f} s,", end=" ")
        print(f"worst {max(times.values()):.2f} s of {len(times)}", flush=True)
        for label, seconds in times.items():
            if seconds > 1:
                print(f"    {seconds:.2f} s  {label}")
    calls()


def self_checks(scratch, name):
    """The seconds that `check` takes in a kernel, for each of the lesson's wrong samples that does not hang."""
    right = base_cells(name)
    cells = [assignment(name).lesson.setup, "import time\nfrom IPython.utils.capture import capture_output\ntimes = []"]
    cells += right.values()
    samples = {
        f"{folder.parts[-3]}/{sample.label}": sample  # Two sets may have samples of one name.
        for folder in sorted(ANSWERS.glob(f"*/{name}/wrong"))
        for sample in read_samples(folder, assignment(name))
        if not HANGS.search(sample.label)
    }
    for sample in samples.values():
        cells += [sample.source, TIMED_CHECK.format(answer=sample.answer), right[sample.answer]]
    made = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(text) for text in [*cells, "print(times)"]])
    run_notebook(made, shutil.copytree(ROOT / "release" / name, scratch / name))
    return dict(zip(samples, json.loads(made.cells[-1].outputs[-1].text), strict=True))


def calls():
    lesson = Lesson("calls", {"Scaler": "class", "with_total": "function"}, allowed=["pandas"])
    reading = slice_of(Program(lesson, [Cell("code", ANSWERS_TO_CALL)]))
    with closing(Warm(Settings(), Contents(lesson.allowed))) as warm, closing(Runner(reading, Fork(warm))) as runner:
        scaler, with_total = runner.handle("Scaler")(), runner.handle("with_total")
        for rows in (10, 100_000):
            numbers = np.random.default_rng(0).normal(size=(rows, 2))
            table = pd.DataFrame(numbers, columns=["width", "height"]).assign(kind="fern")
            runner.new_turn()
            print(f"a method on a handle, {rows:7} rows{milliseconds(scaler.scale, numbers):8.2f} ms")
            print(f"a DataFrame, {rows:16} rows{milliseconds(with_total, table):8.2f} ms")


def milliseconds(function, argument):
    """The median of nine calls."""
    times = []
    for _ in range(9):
        started = time.perf_counter()
        function(argument)
        times.append(1000 * (time.perf_counter() - started))
    return median(times)
