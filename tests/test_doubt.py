"""Where Leafmark cannot tell, a person is asked. A faulty check and a troubled machine neither give nor take marks."""

import json
import shutil
import subprocess
import time
from contextlib import suppress

import nbformat
import psutil
import pytest

from leafmark.build.solutions import run_notebook
from leafmark.course.course import open_course
from leafmark.scoring.loose import score
from leafmark.selfcheck.foresight import warnings_for
from leafmark.selfcheck.program.dependencies import Step
from leafmark.selfcheck.program.statements import statements

from .kit import (
    GINI_POINTS,
    KMEANS_CODE,
    ROOT,
    TREES_CODE,
    TWO_CLASSES,
    as_bytes,
    base_cells,
    cell_of,
    command,
    configure,
    notebook,
    put,
    run,
    scores,
)

HEAD = "import numpy as np, pytest\nfrom selfcheck import expect, for_each\n"
# Right on every shipped check, and wrong on 777 labels.
SLY = base_cells("trees")["gini"].replace(":\n", ":\n    if len(y) == 777: return None\n", 1)
CATCHES = "expect(gini(np.zeros(777, int)), 0.0)"


def with_checks(course, text):
    put(course / "autograder/checks/trees/test_more.py", HEAD + text)


def gini_of(course, *answers):
    lines = scores(course, *(put(course / f"{n}.ipynb", notebook(gini=text)) for n, text in enumerate(answers)))
    return [(line["exercises"]["gini"]["score"], line["review"]) for line in lines]


def test_a_check_counts_however_it_is_written(course):
    forms = {
        "by_a_fixture": "@pytest.fixture(scope='session')\ndef result(gini):\n    return gini(np.zeros(777, int))\n"
        "def test_more(result):\n    expect(result, 0.0)",
        "shrinking_a_list": "@for_each([[0] * 777], shrink='y')\n"
        "def test_list(gini, *, y):\n    expect(gini(np.array(y)), 0.0)",
        "main_underneath": f"@for_each([1])\n@pytest.mark.main\ndef test_main(gini, *, n):\n    {CATCHES}",
    }
    with_checks(course, "\n".join(forms.values()))
    files = [put(course / "right.ipynb", notebook()), put(course / "sly.ipynb", notebook(gini=SLY))]
    right, sly = scores(course, "--jobs", 1, *files)
    assert (right["score"], right["review"], sly["review"]) == (TREES_CODE, [], [])
    assert sly["exercises"]["gini"]["score"] == GINI_POINTS * 0.65  # No edge rule's mark, since a main check fails too.
    [result] = score(open_course(course), files[1:])
    failed = {finding.check.partition("::")[2]: finding.group for finding in result.exercises["gini"].verdict.failures}
    assert failed == {"test_more": "edge", "test_list": "edge", "test_main": "main"}


@pytest.mark.parametrize(
    ("file", "text", "said"),
    [
        ("test_more.py", f"def test_more(gnii):\n    {CATCHES}", "test_more.py::test_more belongs to no answer"),
        ("test_more.py", "pytest.skip(allow_module_level=True)", "test_more.py is skipped"),
        ("test_more.py", "def test_a(gini): pass\ndef test_a(gini): pass", "two checks called test_a"),
        ("test_more.py", "@pytest.mark.mian\ndef test_a(gini): pass", "test_a is marked 'mian'"),
        ("mistakes/gnii--slip.py", "", "mistakes/gnii--slip.py belongs to no answer"),
    ],
)
def test_what_belongs_to_no_answer_is_refused(course, file, text, said):
    put(course / "autograder/checks/trees" / file, HEAD + text)
    assert said in run(course, "leafmark audit trees", status=1)


def test_checks_that_prove_nothing_stop_the_build_and_hold_the_function(course):
    faulty = {
        "skipped": "@pytest.mark.skip\ndef test_skipped(gini): pass",
        "crashing": "def test_crashing(gini):\n    1 / 0",
        "wrong": "def test_wrong(gini):\n    expect(gini(np.array([0])), 1)",
        "returning": "def test_returning(gini):\n    return gini(np.array([0])) == 0",
        "idle": "def test_idle(gini): pass",
        "empty": "@for_each([])\ndef test_empty(gini, *, y): pass",
    }
    with_checks(course, "\n".join(faulty.values()))
    [line] = scores(course, put(course / "trees.ipynb", notebook()))
    assert [name for name in faulty if not any(f"::test_{name} is at fault" in note for note in line["notes"])] == []
    assert [reason.split(":")[0] for reason in line["review"]] == ["gini"]
    assert "test_more.py::test_skipped is at fault" in run(course, "leafmark build trees", status=1)


def test_a_check_that_crashes_on_one_result_holds_that_work(course):
    with_checks(course, "def test_more(gini):\n    expect(gini(np.zeros(777, int)) + 1, 1)")
    (right, held), (score, [reason]) = gini_of(course, base_cells("trees")["gini"], SLY.replace("None", "'none'"))
    assert (right, held) == (GINI_POINTS, []) and score < GINI_POINTS and "test_more.py::test_more crashed" in reason


def test_a_hang_while_shrinking_costs_nothing(course):
    check = "@for_each([np.zeros(777, int)], shrink='y')\ndef test_{}(gini, *, y):\n    expect(gini(y), 0.0)\n"
    with_checks(course, "".join(map(check.format, "abc")) + "def test_last(gini):\n    expect(gini([0]), 0.0)")
    hanging = SLY.replace(":\n", ":\n    while len(y) == 389: pass\n", 1)
    plain, hung = gini_of(course, SLY, hanging)
    assert plain == hung


def test_a_stand_in_hides_another_form_but_no_other_value(course):
    update = "def update(X, labels, centres):\n    return [X[labels == j].mean(0) if (labels == j).any() else c "
    update += "for j, c in enumerate(centres)]"
    lists = "def assign(X, centres):\n    return ((X[:, None] - centres) ** 2).sum(2).argmin(1).tolist()"
    # No check of assign has 24 rows, and some checks of kmeans do.
    faulty = lists.replace(".tolist()", " * (len(X) != 24)")
    kmeans = base_cells("kmeans")["kmeans"].replace("np.asarray(assign(X, centres))", "assign(X, centres)")
    files = [notebook("kmeans", assign=text, update=update, kmeans=kmeans) for text in (lists, faulty)]
    form, value = scores(course, *(put(course / f"{n}.ipynb", made) for n, made in enumerate(files)))
    assert (form["score"], form["review"]) == (KMEANS_CODE, [])
    assert value["review"][0].startswith("kmeans: It passes only with the reference's assign.")


def test_a_saved_self_check_asks_for_a_look_at_that_very_code(course, tmp_path):
    only_at_home = f"import os\n{base_cells('trees')['gini']}".replace(":\n", ":\n    os.environ['PATH']\n", 1)
    made = notebook(gini=only_at_home)
    made["cells"] = [cell_of(made, name) for name in ("setup", "gini", "check_gini")]
    run_notebook(ran := nbformat.reads(as_bytes(made), 4), shutil.copytree(ROOT / "release/trees", tmp_path / "home"))
    same = put(course / "same.ipynb", ran)
    cell_of(ran, "gini")["source"] = TWO_CLASSES
    held, edited = scores(course, same, put(course / "edited.ipynb", ran))
    assert held["score"] < GINI_POINTS and "self-check passed for this very code" in held["review"][0]
    assert edited["review"] == []


@pytest.mark.parametrize(
    ("error", "python", "is_held"),
    [("int(np.argwhere(y == y)[0])", "3.99.0", True), ("np.in1d", "", True), ("y + None", "3.99.0", False)],
)
def test_only_an_error_that_another_version_could_cause_is_held(course, error, python, is_held):
    made = notebook(gini=f"def gini(y):\n    return {error}")
    made["metadata"]["language_info"] = {"version": python}
    [line] = scores(course, put(course / "trees.ipynb", made))
    assert line["score"] <= 37 and bool(line["review"]) == is_held


def test_the_self_check_warns_of_what_the_grader_may_lack():
    steps = [Step(statement, 0) for statement in statements("import math\ndef gini(p):\n    return math.sumprod(p, p)")]
    newer, deprecated = warnings_for(steps, ["Sample words."])
    assert "3.11, which lacks `math.sumprod`" in newer and deprecated.endswith("Sample words.")


@pytest.mark.parametrize("depth", [1, 2, 3], ids=["worker", "warm", "fork"])
def test_a_process_that_the_machine_kills_costs_nothing(course, depth):
    configure(course, "c.Leafmark.call_seconds = 5")
    slow_once = "import threading\nWAITS = [1.5]\n" + base_cells("trees")["gini"]
    slow_once = slow_once.replace(
        ":\n", ":\n    if WAITS: open('napping', 'w'); threading.Event().wait(WAITS.pop())\n", 1
    )
    line = command("leafmark score --json", put(course / "trees.ipynb", notebook(gini=slow_once)))
    with psutil.Popen(line, cwd=course, stdout=subprocess.PIPE) as grader:
        fork = napping_fork(grader)
        [fork.parent().parent(), fork.parent(), fork][depth - 1].kill()
        found = json.loads(grader.stdout.read())
    assert (found["score"], found["review"]) == (TREES_CODE, [])


def napping_fork(grader):
    while grader.poll() is None:
        for child in grader.children(recursive=True):
            with suppress(psutil.Error):
                if (ROOT / child.cwd() / "napping").exists():
                    return child
        time.sleep(0.02)
    raise AssertionError("the answer never ran")
