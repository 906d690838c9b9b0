"""What the tests and the benchmark share: running commands, and making submissions."""

import csv
import io
import json
import os
import subprocess
import sys
import zipfile
from functools import cache
from pathlib import Path

from leafmark.course.assignment import answer_cells
from leafmark.course.course import open_course
from leafmark.course.filling import filled_in
from leafmark.gradebook.book import open_book
from leafmark.grading import grade
from leafmark.scoring.result import read_result

ROOT = Path(__file__).parents[1]
ANSWERS = ROOT / "tests" / "answers"
NAMES = ["neighbours", "descent", "logistic", "kmeans", "trees", "forest", "boosting"]
# Full marks for the code of a lesson, and for two functions of trees.
TREES_CODE, KMEANS_CODE, FOREST_CODE = 40, 20, 20
GINI_POINTS = WALK_POINTS = 4
TWO_CLASSES = (ROOT / "autograder/checks/trees/mistakes/gini--two_classes.py").read_text()
WRITTEN = "A sample answer: deep questions fit accidents."

# So that the grader's workers find the tests' own tasks.
os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [os.environ.get("PYTHONPATH"), str(ROOT)]))


def command(line, *more):
    """As from an environment that is not activated."""
    program, *words = line.split()
    return [str(Path(sys.executable).with_name(program)), *words, *map(str, more)]


def as_executable(words, folder, environment):
    return subprocess.run(words, cwd=folder, env=environment, capture_output=True, text=True)


# How to start a program, if not as its executable. The tests fill this in; the benchmark times the real thing.
STARTERS = {}


def run(folder, line, *more, status=0, **environment):
    """Run a command in `folder`, see that it ends with `status`, and give all that it printed."""
    start = STARTERS.get(line.split()[0], as_executable)
    done = start(command(line, *more), folder, os.environ | environment)
    assert done.returncode == status, done.stdout + done.stderr
    assert "Traceback" not in done.stderr or not line.startswith("leafmark"), done.stderr
    return done.stdout + done.stderr


@cache
def assignment(name):
    return open_course(ROOT).assignment(name)


def base_cells(name):
    return answer_cells(assignment(name).lesson, (ANSWERS / "sample" / name / "base.py").read_text())


def notebook(name="trees", *answers, blank=False, **cells):
    """A released notebook with the plain right answers, then `answers` and `cells` laid over them."""
    laid = {} if blank else base_cells(name) | {"reflection": WRITTEN}
    for answer in answers:
        laid |= answer_cells(assignment(name).lesson, answer)
    return filled_in(ROOT / "release" / name / f"{name}.ipynb", laid | cells)


def cell_of(found, grade_id):
    return next(cell for cell in found["cells"] if cell["metadata"].get("nbgrader", {}).get("grade_id") == grade_id)


def code_cell(text):
    return {"cell_type": "code", "source": text, "metadata": {}, "outputs": [], "execution_count": None}


def as_bytes(content):
    if isinstance(content, dict):
        content = json.dumps(content, ensure_ascii=False)
    return content.encode() if isinstance(content, str) else content


def put(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(as_bytes(content))
    return path


def zip_of(files):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, as_bytes(content))
    return packed.getvalue()


def configure(folder, *lines):
    with (folder / "nbgrader_config.py").open("a") as config:
        config.write("\n".join(lines) + "\n")


def grade_all(folder, name="trees"):
    """What `leafmark grade` says, without the wait for nbgrader to load in a new process."""
    course = open_course(folder)
    return "\n".join(grade(course, course.assignment(name), course.students("submitted", name)).lines())


def result_of(folder, student, name="trees"):
    return read_result(folder / "autograded" / student / name)


def book_of(folder, name="trees"):
    course = open_course(folder)
    return open_book(course, course.assignment(name))


def gradebook_of(folder):
    """nbgrader's own, as formgrader opens it."""
    from nbgrader.api import Gradebook  # Slow to load, and most users of this module do without.

    return Gradebook(f"sqlite:///{folder}/gradebook.db", open_course(folder).id)


def exported(folder):
    run(folder, "nbgrader export --assignment trees")
    with (folder / "grades.csv").open(newline="") as file:
        return {row["student_id"]: row for row in csv.DictReader(file)}


def submit(folder, student, content, name="trees"):
    return put(folder / "submitted" / student / name / f"{name}.ipynb", content)


def scores(folder, *files):
    return [json.loads(line) for line in run(folder, "leafmark score --json", *files).splitlines()]
