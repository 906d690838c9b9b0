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

from ..kit import NAMES, run, submit
from .classes import sample_class
from .entries import entries
from .features import features
from .growth import growth
from .stock import stock_course


def seconds(*steps):
    started = time.perf_counter()
    with ThreadPoolExecutor() as threads:
        list(threads.map(lambda step: step(), steps))
    return time.perf_counter() - started


def stock_run(folder, name):
    return lambda: (run(folder, "nbgrader autograde", name), run(folder, "nbgrader generate_feedback", name))


def compare(scratch, names, size, with_stock):
    importing, lighter = (
        min(seconds(partial(run, scratch, "python -c", f"{first}import nbgrader.api")) for _ in range(3))
        for first in ("", "import sys; sys.modules['rfc3987_syntax'] = None; ")
    )
    print(
        f"{size} submissions. Left out: importing nbgrader, {importing:.1f} s a command; {lighter:.1f} s in Leafmark."
    )
    print("assignment   Leafmark     stock  at its best   × stock   × best")
    for name in names:
        students = list(sample_class(name, size))
        run(scratch, "leafmark init", ours := scratch / name)
        for student, made in students:
            submit(ours, student, made, name)
        halves = [stock_course(scratch / f"{name}-{half}", name, students[half::2], demos=False) for half in (0, 1)]
        leafmark = seconds(partial(run, ours, "leafmark grade", name)) - lighter
        best = seconds(*(stock_run(half, name) for half in halves)) - 2 * importing
        plain, courses = math.nan, [[ours], halves]
        if with_stock:
            courses.append([stock := stock_course(scratch / f"{name}-stock", name, students, demos=True)])
            plain = seconds(stock_run(stock, name)) - 2 * importing
        for folders in courses:
            assert sum(len(list(folder.glob("feedback/*/*/*.html"))) for folder in folders) == size
        times = f"{leafmark:9.1f} s{plain:8.1f} s{best:11.1f} s"
        print(f"{name:10}{times}{plain / leafmark:10.1f}{best / leafmark:9.1f}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", default="compare", choices=["compare", "growth", "entries", "features"])
    parser.add_argument("--size", type=int, default=75)
    parser.add_argument("--assignment", action="append", choices=NAMES)
    parser.add_argument("--skip-stock", action="store_true", help="Leave out the slowest side.")
    options = parser.parse_args()
    # Stock nbgrader finds alembic and its kernel on PATH.
    os.environ["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    with tempfile.TemporaryDirectory() as scratch:
        if options.part == "compare":
            compare(Path(scratch), options.assignment or NAMES, options.size, not options.skip_stock)
        elif options.part == "features":
            features(Path(scratch), options.assignment or NAMES)
        else:
            measure = growth if options.part == "growth" else entries
            measure(Path(scratch), options.assignment[0] if options.assignment else "trees")


main()
