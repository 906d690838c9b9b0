import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

from leafmark.lms.gradescope_run import _results
from leafmark.scoring.result import Exercise, Result
from leafmark.selfcheck.judge.verdict import Verdict

from .kit import TWO_CLASSES, notebook, put, run, scores

WHO = "import os\ndef walk(node, row):\n    raise ValueError(os.getuid())"


def test_run_autograder_in_gradescopes_layout(course, tmp_path):
    run(course, "leafmark gradescope trees --out autograder.zip")
    with zipfile.ZipFile(course / "autograder.zip") as archive:
        archive.extractall(tmp_path / "source")
        assert archive.getinfo("run_autograder").external_attr >> 16 & 0o111
    shutil.copy(tmp_path / "source/run_autograder", tmp_path)
    subprocess.run(["bash", "-n", tmp_path / "source/setup.sh"], check=True)
    setup = (tmp_path / "source/setup.sh").read_text()
    assert f"--python 3.{sys.version_info.minor} " in setup and setup.count("--only-binary :all:") == 2

    def graded(content):
        put(tmp_path / "submission/trees (1).ipynb", content)
        path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
        subprocess.run(["bash", tmp_path / "run_autograder"], env={"PATH": path}, check=True)
        return json.loads((tmp_path / "results/results.json").read_text())

    results = graded(notebook("trees", TWO_CLASSES, walk=WHO))
    [ours] = scores(course, tmp_path / "submission/trees (1).ipynb")
    assert results["score"] == ours["score"]
    assert {test["name"]: test["score"] for test in results["tests"]} == {
        f: e["score"] for f, e in ours["exercises"].items()
    }
    assert "ValueError: " in results["tests"][5]["output"] and "ValueError: 0" not in results["tests"][5]["output"]
    assert "Needs attention" in graded("")["output"]


def test_work_held_for_review_says_so_at_once():
    exercises = {"gini": Exercise(0, 4, Verdict("gini", "not_started"), "")}
    results = _results(Result("trees", "graded", 4, exercises, review={"gini": "A sample reason."}))
    assert results["output"].startswith("Held for review: gini.") and "sample reason" not in results["output"]
    assert "not final: A sample reason." in results["tests"][0]["output"]
