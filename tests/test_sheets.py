"""Grade sheets and markers' sheets, as people really save them."""

import csv
import shutil

import pytest

from leafmark.course.course import open_course
from leafmark.errors import LeafmarkError
from leafmark.lms.fill import fill
from leafmark.lms.importing import import_download
from leafmark.lms.layout import find_layout
from leafmark.lms.markers import merge, split
from leafmark.lms.matching import match
from leafmark.lms.roster import Person
from leafmark.lms.sheet import Sheet, number

from .kit import TREES_CODE, book_of, grade_all, notebook, put, run, submit, zip_of

CANVAS = """Student,ID,SIS User ID,SIS Login ID,Section,Forest (1),Trees (5678),Current Score
    Points Possible,,,,,10,20.00,(read only)
"Doe, Jane",1234,,jdoe,Section A,1.50,{},"5"
"Müller, Zoë",1235,,zm,Section A,,7,
"Cut, Off",1236,,co,Section A,,3,
"Local, Sample",1237,00042,local,Section A,,{},
"Absent, Sample",1238,,ab,Section A,,,
""".replace('"5"', "5")
MOODLE = """Identifier,Full name,Email address,Status,Grade,Maximum grade,Last modified (grade),Feedback comments
Participant 4711,Sam O'Ple,sam@example.org,Submitted for grading,{},20.00,"Friday, 30 January 2026, 8:30 PM",
Participant 4712,Absent Sample,absent@example.org,No submission,,20.00,-,"Two
lines"
"""


def german(text):
    rows = csv.reader(text.splitlines(keepends=True))
    text = "".join(";".join(f'"{cell}"' if "\n" in cell else cell for cell in row) + "\r\n" for row in rows)
    for old, new in {
        "20.00": "20,00",
        "19.11": "19,11",
        "Participant ": "Teilnehmer/in",
        ";Grade;": ";Bewertung;",
    }.items():
        text = text.replace(old, new)
    return text.replace("Identifier", "ID").replace("Maximum grade", "Bestwertung").encode("cp1252")


SAVED = {
    "clean": str.encode,
    "bom-crlf": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "empty-rows": lambda text: ("\n,,,\n" + text + ",,,,\n\n").encode(),
    "upper-case": lambda text: text.upper().encode(),
    "zeros": lambda text: text.replace("1234", "001234").replace("00042", "42").encode(),
    "title": lambda text: ("sep=,\nSample marks, January\n" + text).encode(),
    "spreadsheet-numbers": lambda text: text.replace("1234", "1234.0").replace("20.00", "2.0E+01").encode(),
    "german": german,
}


@pytest.fixture(scope="module")
def graded(new_course):
    course = new_course()
    canvas = {"doejane_1234_9001_t.ipynb": notebook(), "müllerzoë_1235_9002_t.ipynb": notebook(reflection="=1+1")}
    for files in (
        canvas | {"cutoff_1236_9003_t.ipynb": ""},
        {"Sam OPle_4711_assignsubmission_file/t.ipynb": notebook()},
    ):
        import_download(open_course(course), "trees", put(course / "a.zip", zip_of(files)))
    submit(course, "42", notebook(reflection="YOUR ANSWER HERE", walk=""))
    grade_all(course)
    with book_of(course) as book:
        for student in ("doejane_1234", "Sam_OPle_4711"):
            book.mark_by_hand(student, "reflection", 3, "")
    return course


def filled(course, content, column=None):
    with book_of(course) as book:
        lines = fill(book, put(course / "in.csv", content), course / "out.csv", column)
    return (course / "out.csv").read_bytes(), "\n".join(lines)


def read_by_canvas(content):
    """Its importer takes UTF-8, and semicolons only where they part the first three lines alike."""
    lines = content.decode().splitlines()
    widths = {len(row) for row in csv.reader(lines[:3], delimiter=";")}
    header, points, *rows = csv.reader(lines, delimiter=";" if len(widths) == 1 and widths != {1} else ",")
    assert header[:5] == ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"] and "Points Possible" in points[0]
    return [(row[0].title(), *(number(cell) or cell for cell in row[5:7])) for row in rows]


@pytest.mark.parametrize("saved", [*SAVED, "tabs"])
def test_only_final_marks_change_and_canvas_can_read_them(graded, saved):
    save = SAVED.get(saved, lambda text: german(text).decode("cp1252").replace(";", "\t").encode("utf-16"))
    found = filled(graded, save(CANVAS.format("", "")))[0]
    assert read_by_canvas(found) == read_by_canvas(CANVAS.format("19.11", "16").encode())


@pytest.mark.parametrize("saved", SAVED)
def test_only_final_marks_change_moodles_sheet(graded, saved):
    found, said = filled(graded, SAVED[saved](MOODLE.format("")))
    expected = SAVED[saved](MOODLE.format("19.11"))
    assert found == (expected[expected.index(b"Identifier") :] if saved in ("title", "empty-rows") else expected)
    assert "Upload the marks first" in said and "Offline grading worksheet" in said


def test_canvas_gets_its_own_columns_first(graded):
    found, _ = filled(graded, "ID,Trees (1),Student\n1234,,Sample\n")
    assert found == b"Student,ID,Section,Trees (1)\nSample,1234,,43\n"


@pytest.mark.parametrize("encoding", ["cp1250", "cp1252", "mac_roman", "utf-16-le"])
def test_a_markers_sheet_in_an_unknown_encoding_is_refused(graded, tmp_path, encoding):
    sheet = put(tmp_path / "first.csv", "key,student,mark,comment\nk1,sample,3,Schön\n".encode(encoding))
    with book_of(graded) as book, pytest.raises(LeafmarkError, match="first.csv.*save it as CSV UTF-8"):
        merge(book, [sheet])


@pytest.mark.parametrize(
    ("text", "value"),
    {"20.00": 20, "2,5": 2.5, "1.000,5": 1000.5, "20.000": 20, ",5": 0.5, "7": 7, "1.2.3": None}.items(),
)
def test_numbers(text, value):
    assert number(text) == value


def test_those_left_out_are_listed(graded):
    put(graded / "in.csv", CANVAS.format("EX", ""))
    said = run(graded, "leafmark fill trees in.csv --out out.csv")
    assert (graded / "out.csv").read_text() == CANVAS.format("EX", "16")
    for title, name in {"Unmatched": "Sam", "Needs attention": "cutoff", "Awaiting a manual mark": "müller"}.items():
        assert f"{title}, and left as they were (1):\n  {name}" in said


def layout_of(course, text, assignment="trees", others=()):
    return find_layout(Sheet(put(course / "in.csv", text), open_course(course).settings), assignment, others, None)


JOHN, JANE = "John Sample,john.sample@example.org", "Jane Sample,jsample@example.org"


@pytest.mark.parametrize(
    ("known", "rows", "expected"),
    [
        (("John", "Sample", "john.sample@example.org"), [JANE, JOHN], "Participant 2"),
        (("John", "Sample"), [JANE, JOHN], "different rows"),
        (("John", "Sample", "jsample@example.org"), [JANE, JOHN], "different rows"),
        (("John", "Sample", "john.sample@example.org"), [JANE], "neither their name nor their address"),
        (("", "", "sample.john@example.org"), [JOHN], "no row fits"),
        (("Jane", "Sample"), ["Jane Sample,other@example.org", JANE], "Participant 2"),
        ((), [JOHN, JANE], "Participant 2"),
    ],
)
def test_a_row_must_fit_all_that_is_known_of_a_student(graded, known, rows, expected):
    lines = [f"Participant {key},{row},,20\n" for key, row in enumerate(rows, 1)]
    layout = layout_of(graded, "Identifier,Full name,Email address,Grade,Maximum grade\n" + "".join(lines))
    found, unmatched = match(layout, [Person("jsample", *known)], {})
    assert expected in (found["jsample"][0] if found else unmatched["jsample"])


def test_a_mark_given_blind_reaches_the_named_row(course):
    def download(name):
        files = {f"{name}_4711_assignsubmission_file/t.ipynb": work}
        import_download(open_course(course), "trees", put(course / "a.zip", zip_of(files)))

    work = notebook()
    download("Participant")
    grade_all(course)
    with book_of(course) as book:
        book.mark_by_hand("Participant_4711", "reflection", 3, "")
    download("Sam OPle")
    assert filled(course, MOODLE.format(""))[0] == MOODLE.format("19.11").encode()


def test_an_ambiguous_column_is_named_not_guessed(graded):
    sheet = CANVAS.replace("Forest (1)", "Trees quiz (1)").replace("Trees (5678)", "Decision trees (5678)")
    with pytest.raises(LeafmarkError, match=r'"Trees quiz \(1\)", "Decision trees \(5678\)".*--column'):
        filled(graded, sheet.format("", ""))
    assert filled(graded, sheet.format("", ""), "decision trees")[0] == sheet.format("19.11", "16").encode()


@pytest.mark.parametrize(
    ("assignment", "titles", "fits"),
    [
        ("ps1", ["ps10", "Problem Set 1"], False),
        ("ps1", ["ps10"], False),
        ("ps1", ["PS 1.5"], False),
        ("ps1", ["ps1b"], False),
        ("ps12", ["PS 1-2"], False),
        ("trees", ["Subtrees", "Quiz"], False),
        ("trees", ["Trees 2", "Quiz"], False),
        ("ps1", ["Week 3: PS 1", "ps10"], True),
        ("ps1", ["Problem Set 01"], True),
        ("kmeans", ["Lab 2, k-means", "Quiz"], True),
    ],
)
def test_a_column_is_found_by_whole_words_and_numbers(graded, assignment, titles, fits):
    headings = ",".join(f'"{title} ({key})"' for key, title in enumerate(titles, 1))
    sheet = f"Student,ID,Section,{headings}\nSample,1234,A,,\n"
    if fits:
        assert layout_of(graded, sheet, assignment, ["trees2"]).column == 3
    else:
        with pytest.raises(LeafmarkError, match="No column fits.*--column"):
            layout_of(graded, sheet, assignment, ["trees2"])


def test_a_loosely_named_column_is_taken_only_while_it_has_no_marks(graded):
    sheet = "Student,ID,Section,Trees quiz (1),Homework (2)\nSample,1234,A,{},\n"
    assert filled(graded, sheet.format(""))[0] == sheet.format(43).encode()
    for mark in (7, "B+", "complete"):
        with pytest.raises(LeafmarkError, match="already holds marks.*--column"):
            filled(graded, sheet.format(mark))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (MOODLE.format("").replace("Sam O'Ple", "Other Sample"), "another assignment's"),
        (zip_of({"a": bytes(9)}), "not a CSV file"),
        (MOODLE.format("").replace("20.00", "#REF!", 1), "not one number"),
        (CANVAS.format("", "").replace("20.00", "twenty"), "not one number"),
        ("", "empty"),
        ("a,b\n1,2\n", "neither Canvas"),
        (CANVAS[: CANVAS.index("Jane")], "cut off"),
    ],
)
def test_a_wrong_sheet_is_refused(graded, content, cause):
    with pytest.raises(LeafmarkError, match=cause):
        filled(graded, content)


@pytest.fixture
def marking(graded, tmp_path):
    """A course of its own, in which one written answer has gone to the marker a."""
    course = shutil.copytree(graded, tmp_path / "course")
    assert "a.csv: 1 answer." in run(course, "leafmark split trees a b")
    return course


def returned(course, name, mark, comment=""):
    """The marker's sheet, filled in and saved under `name`."""
    text = (course / "marking/trees/a.csv").read_text("utf-8-sig")
    return put(course.parent / name, text.removesuffix(",,\n") + f',"{mark}",{comment}\n')


def test_a_markers_sheet_has_the_guide_and_no_formula_and_is_not_overwritten(marking):
    text = (marking / "marking/trees/a.csv").read_text("utf-8-sig")
    assert "'=1+1" in text and "Marking guide" in text
    with book_of(marking) as book:
        assert split(book, ["a"])[0][0].name == "a-2.csv"


def test_a_mark_that_is_impossible_or_disputed_is_not_merged(marking):
    with book_of(marking) as book:
        for mark in ("6", "-1", "good", "nan", ""):
            refusal = f"a.csv, müllerzoë_1235: {mark!r} is not a mark from 0 to 5."
            assert merge(book, [returned(marking, "a.csv", mark, "x")]) == (0, [refusal])
        disputed = [returned(marking, "a.csv", 2), returned(marking, "b.csv", 3)]
        assert merge(book, disputed) == (0, ["müllerzoë_1235: a.csv gives 2, but b.csv gives 3."])


def test_a_merged_mark_reaches_the_student_and_is_overwritten_only_on_request(marking):
    with book_of(marking) as book:
        assert merge(book, [returned(marking, "a.csv", "2,5", "Fine")] * 2) == (1, [])
    assert f"{TREES_CODE + 2.5} <span" in (marking / "feedback/müllerzoë_1235/trees/trees.html").read_text()
    second = returned(marking, "b.csv", 3)
    assert "the gradebook has 2.5 (Fine)" in run(marking, "leafmark merge trees", second, status=1)
    with book_of(marking) as book:
        assert merge(book, [second], overwrite=True) == (1, [])
        assert book.standing("müllerzoë_1235").score == TREES_CODE + 3


@pytest.mark.parametrize(("delimiter", "encoding"), [(";", "utf-8-sig"), ("\t", "utf-16")])
def test_a_markers_sheet_may_come_back_with_another_separator(marking, delimiter, encoding):
    path = returned(marking, "a.csv", "2,5", "Fine")
    rows = list(csv.reader(path.read_text().splitlines(keepends=True)))
    with path.open("w", encoding=encoding, newline="") as file:
        csv.writer(file, delimiter=delimiter).writerows(rows)
    with book_of(marking) as book:
        assert merge(book, [path]) == (1, [])


@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize("title", [[], [["Sample marks, trees, January"]]])
@pytest.mark.parametrize("text", ["a, " * 20, "a; " * 20, "a\t" * 20, "One\n" + "a, b; c\t" * 20 + '\n"Two"'])
def test_what_the_cells_hold_does_not_decide_the_separator(graded, tmp_path, delimiter, title, text):
    with (path := tmp_path / "a.csv").open("w", newline="") as file:
        csv.writer(file, delimiter=delimiter).writerows(
            [*title, ["key", "answer", "mark", "comment"], *[[1, text]] * 9]
        )
    assert Sheet(path, open_course(graded).settings).delimiter == delimiter
