"""What formgrader and Validate say, held against the export, the student's page and the grader."""

import json
import shutil

from nbgrader.validator import Validator
from playwright.sync_api import expect

from leafmark.build.released import exchange_notice
from leafmark.course.course import open_course

from .kit import book_of, cell_of, code_cell, configure, exported, grade_all, gradebook_of, notebook, put, submit
from .test_standing import set_points

GUIDE = "A sample guide: one mark for each reason."
BROKEN = '{"cells": ['


def flagged(course):
    with gradebook_of(course) as gradebook:
        return {found.student.id for found in gradebook.notebook_submissions("trees", "trees") if found.flagged}


def test_formgrader_agrees_with_the_export(course, jupyter, page):
    def row(student):
        return page.locator("#main-table tr", has_text=student)

    def mark(student):
        with gradebook_of(course) as gradebook:
            submission = gradebook.find_submission_notebook("trees", "trees", student).id
        page.goto(f"{address}/formgrader/submissions/{submission}/?index=0", wait_until="domcontentloaded")
        expect(page.locator("#check_gini_extra_credit")).to_have_attribute("placeholder", "0")
        return page.locator("#leafmark-total")

    def type_mark(cell, text):
        with page.expect_response(lambda response: response.request.method == "PUT"):
            page.locator(f"#{cell}").fill(text)
            page.locator(f"#{cell}").blur()

    source = json.loads((path := course / "source/trees/trees.ipynb").read_bytes())
    answer = cell_of(source, "reflection")
    answer["source"] = "".join(answer["source"]).replace("\n", f"\n{GUIDE}\n", 1)
    put(path, source)
    configure(course, "c.Leafmark.late_percent_per_day = 10")
    work = notebook(reflection="Overfitting memorises unrepresentative accidents. " * 9)
    put(submit(course, "tardy", work).with_name("timestamp.txt"), "2030-01-02 01:00:00.0 UTC")
    submit(course, "again", work)
    submit(course, "broken", BROKEN)
    with gradebook_of(course) as gradebook:
        gradebook.update_or_create_assignment("trees", duedate="2030-01-01 00:00:00 UTC")
    grade_all(course)
    submit(course, "again", notebook())

    with jupyter(course) as address:
        total = mark("tardy")
        expect(total).to_contain_text("Total so far: 32 / 45")
        type_mark("reflection", "5")
        expect(total).to_have_text("Total: 36 / 4545 − 9 for lateness.")
        expect(page.locator(".cell:has(input#reflection) .leafmark-guide")).to_contain_text(GUIDE)
        expect(page.locator(".cell:has(input#reflection) pre").first).to_have_css("word-break", "normal")
        expect(mark("again")).to_contain_text("Newer work is waiting")

        page.goto(f"{address}/formgrader/manage_submissions/trees")
        expect(row("tardy")).to_contain_text("36 / 45")
        expect(row("broken")).to_contain_text("needs attention")
        expect(row("again")).to_contain_text("Newer work is waiting")
        page.goto(f"{address}/formgrader/manage_students")
        expect(row("tardy").locator(".score")).to_have_text("36 / 45")  # No other lesson was released.

        assert flagged(course) == {"broken"}
        mark("broken")
        for cell in page.locator("input.score[id^=check_]").all():
            type_mark(cell.get_attribute("id"), "1")
        set_points(course, "reflection", 0)
        grade_all(course)
        page.goto(f"{address}/formgrader/gradebook/trees/trees")
        expect(row("tardy").locator(".score")).to_contain_text("32 / 40")
        expect(row("tardy")).to_contain_text("The 5 typed for reflection counts as 0")
        expect(page.locator("td.needs-manual-grade span, td.flagged span")).to_have_count(0)
        with book_of(course) as book:
            book.excuse("again", True)
        page.reload()
        expect(row("again").locator(".score")).to_have_text("excused")
    assert exported(course)["tardy"]["score"] == "32.0"
    theirs = [path for step in ("autograded", "feedback", "release") for path in course.glob(f"{step}/**/*.*")]
    assert theirs and not [path for path in theirs if GUIDE.encode() in path.read_bytes()]


def test_a_readable_file_beside_the_broken_one_lowers_the_flag(course):
    for student in ("mended", "both"):
        submit(course, student, BROKEN)
    put(course / "submitted/both/trees/older.ipynb", notebook(blank=True, reflection="A first try."))
    grade_all(course)
    assert flagged(course) == {"mended", "both"}
    put(course / "submitted/mended/trees/sent-again.ipynb", notebook(blank=True, reflection="Mine."))
    assert "mended: trees.ipynb cannot" not in grade_all(course)
    assert flagged(course) == {"both"}
    with book_of(course) as book:  # The marker's own choice stays.
        book.flag("mended", True)
        book.flag("both", False)
    grade_all(course)
    assert flagged(course) == {"mended"}


def test_generating_tells_of_an_older_release(course):
    opened = open_course(course)
    assert exchange_notice(opened, "trees") == ""
    shutil.copytree(course / "release/trees", course / "exchange/course/outbound/trees")
    assert "same files" in exchange_notice(opened, "trees")
    set_points(course, "reflection", 6)
    assert "old version. To send this one, run `nbgrader release_assignment trees --force`" in exchange_notice(
        opened, "trees"
    )


def test_validate_reads_the_whole_saved_notebook(course):
    """A helper below its check counts, and so do a wrong answer at the end and one that lost its test cell."""
    made = notebook("kmeans", assign="def assign(X, centres):\n    return helper(X, centres)")
    made["cells"] = [cell for cell in made["cells"] if "pictures." not in "".join(cell["source"])]
    made["cells"].remove(cell_of(made, "check_kmeans"))
    helper = "def helper(X, c):\n    return ((X[:, None] - c) ** 2).sum(2).argmin(1)"
    made["cells"][-1] = code_cell(f"{helper}\n\ndef kmeans(*given, **named):\n    return 1") | {"id": "mine"}
    [failed] = Validator().validate(str(put(course / "release/kmeans/copy.ipynb", made)))["failed"]
    assert "✗ kmeans" in failed["raw_error"] and "assign:" not in failed["raw_error"]
