"""A term in a course that began as `nbgrader quickstart`: ordinary assignments, extensions and excuses."""

import csv
import shutil
from contextlib import chdir
from datetime import datetime
from pathlib import Path

import nbformat
import nbgrader
import pytest
from typer.testing import CliRunner

from leafmark.cli import app
from leafmark.course.course import open_course
from leafmark.course.ordinary import any_assignment
from leafmark.errors import LeafmarkError
from leafmark.gradebook.book import open_book

from .kit import ROOT, TWO_CLASSES, base_cells, cell_of, configure, gradebook_of, notebook, put, run, submit

ON_TIME, LATE = "2030-01-01 00:00:00 UTC", "2030-01-03 12:00:00 UTC"


def leafmark(folder, line):
    with chdir(folder):
        done = CliRunner().invoke(app, line.split(), catch_exceptions=False)
    assert done.exit_code == 0, done.output
    return done.output


def standing(folder, name, student):
    course = open_course(folder)
    with open_book(course, any_assignment(course, name)) as book:
        return book.standing(student)


def export(folder):
    run(folder, "nbgrader export")
    with (folder / "grades.csv").open() as file:
        return {(row["assignment"], row["student_id"]): (row["status"], row["score"]) for row in csv.DictReader(file)}


@pytest.fixture
def quickstart(course, tmp_path):
    """Its ps1, with one notebook, beside the lessons."""
    examples = Path(nbgrader.__path__[0], "docs/source/user_guide/source")
    shutil.copytree(examples / "ps1", course / "source/ps1", ignore=shutil.ignore_patterns("problem2*"))
    shutil.copytree(course / "source/ps1", course / "source/ps2")
    configure(course, "c.Leafmark.late_percent_per_day = 25", f"c.Exchange.cache = '{tmp_path}/cache'")
    run(course, "nbgrader generate_assignment ps1")
    return course


def hand_in(course, student, time, words=None):
    made = nbformat.read(course / "source/ps1/problem1.ipynb", 4)
    made.cells.append(nbformat.v4.new_markdown_cell("For the task."))
    if words:
        cell_of(made, "sum_of_squares_equation").source = words
    put(course / "submitted" / student / "ps1/problem1.ipynb", made)
    put(course / "submitted" / student / "ps1/timestamp.txt", time)


def test_an_ordinary_assignment_with_an_extension_is_graded_marked_and_reported(quickstart):
    course = quickstart
    with gradebook_of(course) as book:
        book.update_or_create_assignment("ps1", duedate=datetime(2030, 1, 2))
        book.add_student("a", first_name="Sample", last_name="<A>")
    assert "not submitted. Due 2030-01-04" in leafmark(course, "extend ps1 a --days 2")
    hand_in(course, "a", LATE)
    assert standing(course, "ps1", "a").status == "not_graded"
    leafmark(course, "grade ps1")
    assert (found := standing(course, "ps1", "a")).status == "awaiting_manual_mark" and found.penalty == 0

    leafmark(course, "split ps1 one")
    with (sheet := course / "marking/ps1/one.csv").open(encoding="utf-8-sig") as file:
        rows = [row | {"mark": row["out of"], "comment": "Well put."} for row in csv.DictReader(file)]
    assert rows[-1]["answer"].endswith("outputs.)\n\nFor the task.")
    with sheet.open("w") as file:
        csv.writer(file).writerows([rows[0], *(row.values() for row in rows)])
    leafmark(course, f"merge ps1 {sheet}")
    page, full = course / "feedback/a/ps1/problem1.html", found.max_score
    assert f"Score: {full} / {full}" in page.read_text() and "Well put." in page.read_text()
    assert "Sample <A> (a): graded, 5 / 10, after a late" in leafmark(course, "extend ps1 a --undo")
    assert f"Score: 5.0 / {full}" in page.read_text()
    leafmark(course, "report ps1")
    assert "Sample &lt;A&gt; (a)" in (course / "reports/ps1.html").read_text()

    hand_in(course, "a", ON_TIME, "Other words.")
    run(course, "nbgrader autograde *")  # Nobody has submitted ps2.
    assert "problem1/sum_of_squares_equation" in standing(course, "ps1", "a").outdated
    assert export(course) == {("ps1", "a"): ("awaiting_manual_mark", "10.0")}  # No lesson was released.


def test_unreadable_ordinary_work_is_named_and_can_be_excused(quickstart):
    course = quickstart
    with gradebook_of(course) as book:
        book.add_student("away")
    leafmark(course, "excuse ps1 away")
    put(course / "submitted/broken/ps1/problem1.ipynb", "{")
    put(course / "submitted/renamed/ps1/mine.ipynb", "{}")
    said = leafmark(course, "grade ps1")
    assert "broken: nbgrader could not run it" in said and "renamed: It lacks problem1.ipynb, but holds mine" in said
    for student in ("broken", "renamed"):
        leafmark(course, f"excuse ps1 {student}")
    leafmark(course, "excuse ps1 renamed --undo")
    shutil.rmtree(course / "submitted/broken")
    assert export(course) == {
        ("ps1", "away"): ("excused", ""),
        ("ps1", "broken"): ("excused", ""),
        ("ps1", "renamed"): ("needs_attention", ""),
    }


def test_collect_goes_by_the_settings_of_the_course(quickstart):
    course = quickstart
    configure(course, "c.CourseDirectory.ignore = ['*.log']", "c.CourseDirectory.max_file_size = 1")
    inbox = course / "exchange" / open_course(course).id / "inbound" / f"a+ps1+{ON_TIME}"
    files = {"problem1.ipynb": " " * 2000, "big.csv": " " * 2000, "run.log": "", "feedback/rows.csv": "1"}
    for name, content in files.items():
        put(inbox / name, content)
    (inbox / "out").mkdir()
    assert "big.csv is larger" in run(course, "nbgrader collect ps1")
    found = {path.name for path in (course / "submitted/a/ps1").rglob("[!.]*")}
    assert found == {"problem1.ipynb", "feedback", "rows.csv", "out", "timestamp.txt"}
    assert "problem1.ipynb was not collected: it is larger" in leafmark(course, "grade ps1")


def test_a_hand_in_past_max_dir_size_is_named_and_can_be_taken_later(quickstart):
    course = quickstart
    inbox = course / "exchange" / open_course(course).id / "inbound" / f"a+ps1+{ON_TIME}"
    for name, content in {"problem1.ipynb": " " * 600, "rows.csv": " " * 600, "submission_secret.txt": "s"}.items():
        put(inbox / name, content)
    assert "a: no file was taken" in run(course, "nbgrader collect ps1 --CourseDirectory.max_dir_size=1")
    assert (course / "submitted/a/ps1/submission_secret.txt").read_text() == "s"
    assert "larger than CourseDirectory.max_dir_size" in leafmark(course, "grade ps1")
    shutil.rmtree(course / "submitted/a/ps1")
    run(course, "nbgrader collect ps1")
    assert (course / "submitted/a/ps1/rows.csv").exists()


def test_exceptions_and_a_late_resubmission_in_a_lesson(course):
    configure(course, "c.Leafmark.late_percent_per_day = 25")
    with gradebook_of(course) as book:
        book.update_or_create_assignment("trees", duedate=datetime(2030, 1, 2))
        book.add_student("ada", first_name="Sample", last_name="Student")
    with pytest.raises(LeafmarkError, match="Did you mean ada"):
        leafmark(course, "excuse trees Ada")
    leafmark(course, "extend trees ada --hours 24")
    submit(course, "ada", notebook("trees", TWO_CLASSES))
    put(course / "submitted/ada/trees/timestamp.txt", "2030-01-02 12:00:00 UTC")
    leafmark(course, "grade trees")
    assert (first := standing(course, "trees", "ada")).penalty == 0
    with gradebook_of(course) as book:
        assert book.find_submission("trees", "ada").extension.days == 1

    submit(course, "ada", notebook())
    put(course / "submitted/ada/trees/timestamp.txt", "2030-01-04 12:00:00 UTC")
    foreseen, said = leafmark(course, "grade trees --dry-run"), leafmark(course, "grade trees")
    fell = (
        f"fell (1):\n  Sample Student (ada): {first.score:g} → {standing(course, 'trees', 'ada').score:g} so far, after"
    )
    assert fell in said and fell in foreseen

    page = course / "feedback/ada/trees/trees.html"
    leafmark(course, "excuse trees ada")
    assert "Excused" in page.read_text() and "Sample Student" in page.read_text()
    put(course / "handouts/kmeans.zip", "")
    assert export(course) == {("trees", "ada"): ("excused", ""), ("kmeans", "ada"): ("not_submitted", "0.0")}
    leafmark(course, "excuse trees ada --undo")
    assert "Late penalty" in page.read_text()


def test_a_script_gets_its_feedback_with_the_documented_configuration(course, tmp_path):
    settings = (ROOT / "docs/student_config.py").read_text().replace("/srv/ml101", str(course))
    put(tmp_path / ".jupyter/nbgrader_config.py", settings.replace("ml101", open_course(course).id))
    put(tmp_path / "trees/trees.py", "import numpy as np\n" + "\n\n".join(base_cells("trees").values()))
    run(course, "nbgrader release_assignment trees")
    run(tmp_path, "nbgrader submit trees", HOME=str(tmp_path))
    run(course, "nbgrader collect trees")
    leafmark(course, "grade trees")
    run(course, "nbgrader release_feedback trees")
    run(tmp_path, "nbgrader fetch_feedback trees", HOME=str(tmp_path))
    [page] = tmp_path.glob("trees/feedback/*/trees.html")
    assert "passed every check" in page.read_text()
