"""How course_of_0.1.tar.xz was made. No test runs this: the archive stands for what a user has, so keep it as it is.

In a checkout of commit 2ddfe07, which is release 0.1.0, with that checkout's own environment:

    PYTHONPATH=. .venv/bin/python THIS_FILE

`tests.kit` is then that release's, and so is every command. All the students are samples.
"""

import csv
import json
import re
import tarfile
import tempfile
from pathlib import Path

from nbgrader.api import Gradebook
from tests.kit import ROOT, TWO_CLASSES, cell_of, configure, notebook, put, run, submit, zip_of

ARCHIVE = Path(__file__).with_name("course_of_0.1.tar.xz")
ON_TIME, TWO_DAYS_LATE = "2026-01-31 10:00:00.000000 UTC", "2026-02-02 10:00:00.000000 UTC"
RIGHT_KNN = """def predict(X, y, row, k):
    order = sorted(range(len(X)), key=lambda i: np.linalg.norm(X[i] - row))
    return int(sum(y[order[:k]]) > k / 2)"""
ADDED_CHECK = '''

def test_one_row(gini):
    """A single row is pure."""
    assert gini(np.array([3])) == 0
'''


def follow_the_tutorial(course):
    page = (ROOT / "docs/exercises.md").read_text()
    for path, language, block in re.findall(r"(?:`(\S+)`:\n\n)?```(python|sh)\n(.*?)```", page, re.S):
        if language == "python":
            put(course / path, block)
            continue
        if "audit" in block:
            put(course / "source/knn/requirements.txt", (course / "source/trees/requirements.txt").read_text())
        for line in block.splitlines():
            run(course, line)


def edit_the_lessons(course):
    """Each edit in that page's table. kmeans stays as it was shipped."""
    trees = json.loads((course / "source/trees/trees.ipynb").read_text())
    cell_of(trees, "check_gini")["metadata"]["nbgrader"]["points"] = 6
    dropped = re.compile("scan_split|_xor|library_tree")  # The function, and the demonstrations that build on it.
    trees["cells"] = [cell for cell in trees["cells"] if not dropped.search(json.dumps(cell))]
    put(course / "source/trees/trees.ipynb", trees)
    checks = course / "autograder/checks/trees/test_impurity.py"
    put(checks, checks.read_text() + ADDED_CHECK)

    forest = json.loads((course / "source/forest/forest.ipynb").read_text())
    answer = forest["cells"].index(cell_of(forest, "reflection"))
    del forest["cells"][answer - 1 : answer + 1]
    put(course / "source/forest/forest.ipynb", forest)
    for name in ("trees", "forest"):
        run(course, "leafmark audit", name)
        run(course, "leafmark build", name)


def filled_in(course, name, answers):
    """The course's own released notebook, with `answers` in the cells of those ids."""
    released = json.loads((course / f"release/{name}/{name}.ipynb").read_text())
    for cell in released["cells"]:
        cell["source"] = answers.get(cell["metadata"].get("nbgrader", {}).get("grade_id"), cell["source"])
    return released


def work(course, name, *mistakes):
    about = [(cell["metadata"].get("nbgrader", {}), cell["source"]) for cell in notebook(name, *mistakes)["cells"]]
    return filled_in(course, name, {kind["grade_id"]: text for kind, text in about if kind.get("solution")})


def hand_in(course):
    right, wrong = work(course, "trees"), work(course, "trees", TWO_CLASSES)
    trees = {"right": right, "wrong": wrong, "unreadable": b"\0\1\2", "late": right, "extended": right}
    for student, content in (trees | {"overridden": wrong}).items():
        time = TWO_DAYS_LATE if student in ("late", "extended") else ON_TIME
        put(submit(course, student, content).with_name("timestamp.txt"), time)
    put(course / "submissions.zip", zip_of({"sample_1234_98765_trees.ipynb": right}))
    run(course, "leafmark import trees submissions.zip")
    for name in ("kmeans", "forest"):
        submit(course, "right", work(course, name), name)
    ignores_k = (course / "autograder/checks/knn/mistakes/predict--ignores_k.py").read_text()
    for student, answer in {"right": RIGHT_KNN, "wrong": ignores_k}.items():
        submit(course, student, filled_in(course, "knn", {"predict": answer}), "knn")


def mark(course):
    """Marks come by a marker's sheet, and as formgrader stores them. The sheet is still out for `wrong`."""
    run(course, "leafmark split trees marker")
    sheet = course / "marking/trees/marker.csv"
    with sheet.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    for row in rows:
        if row["student"] not in ("", "wrong"):
            row.update(mark=4, comment=f"A sample comment for {row['student']}: très bien.")
    with sheet.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)
    run(course, "leafmark merge trees", sheet)
    with Gradebook(f"sqlite:///{course}/gradebook.db", "ml101") as gradebook:
        gradebook.grant_extension("trees", "extended", days=2)
        override = gradebook.find_grade("check_gini", "trees", "trees", "overridden")
        override.manual_score, override.extra_credit = 5, 0.5
        gradebook.find_comment("gini", "trees", "trees", "overridden").manual_comment = "A sample reason to override."
        gradebook.db.commit()


def pack(course):
    """Leaves out the pictures in the worked notebooks, caches, and the files' owner."""
    for path in course.glob("solutions/*.ipynb"):
        worked = json.loads(path.read_text())
        for cell in worked["cells"]:
            if "outputs" in cell:
                cell["outputs"] = []
        put(path, worked)

    def plain(member):
        if "__pycache__" in member.name:
            return None
        return member.replace(uid=0, gid=0, uname="", gname="", mtime=0, deep=False)

    with tarfile.open(ARCHIVE, "w:xz") as archive:
        archive.add(course, course.name, filter=plain)


def main(home):
    run(home, "leafmark init ml101")
    course = home / "ml101"
    configure(course, "c.Leafmark.late_percent_per_day = 10")
    follow_the_tutorial(course)
    edit_the_lessons(course)
    run(course, "nbgrader db assignment add trees --duedate 2026-01-31T23:59-05:00")
    run(course, "nbgrader release_assignment trees")
    hand_in(course)
    for name in ("trees", "kmeans", "forest", "knn"):
        run(course, "leafmark grade", name)
    mark(course)
    run(course, "leafmark grade trees")
    run(course, "nbgrader export --to grades_of_0.1.csv")
    pack(course)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
