"""The class report: its groups, its figures, and how it looks away from the course."""

import shutil
from datetime import datetime

import pytest
from playwright.sync_api import expect

from leafmark.course.course import open_course
from leafmark.pages.class_report import percent, write_report
from leafmark.pages.groups import Grouping
from leafmark.selfcheck.judge.verdict import Finding, Verdict

from .kit import TWO_CLASSES, book_of, code_cell, configure, grade_all, gradebook_of, notebook, put, run, submit
from .test_term import leafmark

GINI = {
    "cubes-a": "def gini(y):\n    return 1 - sum((list(y).count(k) / len(y)) ** 3 for k in set(y))",
    "cubes-b": "def gini(y):\n    shares = np.bincount(y) / len(y)\n    return 1 - (shares**3).sum()  #" + "<b>" * 70,
    "fourths": "def gini(y):\n    return 1 - sum((list(y).count(k) / len(y)) ** 4 for k in set(y))",
    "named": TWO_CLASSES,
    "syntax": "def gini(y:\n    return 0",
}


@pytest.fixture(scope="module")
def taught(new_course):
    """A class that did `gini` alone."""
    course = new_course()
    for student, code in GINI.items():
        submit(course, student, notebook(blank=True, gini=code))
    submit(course, "blank", notebook(blank=True))
    put(course / "submitted/named/trees/timestamp.txt", "2030-01-02 01:00:00 UTC")
    configure(course, "c.Leafmark.late_percent_per_day = 10")
    grade_all(course)
    with gradebook_of(course) as gradebook:
        gradebook.update_or_create_assignment("trees", duedate=datetime(2030, 1, 1))
        gradebook.add_student("absent")
    return course


def show(page, course):
    with book_of(course) as book:
        page.goto(write_report(book).as_uri())


def test_answers_that_behave_alike_are_one_group_and_the_largest_come_first(taught, page):
    show(page, taught)
    sizes = [int(size.split()[0]) for size in page.locator(".card h3 > span:last-child").all_text_contents()]
    assert sizes == sorted(sizes, reverse=True)
    expect(page.locator(".card").first).to_contain_text("Left blank6 of 6")
    expect(page.locator(".card").first).to_contain_text("Also blank: gini, 1 of 6")
    cards = page.locator(".card", has=page.locator("h3 code", has_text="gini"))
    who = [card.locator("details").last.text_content().removeprefix("Who") for card in cards.all()]
    assert who[0] == "cubes-a, cubes-b" and sorted(who[1:]) == ["fourths", "named", "syntax"]
    assert cards.first.locator(".versions pre").all_text_contents() == [GINI["cubes-a"], GINI["cubes-b"]]


def test_only_a_known_mistake_joins_answers_that_differ():
    grouping = Grouping()
    for student, got in enumerate(["got 1", "got 2", "got 2"]):
        finding = Finding("a::check", "A rule.", "main", "failed", "f()", got)
        grouping.add(str(student), Verdict("f", "wrong", [finding], "A name"), "")
    assert [group.students for group in grouping.groups(known=[])] == [["1", "2"], ["0"]]
    [group] = grouping.groups(known=[("f", "A name")])
    assert [behaviour.example.problem for behaviour in group.behaviours] == ["got 2", "got 1"]


def test_the_figures_are_true(taught, page, tmp_path):
    course = shutil.copytree(taught, tmp_path / "course")
    with book_of(course) as book:
        for student in GINI:
            book.mark_by_hand(student, "check_gini", 4, "")
    submit(course, "blank", notebook())
    show(page, course)
    expect(page.locator("tr", has_text="valid Python").locator(".number")).to_have_text(["1", "20%"])
    expect(page.get_by_role("img").first).to_have_accessible_name(
        "Students in each tenth of the marks, then with full marks: 0, 5, 0, 0, 0, 0, 0, 0, 0, 0, 0"
    )
    for words in ("On code: median 10%", "named: 2 days late, −0.8", "Not submitted: 1", "from an earlier attempt"):
        expect(page.locator("body")).to_contain_text(words)
    assert [percent(part, 196) for part in (0, 1, 43, 195, 196)] == ["0%", "<1%", "22%", ">99%", "100%"]


def test_it_stands_alone_fits_a_phone_and_prints_whole(taught, page):
    page.set_viewport_size({"width": 360, "height": 700})
    show(page, taught)
    assert not page.locator("[href], [src]").count()
    page.emulate_media(media="print")
    assert page.evaluate("[...document.querySelectorAll('pre, td')].every(each => each.checkVisibility())")
    assert page.evaluate("[...document.querySelectorAll('pre')].every(pre => pre.scrollWidth <= pre.clientWidth)")
    page.emulate_media(media="screen")
    page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def ordinary_notebook(answer):
    cells = [code_cell(answer), code_cell("assert double(2) == 4\nassert double(3) == 6")]
    about = {"schema_version": 3, "locked": False, "grade": False, "solution": False}
    cells[0]["metadata"]["nbgrader"] = about | {"grade_id": "double", "solution": True}
    cells[1]["metadata"]["nbgrader"] = about | {"grade_id": "tests", "grade": True, "locked": True, "points": 2}
    kernel = {"name": "python3", "display_name": "Python", "language": "python"}
    return {"cells": cells, "metadata": {"kernelspec": kernel}, "nbformat": 4, "nbformat_minor": 4}


def test_an_ordinary_assignment_is_grouped_by_the_line_that_fails(course, page):
    answers = {"a": "return x * x", "b": "return x + 2", "c": "return x", "d": "raise NotImplementedError()"}
    put(course / "source/ps/ps.ipynb", ordinary_notebook("def double(x): return 2 * x"))
    run(course, "nbgrader generate_assignment ps")
    for student, body in answers.items():
        submit(course, student, ordinary_notebook(f"def double(x): {body}"), "ps")
    leafmark(course, "grade ps")
    leafmark(course, "report ps")
    page.goto((course / "reports/ps.html").as_uri())
    expect(page.locator(".card h3 > span:last-child")).to_have_text(["2 of 4", "1 of 4", "1 of 4"])
    expect(page.locator(".card")).to_contain_text(["assert double(3) == 6", "assert double(2) == 4", "Left blank"])
    assert page.locator(".versions pre").first.text_content() == "def double(x): return x * x"
    expect(page.locator(".big")).to_have_text("4 submitted, median 0%")


def test_it_is_not_written_during_grading(taught):
    with open_course(taught).locked():
        assert "already running" in run(taught, "leafmark report trees", status=1)
