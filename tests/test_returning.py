"""Feedback as each LMS hands it back to a student."""

import io
import re
import shutil
import zipfile
from pathlib import Path

import nbformat
import nbgrader
import pytest
from nbconvert.filters import markdown2html_mistune

from leafmark.course.course import open_course
from leafmark.course.ordinary import any_assignment
from leafmark.gradebook.book import open_book, open_gradebook
from leafmark.lms.fill import fill
from leafmark.lms.forms import as_text
from leafmark.lms.importing import import_download
from leafmark.lms.returning import write_feedback_zip
from leafmark.pages.comments import comment_html
from leafmark.submissions.attempts import read_ledger, write_ledger

from .kit import base_cells, book_of, grade_all, notebook, put, run, zip_of

COMMENT = 'Très bien: $x$ and *y*\n\n    """ <b>print(1)'
WORK = notebook("kmeans")
CANVAS = {
    "doe_LATE_11_901_kmeans.ipynb": WORK,
    "doe_LATE_11_902_plot.png": "a picture",
    "lee_12_903_kmeans.py": "\n".join(["import numpy as np", *base_cells("kmeans").values()]),
    "sam_2_1300_904_work.ZIP": zip_of({"work/kmeans.ipynb": WORK}),
    "kim_14_905_kmeans.pdf": "%PDF",
    "typed_15_text.html": "<p>Sorry</p>",
    "anon_aB3x9_906_kmeans.ipynb": "",
}


@pytest.fixture(scope="module")
def marked(new_course):
    course = new_course()
    for files in (CANVAS, {"Sam Ple_7_assignsubmission_file/kmeans.ipynb": WORK}):
        import_download(open_course(course), "kmeans", put(course / "a.zip", zip_of(files)))
    grade_all(course, "kmeans")
    with book_of(course, "kmeans") as book:
        for student in ("doe_11", "lee_12", "sam_2_1300", "Sam_Ple_7"):
            book.mark_by_hand(student, "reflection", 3, COMMENT)
    return course


def returned(course):
    with book_of(course, "kmeans") as book:
        notes = write_feedback_zip(book, course / "feedback.zip").notes
    return zipfile.ZipFile(course / "feedback.zip"), "\n".join(notes)


def served_by_canvas(archive, download):
    """Canvas finds a submitted file by the first two numbers in a name, and gives the feedback that file's name."""
    submitted = {found[1]: found[2] for name in download if (found := re.search(r"_(\d+_9\d\d)_(.+)", name))}
    numbers = {name: "_".join(re.findall(r"(?<=_)\d+(?=_)", name)[:2]) for name in archive.namelist()}
    return {submitted[ids]: archive.read(name) for name, ids in numbers.items() if "/" not in name}


def test_canvas_serves_what_opens_under_the_submitted_name(marked, page):
    archive, notes = returned(marked)
    served = served_by_canvas(archive, CANVAS)
    assert served.keys() == {"kmeans.ipynb", "kmeans.py", "work.ZIP"}

    nbformat.validate(opened := nbformat.reads(served["kmeans.ipynb"].decode(), 4))
    page.set_content(markdown2html_mistune(opened.cells[0].source))
    assert all(words in page.inner_text("body") for words in ("Très bien: $x$ and y", '""" <b>print(1)', "3 / 5"))

    assert compile(served["kmeans.py"], "kmeans.py", "exec").co_names == ()
    assert "Très bien: $x$ and y" in served["kmeans.py"].decode()
    assert "Très bien" in zipfile.ZipFile(io.BytesIO(served["work.ZIP"])).read("kmeans-feedback.html").decode()
    for cause in ("kim_14: Canvas would serve it as a .pdf", "typed_15: Canvas returns", "anon_aB3x9: Canvas cannot"):
        assert cause in notes


def test_moodle_gets_the_page_in_the_downloaded_folder(marked):
    archive, notes = returned(marked)
    assert "Très bien" in archive.read("Sam Ple_7_assignsubmission_file/kmeans-feedback.html").decode()
    assert "Upload the marks first" in notes


def test_a_ledger_that_names_no_file(marked):
    ledger = read_ledger(course := open_course(marked), "kmeans")
    for origin in ledger.values():
        origin.file = ""
    write_ledger(course, "kmeans", ledger)
    archive, notes = returned(marked)
    assert served_by_canvas(archive, CANVAS).keys() == {"kmeans.py", "work.ZIP"}
    assert "doe_11: import the download again" in notes
    import_download(course, "kmeans", put(marked / "a.zip", zip_of(CANVAS)))
    assert "kmeans.ipynb" in served_by_canvas(returned(marked)[0], CANVAS)


def test_an_ordinary_assignment_from_canvas_and_back(course, as_installed):
    example = Path(nbgrader.__path__[0], "docs/source/user_guide/source/ps1")
    shutil.copytree(example, course / "source/ps1", ignore=shutil.ignore_patterns("problem2*"))
    run(course, "nbgrader generate_assignment ps1")
    with open_gradebook(opened := open_course(course)) as gradebook:
        gradebook.add_student("jdoe", lms_user_id="11")
        gradebook.add_student("away", first_name="Sam", lms_user_id="12")
    download = {"doejane_11_901_mine (1).ipynb": (example / "problem1.ipynb").read_bytes()}
    import_download(opened, "ps1", put(course / "a.zip", zip_of(download)))
    assert "without encryption" not in run(course, "leafmark grade ps1")
    sheet = "Student,ID,Section,ps1 (1)\nOne,11,A,{}\nTwo,12,A,{}\n"
    with open_book(opened, any_assignment(opened, "ps1")) as book:
        book.excuse("away", True)
        for cell in book.standing("jdoe").awaited:
            book.mark_by_hand("jdoe", cell, 1, "Typed after grading.")
        fill(book, put(course / "in.csv", sheet.format("", "")), course / "out.csv")
    assert (course / "out.csv").read_text() == sheet.format(6, "EX")
    assert "Excused, and left out (1):\n  Sam (away)" in run(course, "leafmark feedback ps1 --out feedback.zip")
    served = served_by_canvas(zipfile.ZipFile(course / "feedback.zip"), download)
    assert "Typed after grading." in nbformat.reads(served["mine (1).ipynb"].decode(), 4).cells[0].source


def test_plain_text_keeps_what_a_comments_markup_means():
    page = comment_html("2. ~~Wrong~~ Right\n3. See [this](https://example.org).").encode()
    assert as_text({"a.html": page}) == b"2. ~~Wrong~~ Right\n\n3. See this (https://example.org).\n"
