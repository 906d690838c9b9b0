"""Hand-ins of several files: no work in them is dropped in silence, and nobody is asked about a mere copy."""

import pytest

from leafmark.course.settings import Settings
from leafmark.submissions.files import Unreadable, submission_digest
from leafmark.submissions.incoming import Incoming, stage
from leafmark.submissions.submission import read_submission

from .kinds import CLEAN, DAMAGED, GINI, stub
from .kit import NAMES, ROOT, WRITTEN, assignment, base_cells, book_of, grade_all, notebook, put, zip_of

WRONG_GINI = "def gini(y):\n    return 0"
NO_REFLECTION = notebook(reflection="YOUR ANSWER HERE")
ALL_ANSWERS = "import numpy as np\n" + "\n".join(base_cells("trees").values())
SMALL = Settings(files=10, archive_mb=0.5)


@pytest.fixture
def read(tmp_path):
    def read_files(files, settings=None, name="trees"):
        for path, content in files.items():
            put(tmp_path / path, content)
        return read_submission(tmp_path, assignment(name), settings or Settings())

    return read_files


def test_what_is_not_read_counts_towards_no_limit_of_a_zip(read):
    unread = {f"trees/.venv/lib/{n}.py": bytes(20_000) for n in range(50)} | {"trees/data.csv": bytes(10**6)}
    found = read({"work.zip": zip_of(unread | {"trees/trees.ipynb": CLEAN})}, SMALL)
    assert (found.file, found.doubt) == ("work.zip/trees/trees.ipynb", "")


@pytest.mark.parametrize(
    ("members", "cause"),
    [
        ({f"{n}.py": "" for n in range(11)}, "more than 10 files"),
        ({f".venv/{n}": "" for n in range(201)}, "more than 200 files"),
        ({f"{n}.zip": zip_of({f".venv/{n}": "" for n in range(150)}) for n in range(2)}, "more than 200 files"),
        ({f"{n}.py": bytes(300_000) for n in range(2)}, "size limit"),
    ],
)
def test_a_zip_past_the_limits_is_refused(read, members, cause):
    with pytest.raises(Unreadable, match=cause):
        read({"work.zip": zip_of(members)}, SMALL)


def test_an_environment_crowds_nothing_out_of_a_collected_folder(tmp_path):
    names = [*(f".venv/{n}.py" for n in range(20)), "trees.ipynb", "reflection.pdf"]
    folder = stage([Incoming(name, 0, bytes) for name in names], tmp_path, SMALL)
    assert (folder / "reflection.pdf").exists()


def test_a_person_marks_what_another_file_may_have_right(course):
    handed_in = {
        "older": {"trees.ipynb": notebook(blank=True, gini=GINI + " + 0"), "trees (1).ipynb": CLEAN},
        "document": {"trees.ipynb": notebook(blank=True), "reflection.pdf": "%PDF-1.4"},
    }
    for student, files in handed_in.items():
        for name, content in files.items():
            put(course / "submitted" / student / "trees" / name, content)
    grade_all(course)
    with book_of(course) as book:
        assert book.standing("document").awaited == ["reflection"]
        older = book.standing("older")
        assert older.status == "awaiting_manual_mark" and "reflection" in older.awaited
        assert older.held.keys() == assignment("trees").lesson.answers.keys() - {"gini"}
        assert "trees (1).ipynb" in older.held["walk"]


def test_an_export_that_trims_a_docstring_has_the_same_code(read):
    documented = WRONG_GINI.replace("\n", '\n    """Impurity.\n    \n    Of labels."""\n')
    found = read({"trees.ipynb": notebook(gini=documented), "trees.py": documented.replace("\n    \n", "\n\n")})
    assert (found.other_code, found.doubt) == ({}, "")


def test_only_answers_with_other_code_are_in_doubt(read):
    found = read({"trees.ipynb": notebook(gini=WRONG_GINI), "copy.ipynb": notebook(walk=stub("walk"))})
    assert found.other_code == {"gini": ["copy.ipynb"]}


def test_another_helper_is_other_code(read):
    wrong, other = (notebook(gini=f"def helper(y):\n    return {n}\ndef gini(y):\n    return helper(y)") for n in "01")
    assert "gini" in read({"trees.ipynb": wrong, "copy.ipynb": other}).other_code


def test_a_blank_written_answer_is_filled_from_another_version(read):
    found = read({"trees.ipynb": NO_REFLECTION, "copy.ipynb": CLEAN})
    assert found.written == {"reflection": f"[From copy.ipynb]\n{WRITTEN}"}


def test_copies_and_blanks_put_nothing_in_doubt(read):
    copies = {"copy.ipynb": notebook(gini=GINI + "  # A comment."), "blank.ipynb": notebook(blank=True)}
    found = read({"trees.ipynb": CLEAN} | copies | DAMAGED["script"] | DAMAGED["zip"])
    assert (found.other_code, found.notes, found.written) == ({}, [], {"reflection": WRITTEN})


def test_a_file_named_like_part_of_a_library_is_not_imported(read):
    found = read({"trees.ipynb": notebook(gini=WRONG_GINI), "tree.py": ALL_ANSWERS})
    assert "tree.py holds work too" in found.doubt and found.other_code == {"gini": ["tree.py"]}


@pytest.mark.parametrize("line", ["from tree import gini", "from tree import *", "%run tree.py", "import via"])
def test_a_file_that_is_imported_or_run_is_part_of_the_work(read, line):
    files = {"trees.ipynb": notebook(gini=line), "tree.py": GINI, "backup/tree.py": GINI, "via.py": "import tree"}
    found = read({f"work/{name}": content for name, content in files.items()})
    assert (found.doubt, found.other_code) == ("", {})


DOCUMENTS = {
    "reflection.txt": WRITTEN,
    "trees.pdf": "%PDF-1.4",
    "answer.docx": zip_of({"word/document.xml": WRITTEN}),
    "photo.HEIC": b"\0\1",
    "answer.ipynb": {"cells": [{"cell_type": "markdown", "source": WRITTEN}]},
}


@pytest.mark.parametrize("zipped", [False, True])
@pytest.mark.parametrize("name", DOCUMENTS)
def test_the_marker_of_a_blank_answer_is_told_of_a_document(read, name, zipped):
    files = {"trees.ipynb": NO_REFLECTION, name: DOCUMENTS[name]}
    found = read({"work.zip": zip_of(files)} if zipped else files)
    assert f"{name} was handed in" in found.written["reflection"] and not found.doubt


def test_documents_leave_a_given_answer_alone(read):
    found = read({"trees.ipynb": CLEAN} | DOCUMENTS)
    assert (found.written, found.notes) == ({"reflection": WRITTEN}, [])


@pytest.mark.parametrize("name", NAMES)
def test_a_handouts_own_folder_holds_nothing(read, name):
    release = ROOT / "release" / name
    files = {path.relative_to(release): path.read_bytes() for path in release.rglob("*") if path.is_file()}
    files |= {"timestamp.txt": "2020", "empty.txt": "", "rows.csv": "1", f".ipynb_checkpoints/{name}.ipynb": CLEAN}
    files |= {f"{name}.html": "<html>", f"{name}.md": "YOUR ANSWER HERE", f"{name}_files/plot.png": "x"}
    found = read(files | {"other.ipynb": notebook("trees" if name == "kmeans" else "kmeans")}, name=name)
    assert not found.has_work and not found.doubt


@pytest.mark.parametrize("name", ["trees_final", "trees_final.txt", "trees.v2"])
def test_a_notebook_is_known_by_its_content(read, name):
    assert read({"trees.ipynb": notebook(blank=True), name: CLEAN}).file == name


def test_a_changed_document_is_new_work(read, tmp_path):
    def seen(text):
        found = read({"trees.ipynb": NO_REFLECTION, "reflection.txt": text})
        return found.written, submission_digest(tmp_path, Settings())

    assert all(first != second for first, second in zip(seen("One sample."), seen("Another."), strict=True))
