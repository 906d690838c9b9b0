"""The same lesson as an ordinary nbgrader course: hidden asserts in place of the self-check."""

import json
import re
import shutil
from copy import deepcopy

from ..kit import ROOT, put, run, submit

TABLE = "T, t = np.array([[1.0, 5], [1, 7], [3, 5], [3, 7]]), np.array([0, 0, 1, 1])\n"
ASSERTS = {
    "assign": TABLE + "assert list(assign(T, T[[0, 3]] * [1, 0] + [0, 6])) == [0, 0, 1, 1]",
    "update": TABLE + "assert np.allclose(update(T, t, T[:3]), [[1, 6], [3, 6], [3, 5]])",
    "kmeans": TABLE + "assert np.allclose(kmeans(T, 1)[1], [[2, 6]])\nassert len(set(kmeans(T, 4, 1)[0])) == 4",
    "gini": "assert np.isclose(gini(np.array([0, 1, 2, 2])), 0.625)",
    "entropy": "assert np.isclose(entropy(np.array([0, 1, 2, 2])), 1.5)",
    "information_gain": TABLE + "assert np.isclose(information_gain(t, t == 0, gini), 0.5)",
    "best_split": TABLE + "assert best_split(T, t)[0] == 0 and np.isclose(best_split(T, t)[2], 0)",
    "grow": TABLE + "assert tuple(grow(T, t, 2)[2:]) == (0, 1)",
    "walk": "assert walk((0, 2.5, 0, (1, -1.0, 1, 2)), np.array([3.0, -1.0])) == 1",
    "scan_split": TABLE + "assert np.isclose(scan_split(T, t, gini)[2], 0.5)",
    "bootstrap": "assert 40 < len(set(bootstrap(100, np.random.default_rng(0)))) < 80",
    "fit_forest": TABLE + "assert len(fit_forest(T, t, 10)) == 10",
    "vote": TABLE + "assert list(vote([DecisionTreeClassifier().fit(T, t)] * 3, T)) == [0, 0, 1, 1]",
}


def stock_course(folder, name, students, demos):
    source = json.loads((ROOT / "source" / name / f"{name}.ipynb").read_bytes())
    put(folder / "source" / name / f"{name}.ipynb", _ordinary(source, demos, hidden=True))
    put(folder / "nbgrader_config.py", 'c.CourseDirectory.course_id = "stock"\n')
    if demos:
        shutil.copy(ROOT / "source" / name / "pictures.py", folder / "source" / name)
        put(
            folder / "source" / name / "selfcheck" / "drawing.py",
            (ROOT / "release" / name / "selfcheck" / "drawing.py").read_bytes(),
        )
    run(folder, "nbgrader generate_assignment", name)
    for student, made in students:
        submit(folder, student, _ordinary(made, demos, hidden=False), name)
    return folder


def _ordinary(made, demos, hidden):
    """Without the self-check, whose time must not count against nbgrader."""
    made, cells = deepcopy(made), []
    for cell in made["cells"]:
        text, about = "".join(cell["source"]), cell["metadata"].get("nbgrader", {})
        name = about.get("grade_id", "")
        if name == "setup":
            text = re.sub(r"from selfcheck.*\n?" + ("" if demos else r"|import pictures\n"), "", text)
        elif name.startswith("check_") and about.get("grade"):
            text = f"### BEGIN HIDDEN TESTS\n{ASSERTS[name[6:]]}\n### END HIDDEN TESTS" if hidden else ""
        elif cell["cell_type"] == "code" and not about.get("solution"):
            if not demos or "check_saved" in text:
                continue
            text = re.sub(r"ready\(.*\):", "True:", text)
        cells.append(cell | {"source": text})
    return made | {"cells": cells}
