"""Every other way in, each the best of two runs."""

import shutil
import time
from pathlib import Path
from tempfile import mkdtemp

import nbformat

from leafmark.build.solutions import run_notebook

from ..kit import as_bytes, code_cell, notebook, put, run, submit
from .classes import sample_class
from .stock import stock_course


def bare_course(scratch):
    return put(Path(mkdtemp(dir=scratch), "nbgrader_config.py"), 'c.CourseDirectory.course_id = "bare"\n').parent


def entries(scratch, name):
    def timed(title, step):
        times = []
        for _ in range(2):
            started = time.perf_counter()
            step()
            times.append(time.perf_counter() - started)
        print(f"{title:48}{min(times):6.2f} s", flush=True)

    run(scratch, "leafmark init", course := scratch / "course")
    students = list(sample_class(name, 75))
    files = [submit(course, student, made, name) for student, made in students]
    stock = stock_course(scratch / "stock", name, students[1:2], demos=True)
    large = notebook(name)
    large["cells"] += [code_cell(f"x{n} = {n}") | {"outputs": [{"text": "x" * 20_000}]} for n in range(2000)]
    folder = shutil.copytree(course / "release" / name, scratch / "student")
    put(folder / f"{name}.ipynb", worked := notebook(name))

    timed("leafmark --help", lambda: run(course, "leafmark --help"))
    timed("score, one wrong notebook", lambda: run(course, "leafmark score", files[1]))
    timed("stock nbgrader autograde, the same one", lambda: run(stock, "nbgrader autograde --force", name))
    timed("score, 40 MB and 2,000 cells", lambda: run(course, "leafmark score", put(scratch / "large.ipynb", large)))
    timed("score, 75", lambda: run(course, "leafmark score", *files))
    timed("nbgrader autograde with Leafmark's engine, 75", lambda: run(course, "nbgrader autograde --force", name))
    timed("grade with nothing to do, 75", lambda: run(course, "leafmark grade", name))
    timed("init, all seven", lambda: run(scratch, "leafmark init", mkdtemp(dir=scratch)))
    timed("add, one lesson", lambda: run(bare_course(scratch), "leafmark add", name))
    timed("build, one lesson", lambda: run(course, "leafmark build", name))
    timed("audit, one lesson", lambda: run(course, "leafmark audit", name))
    timed("pytest in a released folder", lambda: run(folder, "pytest"))
    timed("Run All on a worked notebook", lambda: run_notebook(nbformat.reads(as_bytes(worked), 4), folder))
