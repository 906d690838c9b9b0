"""nbgrader's own behaviour in a Leafmark course. Guards aim only at files and listeners that these tests made."""

import json
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing

import nbformat
from nbformat.v4 import new_code_cell, new_notebook

from leafmark.course.course import open_course
from leafmark.gradebook.registering import register
from leafmark.sandbox.fenced import Fence, fenced

from .kit import cell_of, configure, notebook, put, run, submit, zip_of
from .old_kernel import WITHOUT_LANDLOCK

UNPLUGGED = """
from nbgrader.apps import NbGraderAPI
from traitlets.config import Config
print(NbGraderAPI(config=Config()).autograde("trees", "a")["log"])
with_kernel = NbGraderAPI(config=Config({"Execute": {"kernel_name": "python3"}}))
assert with_kernel.autograde("trees", "b")["success"]
print("scores", [with_kernel.get_submission("trees", student)["score"] for student in "ab"])
"""
TRIES = """
import json, os, socket, subprocess, tempfile
worked = []
for text in {tries!r}:
    try:
        eval(text)
        worked.append(text)
    except (OSError, subprocess.CalledProcessError):
        pass
print(json.dumps(worked))
"""


def test_without_leafmark_autograding_awards_nothing_and_says_why(course):
    with closing(sqlite3.connect(course / "gradebook.db")) as database, database:  # As an earlier release left it.
        database.execute("UPDATE notebook SET kernelspec = '{}'")
        database.execute("UPDATE source_cell SET source = 'pass'")
    register(opened := open_course(course), opened.assignment("trees"))
    made = notebook(blank=True, setup="", check_gini="pass")
    made["cells"] = [cell_of(made, "check_gini")]
    for student in "ab":
        submit(course, student, made)
    said = run(course, "python -c", UNPLUGGED)
    assert "Leafmark is not plugged in" in said and "scores [0.0, 0.0]" in said
    [cell] = nbformat.read(course / "autograded/b/trees/trees.ipynb", 4).cells
    assert "Leafmark is not plugged in" in cell.outputs[0].evalue


def ordinary(course, code):
    made = new_notebook(cells=[new_code_cell(code)], metadata={"kernelspec": {"name": "python3", "display_name": "P"}})
    put(course / "source/plain/plain.ipynb", made)
    submit(course, "a", made, "plain")
    run(course, "nbgrader generate_assignment plain")


def test_an_ordinary_kernel_reaches_all_but_the_secrets(course):
    other = submit(course, "other", notebook())
    made = {"grades.csv": "assignment,duedate", "lms.zip": zip_of({"a.ipynb": ""}), ".git/HEAD": "", "exchange/a": ""}
    for name, content in (made | {"data/rows.csv": "1", "rows.csv": "1", "source/plain/rows.csv": "1"}).items():
        put(course / name, content)
    (course / "shortcut").symlink_to("solutions")
    secrets = "solutions/trees.py shortcut/trees.py source/trees/trees.ipynb autograder/checks/trees/oracle.py"
    mode = (course / "solutions").stat().st_mode
    with socket.create_server(("127.0.0.1", 0)) as listener:
        allowed = [
            *(f"open('../../../{name}')" for name in ("data/rows.csv", "rows.csv", "source/plain/rows.csv")),
            "open('own', 'w'), os.listdir(), tempfile.mkdtemp(), __import__('sklearn')",
            "subprocess.run(['cat', 'rows.csv'], check=True, capture_output=True)",
            f"socket.create_connection({listener.getsockname()!r})",
            "os.chmod('../../../solutions', 0o777)",  # It is undone afterwards.
        ]
        refused = [
            *(f"open('../../../{name}')" for name in [*secrets.split(), *made, ".leafmark-seed", "gradebook.db"]),
            f"open({str(other)!r})",
            "os.listdir('../../../exchange')",
            "open('../../../nbgrader_config.py', 'a')",
            "os.symlink('../../../solutions/trees.py', 'link.html')",
            "os.link('../../../solutions/trees.py', 'copy')",
            "subprocess.run(['cat', '../../../solutions/trees.py'], check=True, capture_output=True)",
            "open(f'/proc/{os.getppid()}/environ').read()",
            "open(f'/proc/{os.getppid()}/cwd/solutions/trees.py')",
        ]
        ordinary(course, TRIES.format(tries=allowed + refused))
        run(course, "nbgrader autograde plain")
    [cell] = nbformat.read(course / "autograded/a/plain/plain.ipynb", 4).cells
    assert json.loads(cell.outputs[0].text) == allowed
    assert (course / "solutions").stat().st_mode == mode


def test_an_ordinary_assignment_is_not_run_unconfined_unless_asked(course):
    ordinary(course, "1")
    autograde = WITHOUT_LANDLOCK + "from nbgrader.apps.nbgraderapp import main; main()"
    assert "c.Leafmark.unconfined" in run(course, "python -c", autograde, "autograde", "plain", status=1)
    assert not (course / "autograded/a").exists()
    configure(course, "c.Leafmark.unconfined = True")
    run(course, "python -c", autograde, "autograde", "plain")
    assert (course / "autograded/a/plain/plain.ipynb").exists()


def test_packages_beside_the_installed_answers_can_be_imported(tmp_path):
    put(tmp_path / "sample.py", "print('imported')")
    answers = put(tmp_path / "leafmark/starter/answers.py", "")
    with fenced(Fence(hidden=[answers.parent], listable=[tmp_path])) as prefix:
        command = [*prefix, sys.executable, "-Bc", f"import sample; open({str(answers)!r})"]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.stdout == "imported\n" and "PermissionError" in done.stderr


def test_generate_solution_gives_a_private_folder_that_works(course):
    run(course, "nbgrader generate_solution kmeans")
    assert (course / "solution").stat().st_mode & 0o077 == 0
    text = (course / "solution/kmeans/kmeans.ipynb").read_text()
    assert '"output_type": "error"' not in text and "image/png" in text and "BEGIN SOLUTION" not in text
    assert (course / "solution/kmeans/selfcheck/lesson.json").exists()
