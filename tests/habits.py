"""Right work among a student's own cells, in the form of answers/habits.json."""

import json

from .kit import ANSWERS, base_cells, cell_of, code_cell, notebook

DIST = "def dist(a, b):\n    return sum((p - q) ** 2 for p, q in zip(a, b)) ** 0.5\n"
ASSIGN = "def assign(X, centres):\n    return [min(range(len(centres)), key=lambda j: dist(x, centres[j])) for x in X]"
KMEANS = """def kmeans(X, k, seed=0):
    centres = X[np.random.default_rng(seed).choice(len(X), k, replace=False)].astype(float)
    for rounds in range(1, {limit} + 1):
        labels = np.asarray(assign(X, centres))
        new = np.asarray(update(X, labels, centres))
        {inside}
        if np.array_equal(new, centres):
            break
        centres = new
    {last}
    return labels, centres, rounds
"""
GINI = "def gini(y):\n    p = np.bincount(y) / len(y)\n    return 1 - p @ p"
BROKEN_DRAFT = "def gini(y)\n    return 0"
SWEEP = "for most in [1, 2, 100]:\n    CONFIG['most'] = most\n    print(kmeans(X, 3)[2])"


def kmeans(*before, limit="100", inside="pass", last="pass", above="", below="", after=(), **cells):
    text = above + "\n" + KMEANS.format(limit=limit, inside=inside, last=last) + below
    return {"assignment": "kmeans", "before": before, "after": after, "cells": {"kmeans": text} | cells}


def gini(text, *before, after=()):
    return {"assignment": "trees", "before": before, "after": after, "cells": {"gini": text}}


HABITS = json.loads((ANSWERS / "habits.json").read_text()) | {
    "setting_by_a_call": kmeans("def allow(n):\n    global MOST\n    MOST = n", "allow(100)", limit="MOST"),
    "setting_by_setattr": kmeans("class Own: pass\nsetattr(Own, 'most', 100)", limit="Own.most"),
    "setting_by_exec": kmeans("exec('MOST = 100')", limit="MOST"),
    "sweep_on_the_lessons_data": kmeans(above="CONFIG = {'most': 3}", below=SWEEP, limit="CONFIG['most']"),
    "endless_sweep": kmeans(
        above="CONFIG = {'most': 100}",
        below="while True:\n    CONFIG['most'] = 1\n    kmeans(np.eye(3), 2)",
        limit="CONFIG['most']",
    ),
    "slow_cells_before_a_setting": kmeans(
        "def allow(n):\n    global MOST\n    MOST = n",
        after=[*[f"while True:\n    assign(np.eye({n}), np.eye({n}))" for n in range(2, 9)], "allow(100)"],
        limit="MOST",
    ),
    "name_taken_for_the_library": kmeans(after=["from sklearn.cluster import KMeans\nkmeans = KMeans(3).fit(X)"]),
    "numpy_patched_later": kmeans(after=["np.array_equal = None\ndel assign"]),
    "future_annotations": kmeans("from __future__ import annotations", above="def unused(x: NoSuchType): pass"),
    "syntax_error_between": kmeans(below="\nfor for\nMOST = 100\n print('slipped')", limit="MOST"),
    "slipped_indent_below": kmeans(below=" print(1)"),
    "unindented_text_in_a_string": kmeans(last='"""\nwords\n"""', below="print(("),
    "timed_line": kmeans(inside="%time new = np.asarray(update(X, labels, centres))"),
    "timed_cell": kmeans(above="%%time"),
    "work_in_a_loop_over_axes": kmeans(
        "import matplotlib.pyplot as plt",
        update="""def update(X, labels, centres):
    moved = np.array(centres, float)
    figure, axes = plt.subplots(1, len(centres), squeeze=False)
    for group, ax in enumerate(axes.flat):
        rows = X[np.asarray(labels) == group]
        (line,) = ax.plot(rows[:, 0], color=plt.cm.viridis(group / 3))
        moved[group] = rows.mean(axis=0) if len(rows) else moved[group]
    return moved""",
    ),
    "progress_bars": kmeans(
        "from tqdm.auto import tqdm, trange\nfrom rich.progress import track",
        inside="with tqdm(total=3) as bar:\n            bar.update(1)",
        last="assert [*trange(3)] == [*track(range(3))] == [0, 1, 2]",
    ),
    "printed_tables": kmeans(
        "import pandas as pd\nfrom tabulate import tabulate\nfrom sklearn.metrics import silhouette_score",
        inside="for _, row in np.round(pd.DataFrame(new), 2).iterrows(): print('row ' + row.to_string())",
        last="print(tabulate(centres), f'{100 * silhouette_score(X, labels):.1f}', '%d' % len(pd.Series(labels)))",
    ),
    "package_of_ones_own": kmeans(
        "%%writefile tools/measure.py\nfrom . import base\ndef dist(a, b):\n    return base.dist(a, b)\n",
        "%%writefile tools/base.py\n" + DIST,
        "import importlib, tools.measure\ndist = importlib.reload(tools.measure).dist",
        assign=ASSIGN,
    ),
    "module_mended_and_reloaded": kmeans(
        "%%writefile mine.py\ndist = max",
        "import importlib, mine",
        "%%writefile mine.py\n" + DIST,
        "importlib.reload(mine)",
        assign=ASSIGN.replace("dist", "mine.dist"),
    ),
    "answer_in_ones_own_module": kmeans(
        f"%%writefile mine.py\n{DIST}", f"%%writefile -a mine.py\n{ASSIGN}", assign="from mine import *"
    ),
    "star_imports": kmeans("from tqdm import *\n%pylab inline", inside="plot(square(new)); list(trange(2))"),
    "palettes": kmeans(
        "import matplotlib.pyplot as plt\nNAMES = list(plt.cm.tab10.colors)",
        last="for j, colour in enumerate(plt.cm.viridis(np.linspace(0, 1, k))): plt.plot(centres[j], NAMES[j % 10])",
    ),
    "table_as_text": kmeans("from tabulate import tabulate", last="print('\\n'.join(['', tabulate(centres)]))"),
    "projection_for_a_plot": kmeans(
        "import matplotlib.pyplot as plt\nfrom sklearn.decomposition import PCA",
        last="plt.plot(np.array(PCA(1).fit_transform(X))[:, 0])",
    ),
    "animation": kmeans("from time import sleep\nsleep(60)", inside="sleep(0.5)"),
    "cell_that_stops_itself": kmeans(above="MOST = 100", below="assert False\nMOST = 1", limit="MOST"),
    "settings_in_a_file": kmeans("%%writefile own.json\n100", "MOST = int(open('own.json').read())", limit="MOST"),
    "settings_in_the_environment": kmeans("import os\n%env MOST=100", limit="int(os.environ['MOST'])"),
    "module_written_by_code": kmeans(f"open('mine.py', 'w').write({DIST!r})", "from mine import dist", assign=ASSIGN),
    "renumbered_groups": kmeans(last="centres = centres[::-1]; labels = assign(X, centres)"),
    "ties_the_other_way": kmeans(last="labels = k - 1 - np.asarray(assign(X, centres[::-1]))"),
    "indented_comment_below_another_language": gini("", "%%html\n<b>Sample</b>", f" # Mine.\n{GINI}"),
    "split_with_comments_between": gini(
        "", "def gini(y):\n    p = np.bincount(y) / len(y)", "# Next.", "# The sum.\n    return 1 - p @ p"
    ),
    "another_name_below_a_broken_draft": gini(BROKEN_DRAFT, after=[GINI.replace("gini", "mine"), "gini = mine"]),
    "import_below_a_broken_draft": gini(
        BROKEN_DRAFT, after=[f"%%writefile mine.py\nimport numpy as np\n{GINI}", "from mine import gini"]
    ),
    "type_hints_of_a_library_and_of_nothing": gini(
        GINI.replace("(y):", "(y: Optional[pd.Series]) -> Later:"), "import pandas as pd\nfrom typing import Optional"
    ),
    "guards_against_a_librarys_types": kmeans(
        "import pandas as pd\nfrom scipy.sparse import issparse",
        last="if issparse(X) or type(X) in (list, pd.DataFrame) or pd.isna(X).any(): raise TypeError",
    ),
    "asserts_that_nothing_is_missing": kmeans("import pandas as pd", last="assert pd.isna(X).sum() == 0"),
    "dataclass_that_goes_by_its_type_hints": kmeans(
        "from dataclasses import dataclass\nfrom typing import ClassVar",
        "@dataclass\nclass Own:\n    seen: ClassVar[list] = []\n    most: int = 100",
        limit="Own(100).most",
    ),
    "compared_with_a_library": kmeans(
        "from sklearn.metrics import pairwise_distances_argmin as nearest",
        last="assert np.array_equal(nearest(X, centres), labels)",
    ),
    "module_that_ends_with_an_experiment": kmeans(
        f"%%writefile mine.py\nfrom sklearn import datasets\nN = len(datasets.load_iris().data)\nprint(N)\n{DIST}",
        "from mine import dist",
        assign=ASSIGN,
    ),
    "the_lessons_data_as_a_default": gini("", after=[GINI.replace("(y):", "(y=y_train):")]),
    "built_in_names_after_pylab": kmeans("from pylab import *\nfrom math import dist", assign=ASSIGN),
    "right_version_above_a_wrong_one": gini("def gini(y):\n    return 0.5", base_cells("trees")["gini"]),
    "cloned_trees": {
        "assignment": "forest",
        "cells": {
            "fit_forest": """from sklearn import clone
def fit_forest(X, y, n_trees=100, seed=0):
    rng, model, trees = np.random.default_rng(seed), DecisionTreeClassifier(max_features="sqrt"), []
    for rows in (bootstrap(len(X), rng) for _ in range(n_trees)):
        trees.append(clone(model).set_params(random_state=int(rng.integers(2**31))).fit(X[rows], y[rows]))
    return trees"""
        },
    },
}


def with_habit(habit):
    name = habit["assignment"]
    base = base_cells(name)
    made = notebook(name, **{cell: text.replace("@@BASE", base[cell]) for cell, text in habit.get("cells", {}).items()})
    cells = made["cells"]
    first = cells.index(cell_of(made, "setup")) + 1
    cells[first:first] = map(code_cell, habit.get("before", []))
    cells[-1:-1] = map(code_cell, habit.get("after", []))
    for index, cell in enumerate(cells):
        cell["id"] = f"cell-{index}"
    if "python" in habit:
        made["metadata"]["language_info"] = {"name": "python", "version": habit["python"]}
    return made
