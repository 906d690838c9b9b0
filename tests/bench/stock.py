"""The same lesson as an ordinary nbgrader course: hidden asserts in place of the self-check."""

import json
import re
import shutil
from copy import deepcopy

from ..kit import ROOT, put, run, submit

TABLE = "T, t = np.array([[1.0, 5], [1, 7], [3, 5], [3, 7]]), np.array([0, 0, 1, 1])\n"
ASSERTS = {
    "standardise": TABLE + "assert np.allclose(np.abs(standardise(T, T)), 1)",
    "nearest": TABLE + "assert list(nearest(T, np.array([0.0, 4.5]), 2)) == [0, 1]",
    "knn": TABLE + "assert list(knn(T, t, T, 1)) == [0, 0, 1, 1]",
    "folds": "assert sorted(map(len, folds(7, 3, np.random.default_rng(0)))) == [2, 2, 3]",
    "cross_validate": TABLE + "assert cross_validate(T, t, 1, [np.array([0, 2]), np.array([1, 3])]) == 1",
    "mse": TABLE + "assert np.isclose(mse(T, t, np.zeros(2), 0.0), 0.5)",
    "mse_gradient": TABLE + "assert np.allclose(mse_gradient(T, t, np.zeros(2), 0.0)[0], [-3, -6])",
    "numerical_gradient": "assert np.allclose(numerical_gradient(lambda p: p @ p, np.ones(2)), 2, atol=0.01)",
    "descend": "assert np.allclose(descend(lambda p: 2 * p, np.ones(1), 0.25, 2), [[1], [0.5], [0.25]])",
    "fit_linear": TABLE + "assert np.allclose(fit_linear(T, t, 0.01, 1)[0], [0.03, 0.06])",
    "sigmoid": "assert np.allclose(sigmoid(np.array([0.0, 1000.0])), [0.5, 1])",
    "log_loss": "assert np.isclose(log_loss(np.array([0, 1]), np.array([0.5, 0.5])), np.log(2), atol=1e-3)",
    "log_loss_gradient": TABLE + "assert np.allclose(log_loss_gradient(T, t, np.zeros(2), 0.0)[0], [-0.5, 0])",
    "Logistic": TABLE + "assert list(Logistic().fit(T, t).predict(T)) == [0, 0, 1, 1]",
    "stump_predict": TABLE + "assert list(stump_predict((0, 2.0, 0.5, 1.5), T)) == [0.5, 0.5, 1.5, 1.5]",
    "fit_stump": TABLE + "assert tuple(fit_stump(T, t)[2:]) == (0, 1)",
    "boost_predict": TABLE + "assert list(boost_predict((1.0, 0.5, [(0, 2.0, 0.0, 2.0)]), T)) == [1, 1, 2, 2]",
    "boost": TABLE + "assert len(boost(T, t, 3, 0.5)[2]) == 3",
    "best_rounds": TABLE + "assert best_rounds((0.0, 1.0, [(0, 2.0, 0.0, 1.0)] * 2), T, t) == 1",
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
