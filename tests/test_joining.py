"""Leafmark in an nbgrader course that exists already."""

import csv
import json
import shutil
import zipfile
from pathlib import Path

import nbgrader
import pytest
from nbgrader.api import Gradebook

from leafmark import adapter
from leafmark.build import adding, shipped
from leafmark.build.adding import add_lesson
from leafmark.build.joining import join
from leafmark.build.ordinary_handout import write_ordinary_handout
from leafmark.course.course import open_course
from leafmark.errors import LeafmarkError
from leafmark.gradebook.late import penalty
from leafmark.selfcheck.program.cells import read_cells
from leafmark.submissions.written import written_answers

from .kit import configure, notebook, put, run, submit

QUICKSTART = Path(nbgrader.__file__).parent / "docs/source/user_guide/source"


@pytest.fixture
def theirs(tmp_path, monkeypatch):
    """As `nbgrader quickstart` makes it."""
    monkeypatch.setenv("JUPYTER_CONFIG_DIR", str(tmp_path / "global"))
    shutil.copytree(QUICKSTART / "ps1", tmp_path / "course/source/ps1")
    shutil.copy(QUICKSTART / "header.ipynb", tmp_path / "course/source")
    configure(tmp_path / "course", "c = get_config()", "c.IncludeHeaderFooter.header = 'source/header.ipynb'")
    return tmp_path / "course"


def test_adding_to_a_course_with_settings_of_its_own(theirs):
    configure(theirs, *(f"c.ClearSolutions.{end}_solution_delimeter = '{end} mine'" for end in ("begin", "end")))
    put(theirs / ".gitignore", "mine")
    assert "trees was added" in run(theirs, "leafmark add trees")
    released = (theirs / "release/trees/trees.ipynb").read_bytes()
    assert b"COLLABORATORS" in released and b"BEGIN SOLUTION" not in released
    assert {"mine", "/.leafmark-*"} <= set((theirs / ".gitignore").read_text().split("\n"))

    before = [(theirs / name).read_bytes() for name in ("nbgrader_config.py", ".gitignore", ".leafmark-seed")]
    course = join(theirs, pytest.fail)
    assert before == [(theirs / name).read_bytes() for name in ("nbgrader_config.py", ".gitignore", ".leafmark-seed")]
    assert written_answers(course.assignment("trees"), read_cells(released)) == {"reflection": ""}
    put(theirs / "source/forest/mine.txt", "")
    with pytest.raises(LeafmarkError, match="another assignment"):
        add_lesson(course, "forest", replace=True)


def test_a_lesson_that_was_only_saved_again_is_the_same(course):
    saved = json.loads((path := course / "source/trees/trees.ipynb").read_bytes())
    put(path, saved | {"metadata": saved["metadata"] | {"saved": "again"}})
    assert "the same" in add_lesson(open_course(course), "trees")


def test_an_edited_lesson_stays_and_so_it_does_when_replacing_fails(course, monkeypatch):
    opened, mine = open_course(course), put(course / "autograder/checks/trees/notes.txt", "mine")
    assert "your edits" in add_lesson(opened, "trees") and mine.exists()
    monkeypatch.setattr(adding, "write_release", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        add_lesson(opened, "trees", replace=True)
    assert mine.exists() and (course / "release/trees/trees.ipynb").exists()


def test_an_older_version_is_replaced_unless_it_has_submissions(course, tmp_path, monkeypatch):
    opened, source, checks = open_course(course), course / "source/trees", course / "autograder/checks/trees"
    older = put(checks / "notes.txt", "older")
    earlier = put(tmp_path / "earlier.json", {"0.0": {"trees": shipped.lesson_digest(source, checks)}})
    monkeypatch.setattr(shipped, "EARLIER", earlier)
    submit(course, "sample", notebook())
    assert "older version" in add_lesson(opened, "trees") and older.exists()
    shutil.rmtree(course / "submitted/sample")
    assert "now the shipped one" in add_lesson(opened, "trees") and not older.exists()
    [kept] = course.glob(".leafmark-replaced/*/autograder/checks/trees/notes.txt")
    assert kept.read_text() == "older"


def test_a_lost_seed_is_not_made_anew(course):
    (course / ".leafmark-seed").unlink()
    (course / "autograded/sample/trees").mkdir(parents=True)
    assert join(course, print).seed() is None


def test_only_defaults_are_replaced(theirs, tmp_path, monkeypatch):
    monkeypatch.setattr(adapter, "STOCK_EXCHANGE", tmp_path)
    assert join(theirs, print).config.Exchange.root == str(tmp_path)
    put(tmp_path / "global/nbgrader_config.json", {"ExchangeFactory": {"collect": "hub.Collect"}})
    lines = "c.Exchange.root = '/sample'\nc.HTMLExporter.preprocessors = ['hub.Tidy']\n"
    put(tmp_path / "global/nbgrader_config.py", lines)
    config = open_course(theirs).config
    assert (config.Exchange.root, config.ExchangeFactory.collect) == ("/sample", "hub.Collect")
    assert config.HTMLExporter.preprocessors == ["hub.Tidy", "leafmark.adapter.formgrader.EscapeNames"]
    assert config.ExchangeFactory.release_feedback.startswith("leafmark.")


def test_a_late_policy_in_the_course_folder(theirs):
    plugin = (
        "class Third(BasePlugin):\n    def late_submission_penalty(self, student, score, seconds): return score / 3"
    )
    put(theirs / "sample_policy.py", f"from nbgrader.plugins import BasePlugin\n{plugin}")
    configure(theirs, "c.AssignLatePenalties.plugin_class = 'sample_policy.Third'")
    assert penalty(open_course(theirs), "sample", 9, 60) == 3
    configure(theirs, "c.AssignLatePenalties.plugin_class = 'no_policy.Third'")
    with pytest.raises(LeafmarkError, match="no_policy"):
        penalty(open_course(theirs), "sample", 9, 60)


def only_row(course):
    run(course, "nbgrader export")
    (row,) = csv.DictReader((course / "grades.csv").read_text().splitlines())
    return row


def test_adding_changes_no_mark_that_nbgrader_gave(theirs):
    (theirs / "source/ps1/problem2.ipynb").unlink()
    configure(theirs, "c.LateSubmissionPlugin.penalty_method = 'zero'")
    run(theirs, "nbgrader generate_assignment ps1")
    shutil.copytree(theirs / "source/ps1", theirs / "submitted/late/ps1")
    put(theirs / "submitted/late/ps1/timestamp.txt", "2030-01-03 00:00:00 UTC")
    with Gradebook(f"sqlite:///{theirs}/gradebook.db") as gradebook:
        gradebook.update_or_create_assignment("ps1", duedate="2030-01-02 00:00:00 UTC")
    run(theirs, "nbgrader autograde ps1")
    with Gradebook(f"sqlite:///{theirs}/gradebook.db") as gradebook:  # The penalty was fixed before this mark.
        gradebook.find_grade("sum_of_squares_equation", "problem1", "ps1", "late").manual_score = 1
        gradebook.db.commit()
    run(theirs, "leafmark add descent")
    row = only_row(theirs)
    assert (row["raw_score"], row["late_submission_penalty"], row["score"]) == ("4.0", "3.0", "1.0")

    with Gradebook(f"sqlite:///{theirs}/gradebook.db") as gradebook:  # A bonus, on a cell of one point.
        gradebook.find_grade("sum_of_squares_equation", "problem1", "ps1", "late").manual_score = 3
        gradebook.db.commit()
    assert (only_row(theirs)["raw_score"], only_row(theirs)["late_submission_penalty"]) == ("6.0", "3.0")

    put(theirs / "mailed/late/problem1.ipynb", (theirs / "release/ps1/problem1.ipynb").read_bytes())
    run(theirs, "leafmark import ps1 mailed")
    assert only_row(theirs)["status"] == "not_graded"


def test_an_ordinary_handout(theirs):
    warnings = []
    put(theirs / "release/ps1/by_hand.txt", "")
    archive = zipfile.ZipFile(write_ordinary_handout(open_course(theirs), "ps1", theirs, warnings.append))
    assert archive.namelist() == ["ps1/jupyter.png", "ps1/problem1.ipynb", "ps1/problem2.ipynb"]
    assert b"BEGIN SOLUTION" not in archive.read("ps1/problem1.ipynb")
    assert "by_hand.txt" in warnings[0] and (theirs / "release/ps1/by_hand.txt").exists()
