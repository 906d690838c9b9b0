"""Two students with accounts of their own, through nbgrader's real exchange. Root is the instructor."""

import multiprocessing
import os
import pwd
import shutil
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import pytest
from nbgrader.apps import NbGraderApp

from leafmark.adapter import exchange  # noqa: F401  Loaded now: this Python may lie where only root can read.
from leafmark.course.course import open_course

from .kit import ROOT, TWO_CLASSES, as_bytes, grade_all, notebook, put, run

STUDENTS = ["nobody", "daemon"]  # Accounts that a machine has already.
pytestmark = pytest.mark.skipif(
    os.geteuid() != 0 or not set(STUDENTS) <= {account.pw_name for account in pwd.getpwall()},
    reason="Only root can change accounts",
)


@pytest.fixture
def server():
    """Unlike pytest's own folders, one that every account can pass through."""
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        os.chmod(folder, 0o755)
        yield Path(folder)


def log_in(home):
    account = pwd.getpwnam(home.name)
    os.setgroups([])
    os.setgid(account.pw_gid)
    os.setuid(account.pw_uid)
    os.umask(0o022)
    os.environ.clear()
    os.environ.update(HOME=str(home), USER=home.name)
    os.chdir(home)


def as_student(home, action, *arguments):
    with ProcessPoolExecutor(1, multiprocessing.get_context("fork"), log_in, (home,)) as process:
        return process.submit(action, *arguments).result()


def nbgrader(line):
    NbGraderApp.launch_instance(line.split())


def reachable(top):
    """Every file under `top` that this account can find and read."""
    found = (Path(folder, name) for folder, _, names in os.walk(top) for name in names)
    return {path for path in found if os.access(path, os.R_OK)}


def readable(paths):
    return {path for path in paths if os.access(path, os.R_OK)}


def test_each_gets_their_own_feedback_and_nothing_of_anyone_elses(course, server):
    course = Path(shutil.move(course, server / "course"))
    settings = (ROOT / "docs/student_config.py").read_text().replace("/srv/ml101", str(course))
    homes = [server / student for student in STUDENTS]
    works = [
        notebook(reflection="The first one."),
        notebook("trees", TWO_CLASSES, reflection="The second one."),
    ]

    run(course, "nbgrader release_assignment trees")
    for home, work in zip(homes, works):
        put(home / ".jupyter/nbgrader_config.py", settings.replace("ml101", open_course(course).id))
        for path in (home, *home.rglob("*")):
            shutil.chown(path, home.name)
        home.chmod(0o700)
        as_student(home, nbgrader, "fetch_assignment trees")
        fetched = home / "trees/trees.ipynb"
        assert fetched.read_bytes() == (course / "release/trees/trees.ipynb").read_bytes()
        as_student(home, fetched.write_bytes, as_bytes(work))
        as_student(home, nbgrader, "submit trees")
    run(course, "nbgrader collect trees")
    assert "2 graded" in grade_all(course)
    run(course, "nbgrader release_feedback trees")

    [outbound] = course.glob("exchange/*/outbound")
    handed_out = reachable(outbound)
    private = {path for path in reachable(course) if not path.is_relative_to(course / "exchange")}
    assert {course / "source/trees/trees.ipynb", course / ".leafmark-seed", course / "gradebook.db"} <= private
    for home, words, is_right in zip(homes, ("The first one", "The second one"), (True, False)):
        as_student(home, nbgrader, "fetch_feedback trees")
        [page] = (path.read_text() for path in home.glob("trees/feedback/*/trees.html"))
        assert f"feedback for {home.name}" in page and words in page and "Not final" not in page
        assert ("passed every check" in page) == is_right

        assert as_student(home, readable, private) == set()  # Even by name.
        # nbgrader guards hand-ins and feedback by names that nobody can guess, in folders that nobody can list.
        assert as_student(home, reachable, course / "exchange") | as_student(home, reachable, outbound) == handed_out
        for folder in ("inbound", "feedback"):
            with pytest.raises(PermissionError):
                as_student(home, os.listdir, outbound.with_name(folder))
