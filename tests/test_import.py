import zipfile

import pytest

from leafmark.course.course import open_course
from leafmark.errors import LeafmarkError
from leafmark.lms.importing import import_download

from .kit import configure, grade_all, notebook, put, run, zip_of


def imported(course, files, name="trees"):
    return import_download(open_course(course), name, put(course / "download.zip", zip_of(files)))


def tree(folder):
    return {path.relative_to(folder).as_posix(): path.read_text() for path in folder.rglob("[!.]*") if path.is_file()}


@pytest.mark.parametrize("wrapper", ["", "submissions/"])
@pytest.mark.parametrize(
    ("files", "expected"),
    [
        (["doejane_1234_98765_trees.ipynb"], ["doejane_1234/trees/trees.ipynb"]),
        (["müllerzoë_LATE_12_98766_my_1_2_trees.ipynb"], ["müllerzoë_12/trees/my_1_2_trees.ipynb"]),
        (
            ["anon_aB3x9_98765_a.ipynb", "LATE_anon_Zz_98766_a.ipynb"],
            ["anon_aB3x9/trees/a.ipynb", "anon_Zz/trees/a.ipynb"],
        ),
        (["lee_7_98765_a.ipynb", "lee_8_98766_a.ipynb"], ["lee_7/trees/a.ipynb", "lee_8/trees/a.ipynb"]),
        (
            ["a_1_98765_a.ipynb", "b_200_1234_98766_a.ipynb", "c_1235_98767_2030_a.ipynb"],
            ["a_1/trees/a.ipynb", "b_200_1234/trees/a.ipynb", "c_1235/trees/2030_a.ipynb"],
        ),
        (["doe_1234_text.html"], ["doe_1234/trees/text.html"]),
        (["Jane Doe_4711_assignsubmission_file/sub/a.ipynb"], ["Jane_Doe_4711/trees/sub/a.ipynb"]),
        (["Jane Doe_4711_assignsubmission_file_/a.ipynb"], ["Jane_Doe_4711/trees/a.ipynb"]),
        (["Jane Doe_4711_assignsubmission_file_a_b.ipynb"], ["Jane_Doe_4711/trees/a_b.ipynb"]),
        (["ada/trees.ipynb"], ["ada/trees/trees.ipynb"]),
        (["ada/trees.ipynb", "bo_trees.ipynb"], ["ada/trees/trees.ipynb", "bo/trees/bo_trees.ipynb"]),
        (
            ["Ada/a.ipynb", "ada.ipynb", "ada/a.ipynb"],
            ["Ada/trees/a.ipynb", "ada-2/trees/ada.ipynb", "ada-3/trees/a.ipynb"],
        ),
    ],
)
def test_each_file_reaches_its_student(course, wrapper, files, expected):
    found = imported(course, {wrapper + name: name for name in files} | {"__MACOSX/._a.ipynb": ""})
    assert (tree(course / "submitted"), found.unplaced) == (dict(zip(expected, files)), [])


def test_what_cannot_be_placed_is_listed(course):
    odd = ["../out.ipynb", "/abs.ipynb", "notes.txt", "trees.ipynb", "monday/a/trees.ipynb", "monday/b/trees.ipynb"]
    found = imported(course, dict.fromkeys(["ada.ipynb", *odd], "x"))
    assert list(found.outcomes) == ["ada"]
    assert sorted(line.split(":")[0] for line in found.unplaced) == sorted([*odd[:4], "monday/"])


def test_attempts_are_kept_apart_and_importing_again_is_safe(course):
    first, second = {"doe_1_500_trees.ipynb": "first"}, {"doe_LATE_1_600_trees-1.ipynb": "second"}
    for files in (first | second, first, second, {"newname_1_400_trees.ipynb": "oldest"}, first | second):
        imported(course, files)
        assert tree(course / "submitted") == {"doe_1/trees/trees-1.ipynb": "second"}
    assert tree(course / "attempts") == {"doe_1/trees/1/trees.ipynb": "first", "doe_1/trees/2/trees.ipynb": "oldest"}
    put(course / "submitted/doe_1/trees/trees-1.ipynb", "the instructor's replacement")
    imported(course, second)
    assert tree(course / "submitted") == {"doe_1/trees/trees-1.ipynb": "the instructor's replacement"}


def test_a_later_plain_download_finds_the_same_students(course):
    imported(course, {"sam.ipynb": "one", "sam/trees.ipynb": "two", "ada/hw.ipynb": "old", "bo.ipynb": "old"})
    for name in ("sam/trees.ipynb", "ada/hw.ipynb", "bo/trees.ipynb"):
        imported(course, {name: "new"})
    newer = dict.fromkeys(["sam-2/trees/trees.ipynb", "ada/trees/hw.ipynb", "bo/trees/trees.ipynb"], "new")
    assert tree(course / "submitted") == {"sam/trees/sam.ipynb": "one"} | newer


def test_a_moodle_number_is_not_a_person(course):
    imported(course, {"Jane Doe_1_assignsubmission_file/a.ipynb": "old"})
    imported(course, {"Jane Doe_1_assignsubmission_file/a.ipynb": "new"})
    imported(course, {"Sam Ple_1_assignsubmission_file/a.ipynb": "other"}, "kmeans")
    assert tree(course / "submitted") == {"Jane_Doe_1/trees/a.ipynb": "new", "Sam_Ple_1/kmeans/a.ipynb": "other"}
    assert tree(course / "attempts") == {"Jane_Doe_1/trees/1/a.ipynb": "old"}


def test_bad_downloads_are_refused(course):
    assert "not a folder or a whole zip" in run(course, "leafmark import trees", put(course / "a.zip", "x"), status=1)
    configure(course, "c.Leafmark.download_mb = 1")
    with pytest.raises(LeafmarkError, match="unpacks to more than 1 MB"):
        imported(course, {"ada.ipynb": bytes(2_000_000)})


def test_feedback_goes_back_under_the_downloaded_names(course):
    for name in ("doe_LATE_1234_98765_kmeans.ipynb", "Sam Ple_7_assignsubmission_file/kmeans.ipynb"):
        run(course, "leafmark import kmeans", put(course / "a.zip", zip_of({name: notebook("kmeans")})))
    grade_all(course, "kmeans")
    run(course, "leafmark feedback kmeans --out feedback.zip")
    assert zipfile.ZipFile(course / "feedback.zip").namelist() == [
        "Sam Ple_7_assignsubmission_file/kmeans-feedback.html",
        "doe_LATE_1234_98765_kmeans-feedback.html",
    ]
