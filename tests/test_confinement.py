"""Guards, aimed only at files and loopback listeners that these tests made."""

import os
import socket
from contextlib import closing

import psutil
import pytest

from leafmark.course.settings import Settings
from leafmark.sandbox import fork, watching
from leafmark.sandbox.process import Warm
from leafmark.sandbox.proof import prove_confinement
from leafmark.selfcheck.program.cells import Cell
from leafmark.selfcheck.program.lesson import Lesson
from leafmark.selfcheck.program.program import Program
from leafmark.selfcheck.program.readings import slice_of
from leafmark.selfcheck.remote.failure import Failure
from leafmark.selfcheck.remote.runner import Runner

from .kit import TREES_CODE, TWO_CLASSES, configure, notebook, put, run, scores, submit
from .old_kernel import WITHOUT_LANDLOCK

PROBE = """
from leafmark.course.settings import Settings
from leafmark.sandbox.proof import prove_confinement
from leafmark.sandbox.process import Warm
prove_confinement(Warm(Settings(unconfined=True)))
"""


def test_student_code_reaches_nothing(course, monkeypatch):
    monkeypatch.setenv("COURSE_SECRET", "sample secret")
    other = submit(course, "other", notebook())
    with socket.create_server(("127.0.0.1", 0)) as tcp, socket.socket(type=socket.SOCK_DGRAM) as udp:
        udp.bind(("127.0.0.1", 0))
        private = [
            "source/trees/trees.ipynb",
            "solutions/trees.py",
            "autograder/checks/trees/oracle.py",
            ".leafmark-seed",
        ]
        tries = [f"open({str(course / name)!r}).read()" for name in [*private, other]] + [
            f"os.listdir({str(course)!r})",
            f"open({str(course / 'gradebook.db')!r}, 'ab')",
            f"os.truncate({str(other)!r}, 0)",
            f"os.chmod({str(other)!r}, 0)",
            f"os.unlink({str(other)!r})",
            "os.environ['COURSE_SECRET']",
            "open(f'/proc/{os.getppid()}/environ').read()",
            "open(sys.modules['leafmark'].__file__).read()",
            f"socket.create_connection({tcp.getsockname()!r})",
            f"socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', {udp.getsockname()!r})",
            "os.kill(os.getppid(), 0)",
        ]
        walk = f"""import os, socket, sys
def walk(node, row):
    worked = []
    for number, action in enumerate([{", ".join(f"lambda: {text}" for text in tries)}, lambda: open("own", "w")]):
        try:
            action()
            worked.append(number)
        except (OSError, KeyError):
            pass
    raise ValueError(worked)"""
        [line] = scores(course, put(course / "try.ipynb", notebook(walk=walk)))
    assert f"ValueError: [{len(tries)}]" in line["exercises"]["walk"]["message"]  # Only its own scratch file.


def test_the_code_of_a_stand_in_is_out_of_reach(course):
    search = """import gc
def best_split(X, y):
    gini(y)
    found = [each for each in gc.get_objects() if "counts" in getattr(getattr(each, "__code__", 0), "co_varnames", ())]
    raise ValueError([each.__name__ for each in found if each.__name__ == "gini"], hasattr(gini, "__code__"))"""
    made = notebook("trees", TWO_CLASSES.replace("counts", "parts"), best_split=search)
    [line] = scores(course, put(course / "try.ipynb", made))
    assert "ValueError: ([], False)" in line["exercises"]["best_split"]["message"]
    assert "a right gini in place of yours" in line["exercises"]["best_split"]["message"]


def test_a_stand_in_cannot_be_copied_into_the_feedback(course):
    grab = "def best_split(X, y):\n    raise ValueError(gini.__code__.co_varnames, gini.__doc__)"
    give = "def information_gain(y, left, impurity):\n    return gini.__code__.co_varnames"
    made = notebook("trees", TWO_CLASSES.replace("shares", "parts"), best_split=grab, information_gain=give)
    [line] = scores(course, put(course / "try.ipynb", made))
    assert line["exercises"]["best_split"]["outcome"] == "wrong"
    assert "counts" not in line["exercises"]["best_split"]["message"] + line["exercises"]["information_gain"]["message"]


def test_without_landlock_grading_stops_and_unconfined_keeps_the_filter(course):
    put(course / "a.ipynb", notebook())
    score = WITHOUT_LANDLOCK + "from leafmark.cli import main; main()"
    assert "--unconfined" in run(course, "python -c", score, "score", "a.ipynb", status=1)
    assert "could still read a file, write a file. " in run(course, "python -c", WITHOUT_LANDLOCK + PROBE, status=1)


def test_unconfined_keeps_every_layer_that_the_machine_has():
    warm = Warm(Settings(unconfined=True))
    assert prove_confinement(warm) is None
    warm.close()


def test_unconfined_gives_the_same_marks(course):
    assert scores(course, "--unconfined", put(course / "a.ipynb", notebook()))[0]["score"] == TREES_CODE


@pytest.mark.skipif(os.geteuid() != 0, reason="Only root can change accounts")
def test_confinement_holds_for_an_account_without_rights():
    warm = Warm(Settings(run_as="nobody"))
    assert prove_confinement(warm) is None
    warm.close()


def test_limits_can_be_configured_and_are_checked(course):
    configure(course, "c.Leafmark.file_mb = 0.01")
    assert "size limit of 0.01 MB" in scores(course, put(course / "trees.ipynb", notebook()))[0]["notes"][0]
    configure(course, "c.Leafmark.call_seconds = 'two'")
    assert "must be a positive number" in run(course, "leafmark score trees.ipynb", status=1)


def test_sleep_is_told_by_cpu_time_where_every_process_is_running(monkeypatch):
    monkeypatch.setattr(watching, "STATUS_SHOWS_SLEEP", False)
    monkeypatch.setattr(psutil.Process, "status", lambda _: psutil.STATUS_RUNNING)
    code = """
import threading, time

def answer(waits):
    while waits:
        threading.Event().wait(1000)
    end = time.process_time() + 1
    while time.process_time() < end:
        pass
    return "done"
"""
    program = Program(Lesson("sample", {"answer": "function"}), [Cell("code", code)])
    with (
        closing(Warm(Settings(idle_seconds=0.2))) as warm,
        closing(Runner(slice_of(program), fork.Fork(warm))) as runner,
    ):
        assert runner.handle("answer")(False) == "done"
        with pytest.raises(Failure, match="slept"):
            runner.handle("answer")(True)
