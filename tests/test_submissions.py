"""One class that hands in every kind of submission, through each of the three ways to grade."""

import shutil
import time
from contextlib import suppress

import psutil
import pytest

from .kinds import CLEAN, DAMAGED, RUNAWAY, UNREADABLE
from .kit import (
    FOREST_CODE,
    KMEANS_CODE,
    NAMES,
    TREES_CODE,
    WRITTEN,
    book_of,
    cell_of,
    command,
    configure,
    exported,
    grade_all,
    notebook,
    put,
    result_of,
    run,
    scores,
    submit,
)

SHORT_LIMITS = "c.Leafmark.call_seconds = c.Leafmark.idle_seconds = 0.5"
NEEDS_NO_NOTE = {"stub-after-work", "helper-in-locked-cell", "newer-format", "bom-crlf", "large-output", "scratch"}
NEEDS_NO_NOTE |= {"noise", "star-import", "library-elsewhere", "extra-files"}


def contents(folder):
    return {path: path.read_bytes() for path in folder.glob("submitted/**/*") if path.is_file()}


@pytest.fixture(scope="module")
def graded(new_course):
    course = new_course()
    configure(course, SHORT_LIMITS)
    handed_in = DAMAGED | {name: files for name, (files, _) in UNREADABLE.items()}
    handed_in |= {name: {"trees.ipynb": made} for name, (made, _) in RUNAWAY.items()}
    edited_points = notebook(blank=True, check_gini="2 + 2")
    cell_of(edited_points, "check_gini")["metadata"]["nbgrader"]["points"] = 100
    handed_in |= {"clean": {"trees.ipynb": CLEAN}, "blank": {"trees.ipynb": edited_points}}
    for student, files in handed_in.items():
        for name, content in files.items():
            put(course / "submitted" / student / "trees" / name, content)
    (link := submit(course, "link", "")).unlink()
    link.symlink_to(course / "source" / "trees" / "trees.ipynb")
    before = contents(course)
    summary = run(course, "leafmark grade trees")
    assert contents(course) == before
    return course, summary, exported(course)


@pytest.mark.parametrize("kind", DAMAGED)
def test_damaged_work_gets_the_clean_marks(graded, kind):
    course, _, rows = graded
    result = result_of(course, kind)
    assert (result.score, result.written) == (TREES_CODE, {"reflection": WRITTEN})
    assert (rows[kind]["score"], rows[kind]["status"]) == ("40.0", "awaiting_manual_mark")
    assert result.notes or kind in NEEDS_NO_NOTE


@pytest.mark.parametrize("kind", RUNAWAY)
def test_runaway_code_costs_only_its_own_marks(graded, kind):
    exercises = result_of(graded[0], kind).exercises
    assert [name for name, found in exercises.items() if found.score < found.max_score] == ["walk"]
    assert exercises["walk"].score == 0
    assert RUNAWAY[kind][1] in exercises["walk"].verdict.text()


@pytest.mark.parametrize("kind", [*UNREADABLE, "link"])
def test_unreadable_work_needs_attention(graded, kind):
    course, summary, rows = graded
    cause = UNREADABLE[kind][1] if kind in UNREADABLE else "link"
    assert cause in next(line for line in summary.splitlines() if line.startswith(f"  {kind}: "))
    assert (rows[kind]["score"], rows[kind]["status"]) == ("", "needs_attention")
    page = (course / "feedback" / kind / "trees" / "trees.html").read_text()
    assert "Needs attention" in page and cause in page


def test_stubs_earn_nothing_and_await_nothing(graded):
    course, _, rows = graded
    assert {found.verdict.outcome for found in result_of(course, "blank").exercises.values()} == {"not_started"}
    assert (rows["blank"]["score"], rows["blank"]["max_score"], rows["blank"]["status"]) == ("0.0", "45.0", "graded")


def test_work_in_two_files_is_flagged(graded):
    assert "work-in-both: old.ipynb holds work too" in graded[1]
    assert result_of(graded[0], "clean").notes == []


def test_nothing_is_left_running(course, as_installed):
    configure(course, "c.Leafmark.call_seconds = 0.3")
    submit(course, "a", RUNAWAY["loop-that-catches"][0])
    started = set()
    with psutil.Popen(command("leafmark grade trees"), cwd=course) as grader:
        while grader.poll() is None:
            with suppress(psutil.Error):
                started.update(grader.children(recursive=True))
            time.sleep(0.02)
    assert len(started) > 3  # A worker, its warm process, and forks.
    assert [process for process in started if process.is_running()] == []


@pytest.fixture
def again(graded, exhaustive):
    """The students whom the other two ways grade too. Only the way in differs, so some of each kind will do."""
    students = [*DAMAGED, *RUNAWAY, *UNREADABLE]
    return [*(students if exhaustive else students[::4]), "clean", "blank", "link"]


def test_score_gives_the_same_marks(graded, again):
    course = graded[0]
    lines = scores(course, "--assignment", "trees", *(f"submitted/{student}/trees" for student in again))
    assert [line["score"] for line in lines] == [result_of(course, student).score for student in again]


def test_nbgrader_autograde_gives_the_same_marks(graded, again, course, as_installed):
    first, _, rows = graded
    configure(course, SHORT_LIMITS)
    for student in again:
        shutil.copytree(first / "submitted" / student, course / "submitted" / student, symlinks=True)
    run(course, "nbgrader autograde trees")
    assert exported(course) == {student: rows[student] for student in again}


def test_a_replacement_or_a_manual_mark_resolves_needs_attention(course):
    submit(course, "replaced", "")
    submit(course, "marked", "")
    grade_all(course)
    submit(course, "replaced", CLEAN)
    with book_of(course) as book:
        for cell in book.assignment.points:
            book.mark_by_hand("marked", cell, 1, "")
    assert "Needs attention" not in grade_all(course)
    with book_of(course) as book:
        assert [(s.score, s.has_mark) for s in map(book.standing, ["replaced", "marked"])] == [
            (TREES_CODE, True),
            (8, True),
        ]


def test_score_tells_the_assignment_and_keeps_the_order(new_course, tmp_path, as_installed):
    course = new_course(*NAMES)
    files = [put(tmp_path / f"{n}.ipynb", notebook(name)) for n, name in enumerate(["forest", "kmeans", "trees"])]
    lines = scores(course, files[0], tmp_path / "missing.ipynb", *files[1:])
    found = [(line["assignment"], line["status"], line["score"]) for line in lines]
    assert found == [
        ("forest", "graded", FOREST_CODE),
        (None, "unreadable", None),
        ("kmeans", "graded", KMEANS_CODE),
        ("trees", "graded", TREES_CODE),
    ]
    assert not list(course.glob("autograded/*"))
