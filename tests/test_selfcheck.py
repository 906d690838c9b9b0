"""The student's side: a released folder, Jupyter, and nothing of Leafmark's."""

import json
import os
import shutil
import sys
import zipfile

import nbformat
import pytest
from nbclient import NotebookClient
from playwright.sync_api import expect

from leafmark.build.solutions import run_notebook
from leafmark.course.shared_text import TEXTS
from leafmark.scoring.samples import read_samples
from leafmark.selfcheck.judge.suite import with_checks
from leafmark.selfcheck.program.cells import read_cells
from leafmark.selfcheck.program.program import Program
from leafmark.selfcheck.program.readings import slice_of
from leafmark.selfcheck.remote.local import LocalChannel
from leafmark.selfcheck.remote.runner import Runner
from leafmark.selfcheck.saved import open_program
from leafmark.submissions.written import written_answers

from .kit import (
    ANSWERS,
    KMEANS_CODE,
    NAMES,
    ROOT,
    TWO_CLASSES,
    as_bytes,
    assignment,
    base_cells,
    code_cell,
    notebook,
    put,
    run,
    scores,
)

MOST_MISSED, FEWEST_HINTED = 0.1, 0.7  # As shares of the wrong samples.
# Run in a released folder, where importing Leafmark, nbgrader or a Unix module would fail.
EXAMINE = """
import json, pathlib, sys
import pytest, IPython
sys.modules.update(dict.fromkeys(["leafmark", "nbgrader", "resource"]))
import selfcheck.notebook
from selfcheck.program.cells import read_cells
from selfcheck.examine import Examiner
from selfcheck.program.lesson import saved_lesson
from selfcheck.program.program import Program
from selfcheck.judge.suite import with_checks

def work(suite):
    for path in sorted(pathlib.Path("answers").iterdir()):
        examiner = Examiner(suite, Program(suite.lesson, read_cells(path.read_bytes())))
        functions = [path.name.split("--")[0]] if "--" in path.name else suite.lesson.answers
        verdicts = [examiner.with_hint(name).verdict for name in functions]
        has_hint = any(v.hint or "Look at" in " ".join(v.notes) for v in verdicts)
        print(json.dumps([path.name, [all(v.outcome == "passed" for v in verdicts), has_hint]]))

with_checks(saved_lesson(), [pathlib.Path("test_public.py").resolve()], work, "--noconftest")
"""


def released(tmp_path, made, name="trees"):
    folder = shutil.copytree(ROOT / "release" / name, tmp_path / name)
    put(folder / f"{name}.ipynb", made)
    return folder


def without_pictures(made):
    return made | {"cells": [cell for cell in made["cells"] if "pictures." not in "".join(cell["source"])]}


def said_by(cells, folder):
    """What each cell shows, when all are run whatever their errors."""
    made = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(text) for text in cells])
    NotebookClient(made, allow_errors=True, resources={"metadata": {"path": folder}}).execute()

    def lines(output):
        return output.get("traceback") or [output.get("data", {}).get("text/plain", "")]

    return ["\n".join(line for output in cell.outputs for line in lines(output)) for cell in made.cells]


@pytest.mark.parametrize("name", NAMES)
def test_no_alarm_on_right_answers_and_most_wrong_ones_are_flagged(tmp_path, name):
    folder = released(tmp_path, "", name)
    for kind in ANSWERS.glob(f"*/{name}/*/"):
        for sample in read_samples(kind, assignment(name)):
            put(folder / "answers" / (sample.label.split("/")[1] + kind.parts[-3]), notebook(name, sample.source))
    found = dict(map(json.loads, run(folder, "python -c", EXAMINE).splitlines()))
    passed = {label: passes for label, (passes, _) in found.items()}
    hinted = [label for label, (_, has_hint) in found.items() if has_hint]
    wrong = [label for label in passed if "--" in label]
    missed = [label for label in wrong if passed[label]]
    print(
        f"{name}: {len(wrong) - len(missed)} of {len(wrong)} are flagged, {len(hinted)} with a hint; missed: {missed}"
    )
    assert [label for label in passed if label not in wrong and not passed[label]] == []
    assert len(wrong) > 30 and len(missed) <= MOST_MISSED * len(wrong), missed
    assert set(hinted) <= set(wrong) and len(hinted) >= FEWEST_HINTED * len(wrong)


def test_pytest_and_validate_name_the_same_functions(tmp_path):
    folder = released(tmp_path, notebook())
    assert " passed" in run(folder, "pytest")
    put(folder / "trees.ipynb", without_pictures(notebook("trees", TWO_CLASSES, walk="def walk(node, row):\n    pass")))
    for said in (run(folder, "pytest", status=1), run(folder, "nbgrader validate trees.ipynb")):
        assert "✗ gini" in said and "○ walk: not started" in said and "✗ entropy" not in said


def test_the_last_cell_sees_only_what_is_saved(tmp_path):
    made = without_pictures(notebook("kmeans", assign="def assign(X, centres):\n    return helper(X, centres)"))
    folder = released(tmp_path, made, "kmeans")
    made["cells"].insert(
        0, code_cell("def helper(X, c):\n    return ((X[:, None] - c) ** 2).sum(2).argmin(1)") | {"id": "x"}
    )
    run_notebook(ran := nbformat.reads(as_bytes(made), 4), folder)
    cards = [
        output["data"]["text/plain"] for cell in ran.cells for output in cell.get("outputs", []) if "data" in output
    ]
    assert cards[0] == "✓ assign: passed"
    assert "name 'helper' is not defined" in cards[-1] and "… kmeans: waiting" in cards[-1]


def test_the_last_cell_checks_the_open_notebook(tmp_path, monkeypatch):
    assign = "def assign(X, centres):\n    return helper(X, centres)"
    helper = "def helper(X, c):\n    return ((X[:, None] - c) ** 2).sum(2).argmin(1)"
    folder = released(tmp_path, notebook("kmeans"), "kmeans")
    copy = put(folder / "copy.ipynb", notebook("kmeans", assign=assign, reflection="YOUR ANSWER HERE"))
    monkeypatch.setenv("JPY_SESSION_NAME", str(copy))
    said = said_by([assignment("kmeans").lesson.setup, helper, assign, "check_saved()"], folder)[-1]
    assert "In copy.ipynb as last saved, 1 of 3" in said
    assert "differs from what you last ran, in `helper`\n" in said and "still says YOUR ANSWER HERE" in said


def test_after_save_as_the_open_notebook_is_the_one_with_the_latest_runs(tmp_path):
    made, text = notebook("kmeans"), base_cells("kmeans")["assign"]
    os.utime(put(tmp_path / "kmeans.ipynb", made), (0, 0))
    put(tmp_path / "mine.ipynb", made | {"cells": [code_cell(text) | {"execution_count": 1}]})
    for history, name in ((["", text, "check_saved()"], "mine.ipynb"), (["", "check_saved()"], "kmeans.ipynb")):
        assert open_program(assignment("kmeans").lesson, tmp_path, history, "kmeans.ipynb")[0].name == name


def test_a_card_describes_the_kernel(tmp_path):
    right, lesson = base_cells("kmeans"), assignment("kmeans").lesson
    as_list = "def assign(X, centres):\n    return ((X[:, None] - centres) ** 2).sum(2).argmin(1).tolist()"
    masking = right["update"].replace("labels = np.asarray(labels)", "pass")
    interrupts = "def assign(X, centres):\n    raise KeyboardInterrupt"
    data = "from sklearn.datasets import make_blobs\nX, _ = make_blobs(n_samples=500, centers=3, random_state=4)"
    steps = [
        (
            [lesson.setup, data, "import no_such_module\n" + right["assign"]],
            "check('assign')",
            "⚠ assign: its cell stopped",
        ),
        (
            [right["assign"] + "\nprint(1 2)"],
            "ready('assign')",
            "○ This cell needs assign (its cell stopped with Syntax",
        ),
        ([*right.values(), "kmeans = 3"], "check('kmeans')", "⚠ kmeans: the name now stands for something else"),
        ([], "ready('kmeans')", "○ This cell needs kmeans (the name"),
        ([right["kmeans"]], "ready('kmeans') and len(X)", "500"),
        (["X = np.zeros(3)"], "ready('kmeans') and len(X)", "⚠ This cell needs the lesson's `X`"),
        ([as_list, masking], "check('kmeans')", "✓ kmeans: passed\n  ⚠ `kmeans` is right, but goes wrong"),
        ([], "ready('kmeans')", "○ This cell needs kmeans (its check says"),
        ([right["kmeans"].replace("range(1, 101)", "range(1, 2)")], "check('kmeans')", "✗ kmeans"),
        ([interrupts], "check('assign')", "The check was stopped. Run this cell again when you like."),
    ]
    cells = [text for before, asking, _ in steps for text in (*before, asking)]
    said = said_by(cells, released(tmp_path, "", "kmeans"))
    cards = [shown for text, shown in zip(cells, said, strict=True) if text.startswith(("check(", "ready("))]
    assert [card[: len(start)] for card, (*_, start) in zip(cards, steps, strict=True)] == [s[-1] for s in steps]
    assert "passes the public checks" in cards[2] and "a list from `assign`" in cards[6] and "\n" not in cards[-1]


def test_each_run_of_a_check_gets_a_fresh_rng_and_the_courses_own_fixtures(tmp_path):
    plain = "def test_plain(assign, rng, tip):\n    tip(rng.random())\n"
    own = "import pytest\n@pytest.fixture\ndef rng(tip):\n    tip('made')\ndef test_own(assign, rng):\n    pass"
    xunit = "runs = []\ndef setup_function():\n    runs.append(1)\ndef test_xunit(assign, tip):\n    tip(len(runs))"
    paths = [put(tmp_path / f"test_runs_{index}.py", text) for index, text in enumerate([plain, own, xunit])]

    def work(suite):
        runner = Runner(slice_of(Program(suite.lesson, [])), LocalChannel(suite.lesson))
        assert not any(suite.run(check, runner) for check in suite.checks["assign"] for _ in range(3))
        return suite.tips

    drawn, *rest = with_checks(assignment("kmeans").lesson, paths, work)
    assert rest == [drawn, drawn, "made", "made", "made", 1, 2, 3]


def test_it_lists_no_folder_above_the_notebook(tmp_path):
    refuse = f"""import sys
def refuse(event, details):
    if event in ("os.scandir", "os.listdir") and str(details[0]) == {str(tmp_path)!r}:
        raise PermissionError(details[0])
sys.addaudithook(refuse)"""
    cells = [refuse, assignment("kmeans").lesson.setup, base_cells("kmeans")["assign"], "check('assign')"]
    assert said_by(cells, released(tmp_path, "", "kmeans"))[-1] == "✓ assign: passed"


@pytest.mark.parametrize(
    ("name", "value", "says"), [("version_info", (3, 10, 0), "Python 3.11"), ("platform", "emscripten", "JupyterLite")]
)
def test_the_first_cell_says_where_it_cannot_run(monkeypatch, capsys, name, value, says):
    with monkeypatch.context() as patched:
        patched.setattr(sys, name, value)
        exec(TEXTS["first cell"].read_text(), {"__name__": "cell"})
    assert says in capsys.readouterr().out


def test_the_handout_works_with_no_saved_file_and_grades_like_any_other(course, tmp_path):
    run(course, "leafmark handout kmeans")
    assert "kmeans/selfcheck/notebook.py" in zipfile.ZipFile(course / "handouts/kmeans.zip").namelist()
    alone = nbformat.read(course / "handouts/kmeans.ipynb", 4)
    unpacking, setup = [cell.source for cell in alone.cells if cell.cell_type == "code"][:2]
    assert "_packed" in unpacking and "Run the folded cell above" in said_by([setup], tmp_path)[0].split("\n")[-1]
    assert not any(written_answers(assignment("kmeans"), read_cells(as_bytes(nbformat.writes(alone)))).values())
    for cell, solved in zip(alone.cells, read_cells(as_bytes(notebook("kmeans"))), strict=True):
        cell.source = solved.text if cell.metadata.get("nbgrader", {}).get("solution") else cell.source
    run_notebook(alone, tmp_path)
    assert "(no saved notebook is here), 3 of 3 functions pass" in json.dumps(alone)
    assert scores(course, put(tmp_path / "kmeans.ipynb", alone))[0]["score"] == KMEANS_CODE


def test_a_student_in_jupyterlab(tmp_path, jupyter, page):
    made = notebook(blank=True)
    names = [cell["metadata"].get("nbgrader", {}).get("grade_id") for cell in made["cells"]]
    made["cells"] = [made["cells"][names.index(name)] for name in ("setup", "gini", "check_gini")]
    with jupyter(released(tmp_path, made)) as address:
        page.goto(f"{address}/lab/tree/trees.ipynb")
        expect(page.get_by_text("| Idle")).to_be_visible(timeout=60_000)
        editors, card = page.locator(".jp-Notebook .cm-content"), page.locator(".jp-Notebook .jp-RenderedHTML")
        editors.nth(0).press("Control+Enter")
        for body, says in {
            "raise NotImplementedError()": "gini: not started",
            "while True: pass": "still running when its time was up",
            "return 2 * np.mean(y) * (1 - np.mean(y))": "expected 0.625, got -0.625",
            "return 1 - sum((np.bincount(y) / len(y)) ** 2)": "gini: passed",
        }.items():
            editors.nth(1).fill(f"def gini(y):\n    {body}")
            editors.nth(1).press("Control+Enter")
            editors.nth(2).press("Control+Enter")
            expect(card).to_contain_text(says, timeout=60_000)
