"""The feedback page says who gave each mark, in every form in which it reaches a student."""

import json
from datetime import datetime, timedelta

import pytest
from bs4 import BeautifulSoup
from nbconvert.filters import markdown2html_mistune

from leafmark.course.assignment import check_cell
from leafmark.lms.forms import as_notebook, as_script
from leafmark.pages.comments import comment_html
from leafmark.pages.feedback import write_feedback

from .kit import TWO_CLASSES, book_of, configure, grade_all, gradebook_of, notebook, put, submit

COMMENT = "Use **numpy**, not `for`:\n\n1. Read [this](https://example.org/a).\n2. Is $a*b*c$ < 1?"
LONG_LINE = "# " + "and on " * 40 + "to the end"


@pytest.fixture(scope="module")
def marked(new_course):
    course = new_course()
    configure(course, "c.Leafmark.late_percent_per_day = 10", "c.Exchange.timezone = 'America/New_York'")
    submit(course, "down", notebook())
    submit(course, "up", notebook("trees", TWO_CLASSES.replace("    return", f"    {LONG_LINE}\n    return", 1)))
    submit(course, "cut", '{"cells": [')
    put(course / "submitted/down/trees/timestamp.txt", "2030-01-03 17:00:30 UTC")
    grade_all(course)
    with gradebook_of(course) as gradebook:
        gradebook.update_or_create_assignment("trees", duedate=datetime(2030, 1, 1, 17))
        for student, mark, extra in [("down", 1, None), ("up", 4, 2), ("cut", 3, None)]:
            grade = gradebook.find_grade(check_cell("gini"), "trees", "trees", student)
            grade.manual_score, grade.extra_credit, grade.needs_manual_grade = mark, extra, False
            gradebook.find_comment("gini", "trees", "trees", student).manual_comment = COMMENT
        gradebook.db.commit()
    with book_of(course) as book:
        book.extend("down", timedelta(days=1))
        for student in book.students():
            write_feedback(book, book.standing(student))
    return lambda student: course / f"feedback/{student}/trees/trees.html"


def words(html, part="*"):
    return " ".join(BeautifulSoup(html, "html.parser").select_one(part).get_text().split())


@pytest.mark.parametrize(
    ("student", "said", "unsaid"),
    [
        (
            "down",
            [
                "gini: the checks passed it, but your marker gave 1 of 4.",
                "Your marker changed this mark to 1. The checks gave 4. Your marker wrote:",
                "Due: Wed 02 Jan 2030, 12:00:00 EST, with your extension.",
                "Arrived: Thu 03 Jan 2030, 12:00:30 EST.",
                "2 days late",
                "Each day costs 10% of your marks: 37 − 7.4 = 29.6.",
            ],
            ["passed every check", "✓ gini"],
        ),
        ("up", ["42 / 45", "6 / 4", "extra credit: 4 + 2 = 6", "cost you nothing"], ["What to fix", "✗ gini", "Due:"]),
        ("cut", ["could not read", "3 / 4", "Your marker gave 3.", "– / 5"], ["No answer", "The checks gave"]),
    ],
)
def test_every_form_says_who_gave_a_mark(marked, student, said, unsaid):
    pages = {"trees.html": marked(student).read_bytes()}
    in_notebook = markdown2html_mistune(json.loads(as_notebook(pages))["cells"][0]["source"])
    in_script = " ".join(as_script(pages).decode().replace("\n#", " ").split())
    for text in (words(pages["trees.html"], "body"), words(in_notebook), in_script):
        assert [part for part in [*said, "Is $a*b*c$ < 1?"] if part not in text] == []
        assert [part for part in unsaid if part in text] == []
    assert words(pages["trees.html"], "#gini .comment strong") == "numpy"


@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script>",
        "$<img src=x onerror=alert(1)>$",
        "![a](https://example.org/a.png)",
        "[a](javascript:alert(1))",
        '[a](https://example.org "x\\" onclick=\\"y")',
        "```<b>\n</pre><b>\n```",
    ],
)
def test_a_comment_loads_and_runs_nothing(text):
    for tag in BeautifulSoup(comment_html(text), "html.parser").find_all():
        assert tag.name in ("p", "a", "pre", "code") and tag.attrs.keys() <= {"href", "title", "class"}
        assert tag.get("href", "https:").startswith("https:")


def test_a_page_fits_a_phone_follows_dark_mode_and_prints_whole(marked, page):
    def paper():
        return page.evaluate("getComputedStyle(document.body).backgroundColor")

    page.set_viewport_size({"width": 320, "height": 640})
    page.goto(marked("up").as_uri())
    light, code = paper(), page.locator("#gini pre.code", has_text=LONG_LINE)
    assert page.evaluate("document.documentElement.scrollWidth") == 320 and not code.is_visible()
    page.emulate_media(color_scheme="dark")
    assert paper() != light
    page.emulate_media(media="print")
    assert paper() == light
    assert code.evaluate("code => code.checkVisibility() && code.scrollWidth <= code.clientWidth")
