import json

import pytest

from leafmark.course.course import open_course
from leafmark.errors import LeafmarkError
from leafmark.gradebook.book import open_gradebook
from leafmark.lms.importing import import_download
from leafmark.submissions.attempts import read_ledger

from .kit import configure, put, run, zip_of


def imported(course, files, name="trees", **options):
    return import_download(open_course(course), name, put(course / "download.zip", zip_of(files)), **options)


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


@pytest.mark.parametrize(
    ("earlier", "latest"),
    [
        ("", "helpers.py plot-1.png plot-2.png trees.ipynb"),
        ("", "mine.ipynb plot-1.png plot-2.png"),
        ("", "trees.ipynb step-1.py step-2.py try-1.ipynb try-2.ipynb"),
        ("trees.ipynb plot-1.png plot-2.png", "trees-1.ipynb"),
        ("helpers.py trees.ipynb", "helpers-1.py trees-1.ipynb"),
        ("trees.ipynb", "trees-1.ipynb helpers.py"),
        ("mine.py", "mine-1.py"),
    ],
)
def test_only_repeated_work_starts_a_new_attempt(course, earlier, latest):
    names = f"{earlier} {latest}".split()
    imported(course, {f"doe_1_{900 + index}_{name}": name for index, name in enumerate(names)})
    assert set(tree(course / "submitted").values()) == set(latest.split())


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


def enrol(course, **students):
    with open_gradebook(open_course(course)) as gradebook:
        for student, (name, lms_id) in students.items():
            first, _, last = name.partition(" ")
            gradebook.add_student(student, first_name=first, last_name=last, lms_user_id=lms_id)


@pytest.mark.parametrize(
    ("files", "students", "said"),
    [
        (["married_1234_9001_a.ipynb"], ["jdoe"], "1 new"),
        (["doejane_77_9001_a.ipynb"], ["doejane_77"], "Not under an id of the roster"),
        (["mullerzoe_78_9001_a.ipynb"], ["zm"], "mullerzoe is zm"),
        (["twin_5_9001_a.ipynb"], [], "one and two have the same LMS id"),
        (["Zoë Müller_1234_assignsubmission_file/a.ipynb"], ["zm"], "Zoë Müller is zm"),
        (["Sam Ple_1234_assignsubmission_file/a.ipynb"], ["Sam_Ple_1234"], "could be one or two"),
        (["JDoe/a.ipynb"], ["jdoe"], "JDoe is jdoe"),
        (["1234.ipynb"], ["jdoe"], "1 new"),
        (["JDOE/a.ipynb", "jdoe/a.ipynb"], ["JDOE-2", "jdoe"], "JDOE/ is JDOE-2"),
    ],
)
def test_a_rostered_student_is_found_or_named(course, files, students, said):
    enrol(course, jdoe=("Jane Doe", "1234.0"), zm=("Zoë Müller", None), one=("Sam Ple", "5"), two=("Sam Ple", "5"))
    assert said in "\n".join(imported(course, dict.fromkeys(files, "x")).lines())
    imported(course, dict.fromkeys(files, "y"))
    assert open_course(course).students("submitted", "trees") == students


def test_one_student_has_one_id_in_every_assignment(course):
    for name, files in {
        "trees": ["doe_1_900_a.ipynb", "Ada.ipynb"],
        "kmeans": ["new_1_901_a.ipynb", "ada.ipynb"],
    }.items():
        for file in files:
            imported(course, {file: "x"}, name)
        assert open_course(course).students("submitted", name) == ["Ada", "doe_1"]


def test_an_anonymous_download_says_so_and_is_mended_by_a_named_one(course):
    assert "can go back to Canvas" in imported(course, {"anon_aB3x9_900_a.ipynb": "x"}).lines()[1]
    assert imported(course, {"doe_1_900_a.ipynb": "x"}).lines() == ["1 student in a Canvas download: 1 unchanged."]


def test_a_zip_made_again_on_a_mac(course):
    name = "Zoe\u0308_1_assignsubmission_file/a.ipynb"
    imported(course, {name: "x"})
    unflagged = zip_of({name.replace("\u0308", "##"): "x"}).replace(b"Zoe##", "Zoe\u0308".encode())
    found = import_download(open_course(course), "trees", put(course / "mac.zip", unflagged))
    assert found.outcomes == {"Zoë_1": "unchanged"}


def part(number, answer="stub"):
    cell = {"cell_type": "code", "source": answer, "metadata": {"nbgrader": {"grade_id": f"answer{number}"}}}
    return json.dumps({"cells": [cell]})


ONE, TWO = part(1, "one"), part(2, "two")
BOTH = {"part-1.ipynb": ONE, "part-2.ipynb": TWO}


@pytest.mark.parametrize(
    ("files", "expected", "said"),
    [
        ({"doe_1_900_part-1.ipynb": ONE, "doe_1_901_part-2.ipynb": TWO}, BOTH, ""),
        ({"doe_1_900_part-1-3.ipynb": ONE, "doe_1_901_Untitled.IPYNB": TWO}, BOTH, ""),
        ({"doe/part-1.ipynb": TWO, "doe/part-2.ipynb": ONE}, BOTH, ""),
        ({"doe_part-1.ipynb": ONE, "doe_part-2.ipynb": TWO}, BOTH, ""),
        (
            {"doe_1_900_a.zip": zip_of({"ps/a.ipynb": ONE, "ps/b.ipynb": TWO, "ps/own.py": "x", "../out": ""})},
            BOTH | {"own.py": "x"},
            "",
        ),
        (
            {"doe/part-1.ipynb": part(1), "doe/part-1 (1).ipynb": ONE},
            {"part-1.ipynb": ONE, "unused/part-1.ipynb": part(1)},
            "nothing is recognisable as part-2.ipynb",
        ),
        (
            {"doe/part-1.ipynb": ONE, "doe/part-1 (1).ipynb": part(1, "b"), "doe/Part-2 (1).ipynb": "cut"},
            {"part-1.ipynb": ONE, "part-1 (1).ipynb": part(1, "b"), "part-2.ipynb": "cut"},
            "part-1.ipynb was taken as part-1.ipynb",
        ),
    ],
)
def test_an_ordinary_notebook_lands_under_nbgraders_name(course, files, expected, said):
    for number in (1, 2):
        put(course / f"source/ps/part-{number}.ipynb", part(number))
    found = imported(course, files, "ps")
    [student] = found.outcomes
    assert student.startswith("doe") and tree(course / "submitted" / student / "ps") == expected
    assert said in found.lines()[-1] and bool(said) == bool(found.doubts[student])


@pytest.mark.parametrize(
    ("first", "again", "student"),
    [
        ("Sam Ple.ipynb", "Sam_Ple", "Sam_Ple"),
        ("Jane Doe.ipynb", "jdoe", "jdoe"),
        ("1234.ipynb", "jdoe", "jdoe"),
        ("jdoe.ipynb", "1234", "jdoe"),
    ],
)
def test_a_folder_named_with_a_known_id_is_that_students(course, first, again, student):
    enrol(course, jdoe=("Jane Doe", "1234"))
    for files in ({first: "old"}, {f"{again}/trees.ipynb": "corrected"}, {first: "old"}):
        imported(course, files)
    assert tree(course / "submitted") == {f"{student}/trees/trees.ipynb": "corrected"}


@pytest.mark.parametrize(
    ("name", "student"),
    [("doe_1_900_trees.ipynb", "doe_1"), ("Jane Doe_4711_assignsubmission_file/trees.ipynb", "Jane_Doe_4711")],
)
def test_a_correction_by_hand_outlasts_the_same_download(course, name, student):
    imported(course, {name: "first"})
    before = read_ledger(open_course(course), "trees")[student]
    for files in ({f"{student}/trees.ipynb": "corrected"}, {name: "first"}, {f"{student}/trees.ipynb": "corrected"}):
        imported(course, files)
        assert tree(course / "submitted") == {f"{student}/trees/trees.ipynb": "corrected"}
    after = read_ledger(open_course(course), "trees")[student]
    assert (after.system, after.key, after.prefix) == (before.system, before.key, before.prefix)


def from_moodle(**work):
    return {f"{name}_{key}_assignsubmission_file/a.ipynb": text for key, (name, text) in enumerate(work.items(), 1)}


def work_of(course, student):
    [text] = tree(course / "submitted" / student / "trees").values()
    return text


@pytest.mark.parametrize("others", ["xxy", "xyy"])
def test_a_student_may_go_back_to_earlier_work_but_an_old_download_may_not(course, others):
    downloads = [from_moodle(Al=own, Bo=other) for own, other in zip("ABA", others)]
    for files, expected in zip(
        [*downloads[:2], downloads[0], from_moodle(Al="A"), downloads[2], downloads[1]], "ABBBAA"
    ):
        imported(course, files)
        assert work_of(course, "Al_1") == expected


def test_the_same_work_uploaded_to_canvas_again_is_newer(course):
    for order, text in enumerate("ABA", 900):
        imported(course, {f"doe_1_{order}_trees.ipynb": text})
        assert work_of(course, "doe_1") == text


def test_a_new_download_does_not_undo_a_correction(course):
    for files in (from_moodle(Al="A"), {"Al_1/a.ipynb": "corrected"}, from_moodle(Cy="another assignment's")):
        imported(course, files)
    imported(course, from_moodle(Al="A", Bo="late"))
    assert work_of(course, "Al_1") == "corrected"


def test_a_ledger_alone_keeps_an_old_download_from_undoing_work(course):
    for text in "AB":
        imported(course, from_moodle(Al=text))
    (course / "attempts/.trees.downloads").unlink()
    for files in (from_moodle(Al="A"), from_moodle(Al="B", Bo="late"), from_moodle(Al="A")):
        imported(course, files)
        assert work_of(course, "Al_1") == "B"


def test_force_mends_the_import_of_another_assignments_download(course):
    right, wrong = {"doe_1_500_trees.ipynb": "right"}, {"doe_1_900_kmeans.ipynb": "wrong"}
    for files in (right, wrong):
        imported(course, files)
    assert "--force" in imported(course, right).lines()[-1] and work_of(course, "doe_1") == "wrong"
    assert "1 replaced" in run(course, "leafmark import trees download.zip --force")
    imported(course, wrong)
    origin = read_ledger(open_course(course), "trees")["doe_1"]
    assert (work_of(course, "doe_1"), origin.order, origin.prefix) == ("right", 500, "doe_1_500_")
    assert "wrong" in tree(course / "attempts/doe_1").values()
    imported(course, {"doe_1_600_trees-1.ipynb": "newer"})
    assert work_of(course, "doe_1") == "newer"
    imported(course, {"doe_1/trees.ipynb": "right"}, force=True)
    assert work_of(course, "doe_1") == "right"


@pytest.mark.parametrize("blind", ["Participant", "Teilnehmerin"])
def test_moodles_blind_download_is_mended_by_a_named_one(course, blind):
    nameless = {f"{blind}_{key}_assignsubmission_file/a.ipynb": text for key, text in ((1, "A"), (2, "B"))}
    imported(course, nameless)
    assert imported(course, from_moodle(Al="A", Bo="newer")).unplaced == []
    imported(course, nameless)
    assert tree(course / "submitted") == {f"{blind}_1/trees/a.ipynb": "A", f"{blind}_2/trees/a.ipynb": "newer"}
    origin = read_ledger(open_course(course), "trees")[f"{blind}_1"]
    assert (origin.name, origin.prefix) == ("Al", "Al_1_assignsubmission_file")


def test_another_assignments_numbers_unmask_nobody(course):
    imported(course, from_moodle(Participant="A"))
    assert "--force" in imported(course, from_moodle(Al="other")).unplaced[0]
    assert tree(course / "submitted") == {"Participant_1/trees/a.ipynb": "A"}
    assert imported(course, from_moodle(Al="other"), "kmeans").outcomes == {"Al_1": "new"}
    imported(course, from_moodle(Al="newer"), force=True)
    assert work_of(course, "Participant_1") == "newer"


def test_canvas_anonymous_download_after_the_named_one_changes_nothing(course):
    for name in ("anon_aB3x9_900_a.ipynb", "doe_1_900_a.ipynb", "anon_aB3x9_900_a.ipynb"):
        imported(course, {name: "x"})
    [origin] = read_ledger(open_course(course), "trees").values()
    assert (origin.key, origin.prefix) == ("1", "doe_1_900_")
