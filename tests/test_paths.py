"""A course works wherever it lies, and keeps its gradebook inside."""

import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from leafmark.build.init import init
from leafmark.course.course import open_course
from leafmark.errors import LeafmarkError

from .kit import TREES_CODE, book_of, grade_all, notebook, put, result_of, run, submit

NBGRADER = """
from nbgrader.apps import NbGraderAPI, NbGraderApp
(app := NbGraderApp()).load_config_file()
api = NbGraderAPI(config=app.config)
assert api.get_source_assignments() >= {"kmeans", "trees", "forest"}
assert api.get_submitted_students("trees") == {"a"}
assert api.release_assignment("trees")["success"] and api.get_released_assignments() == {"trees"}
print("score", api.get_submission("trees", "a")["score"])
"""


def test_a_path_full_of_special_characters(tmp_path):
    course = init(tmp_path / "why? [2027] #1 50%25 *", only="trees").root
    put(course / "source/trees/.~trees.ipynb", "A sample hidden copy.")
    run(course, "nbgrader generate_assignment trees --force")
    assert not list((course / "release/trees").glob(".*"))
    submit(course, "a", notebook())
    grade_all(course)
    assert result_of(course, "a").score == TREES_CODE
    assert "score 40" in run(course, "python -c", NBGRADER)
    assert list(tmp_path.iterdir()) == [course]
    assert (course / "gradebook.db").stat().st_mode & 0o077 == 0


def test_a_gradebook_that_was_written_outside_comes_in(course):
    submit(course, "a", notebook())
    grade_all(course)
    with book_of(course) as book:
        book.mark_by_hand("a", "reflection", 3, "")
    moved, stray = course.rename(course.with_name("why? not")), course.with_name("why")
    shutil.move(moved / "gradebook.db", stray).chmod(0o644)
    put(moved / "gradebook.db", "").chmod(0o600)
    with book_of(moved) as book:
        assert book.standing("a").score == TREES_CODE + 3
    assert stray.stat().st_mode & 0o077 == 0

    with closing(sqlite3.connect(init(course.with_name("why?") / "course", only="trees").root / "gradebook.db")) as new:
        assert new.execute("SELECT * FROM student").fetchall() == []
    os.utime(moved / "gradebook.db", (0, 0))
    with pytest.raises(LeafmarkError, match="two gradebooks"):
        _ = open_course(moved).db_url
