"""Leafmark beside stock nbgrader, from submitted/ to gradebook and feedback. docs/performance.md has the method."""

import argparse
import math
import os
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from leafmark import SELDOM

from ..kit import NAMES, run, submit
from .classes import sample_class
from .entries import entries
from .features import features
from .growth import growth
from .stock import stock_course

AS_LEAFMARK_IMPORTS_IT = f"""
import gc, sys
gc.set_threshold({SELDOM})
sys.modules["rfc3987_syntax"] = None
import nbgrader.api
gc.freeze()
"""


def seconds(*steps):
    started = time.perf_counter()
    with ThreadPoolExecutor() as threads:
        list(threads.map(lambda step: step(), steps))
    return time.perf_counter() - started


def stock_run(folder, name):
    def grade():
        try:
            run(folder, "nbgrader autograde", name)
        except AssertionError:  # Now and then a kernel finds its port taken. This run does only that submission.
            print(f"nbgrader lost a kernel in {name}, and its time includes a second start.")
            run(folder, "nbgrader autograde", name)
        run(folder, "nbgrader generate_feedback", name)

    return grade


def compare(scratch, names, size, stock_size):
    importing = import_seconds(scratch, "import nbgrader.api")
    lighter = import_seconds(scratch, AS_LEAFMARK_IMPORTS_IT)
    print(f"{size} submissions; stock nbgrader is scaled up from {stock_size}.")
    print(f"Left out: importing nbgrader, {importing:.1f} s a command; {lighter:.1f} s in Leafmark.")
    print("assignment   Leafmark     stock  at its best   × stock   × best")
    run(scratch, "leafmark init", ours := scratch / "leafmark")
    for name in names:
        students = list(sample_class(name, size))
        for student, made in students:
            submit(ours, student, made, name)
        halves = [stock_course(scratch / f"{name}-{half}", name, students[half::2], demos=False) for half in (0, 1)]
        leafmark = seconds(partial(run, ours, "leafmark grade", name)) - lighter
        best = seconds(*(stock_run(half, name) for half in halves)) - 2 * importing
        assert pages(name, ours) == pages(name, *halves) == size
        plain = math.nan
        if stock_size:
            stock = stock_course(scratch / f"{name}-stock", name, students[:stock_size], demos=True)
            plain = (seconds(stock_run(stock, name)) - 2 * importing) * size / stock_size
            assert pages(name, stock) == stock_size
        times = f"{leafmark:9.1f} s{plain:8.1f} s{best:11.1f} s"
        print(f"{name:10}{times}{plain / leafmark:10.1f}{best / leafmark:9.1f}", flush=True)


def import_seconds(scratch, code):
    return min(seconds(partial(run, scratch, "python -c", code)) for _ in range(3))


def pages(name, *courses):
    return sum(len(list(course.glob(f"feedback/*/{name}/*.html"))) for course in courses)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", default="compare", choices=["compare", "growth", "entries", "features"])
    parser.add_argument("--size", type=int, default=75)
    parser.add_argument("--assignment", action="append", choices=NAMES)
    parser.add_argument(
        "--stock-size", type=int, default=6, help="How many of them the slowest side takes; 0 for none."
    )
    options = parser.parse_args()
    one_lesson = options.assignment[0] if options.assignment else "trees"
    # Stock nbgrader finds alembic and its kernel on PATH.
    os.environ["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    with tempfile.TemporaryDirectory() as scratch:
        if options.part == "compare":
            compare(Path(scratch), options.assignment or NAMES, options.size, min(options.stock_size, options.size))
        elif options.part == "features":
            features(Path(scratch), options.assignment or NAMES)
        elif options.part == "growth":
            growth(Path(scratch), one_lesson, options.size)
        else:
            entries(Path(scratch), one_lesson)


main()
