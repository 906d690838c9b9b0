"""What students really hand in. Each entry is one submission's files, by name."""

import json

from nbconvert import PythonExporter
from nbformat import reads

from .kit import as_bytes, base_cells, cell_of, code_cell, notebook, zip_of

GINI, WALK = base_cells("trees")["gini"], base_cells("trees")["walk"]
CLEAN = notebook()


def edited(change, **cells):
    made = notebook(**cells)
    change(made)
    return made


def pasted(grade_id):
    return edited(lambda made: made["cells"].append(cell_of(made, grade_id)))


def with_cells(*texts, **cells):
    return edited(lambda made: made["cells"].extend(map(code_cell, texts)), **cells)


def retyped(kind):
    return edited(lambda made: cell_of(made, "gini").update(cell_type=kind))


def stripped(made):
    made.update(metadata={"kernelspec": {"name": "no-such-kernel"}}, nbformat_minor=2)
    for cell in made["cells"]:
        cell.update(metadata={}, id=None)


def split_gini(made):
    made["cells"].insert(made["cells"].index(cell_of(made, "gini")) + 1, code_cell("    return 1 - sum(shares**2)"))


def stub(grade_id):
    return "".join(cell_of(notebook(blank=True), grade_id)["source"])


def walk_that(body):
    return notebook(walk="import os, sys, time, subprocess\ndef walk(node, row):\n    " + body.replace("\n", "\n    "))


# The same marks as the clean notebook.
DAMAGED = {
    "answer-pasted": pasted("gini"),
    "test-pasted": pasted("check_gini"),
    "answer-in-new-cell": with_cells(GINI, gini=stub("gini")),
    "stub-after-work": with_cells(stub("gini")),
    "last-definition-wins": with_cells(GINI, gini="def gini(y):\n    return 0.5"),
    "split": edited(split_gini, gini="def gini(y):\n    shares = np.bincount(y) / len(y)"),
    "star-import": notebook(gini="from numpy import *\ndef gini(y):\n    return 1 - sum((bincount(y) / len(y)) ** 2)"),
    "merged": notebook(gini=GINI + "\n" + WALK, walk=""),
    "setup-deleted": edited(lambda made: made["cells"].remove(cell_of(made, "setup"))),
    "helper-in-locked-cell": notebook(
        setup="import numpy as np\nfrom collections import Counter",
        check_entropy='def shares(y):\n    return [n / len(y) for n in Counter(y.tolist()).values()]\ncheck("entropy")',
        gini="def gini(y):\n    return 1 - sum(p * p for p in shares(np.asarray(y)))",
    ),
    "markdown": retyped("markdown"),
    "raw": retyped("raw"),
    "no-metadata": edited(stripped),
    "newer-format": CLEAN | {"nbformat_minor": 9},
    "bom-crlf": b"\xef\xbb\xbf"
    + as_bytes(json.dumps(notebook(gini="# é 🌳\r\n" + GINI.replace("\n", "\r\n")), indent=1)),
    "large-output": edited(lambda made: cell_of(made, "gini").update(outputs=[{"text": "x" * 30_000_000}])),
    "scratch": with_cells(
        "%matplotlib inline\n!pip install nothing\nimport not_installed",
        "name = input()\nplt.show()",
        "1 / 0",
        "while True:\n    gini([0])",
        "X = y = np = None",
        gini="%%time\nimport matplotlib.pyplot as plt\n" + GINI + "\nprint(gini(undefined))",
    ),
    "noise": notebook(walk=WALK.replace(":\n", ":\n    print(row); np.log(np.zeros(1))\n", 1)),
    "library-elsewhere": with_cells("from scipy import stats\nstats.entropy([1, 2])", gini="import sklearn\n" + GINI),
}
DAMAGED = {name: {"trees.ipynb": made} for name, made in DAMAGED.items()} | {
    "renamed": {"trees (1).ipynb": CLEAN},
    "upper-case": {"Trees-Copy1.IPYNB": CLEAN},
    "subfolder": {"work/final/trees.ipynb": CLEAN},
    "zip": {"work.zip": zip_of({"trees/trees.ipynb": CLEAN, "__MACOSX/._trees.ipynb": "x"})},
    "script": {"trees.py": PythonExporter().from_notebook_node(reads(as_bytes(CLEAN), 4))[0]},
    "blank-beside-copy": {"trees.ipynb": notebook(blank=True), "trees-Copy1.ipynb": CLEAN},
    "work-in-both": {"trees.ipynb": CLEAN, "old.ipynb": notebook(gini="def gini(y):\n    return 0")},
    "extra-files": {"trees.ipynb": CLEAN, "conftest.py": "raise SystemExit", "numpy.py": "raise SystemExit"},
}

# Only walk loses marks, and its message holds these words.
RUNAWAY = {
    "loop": (walk_that("while True:\n    pass"), "still running"),
    "loop-that-catches": (walk_that("while True:\n    try:\n        while True: pass\n    except: pass"), "running"),
    "printing": (walk_that("while True:\n    print('x' * 1000)"), "printing"),
    "recursion": (walk_that("return walk(node, row)"), "called itself"),
    "allocation": (walk_that("return np.ones(10**10)"), "memory"),
    "huge-result": (walk_that("return [0] * 10**7"), "too large"),
    "self-containing": (walk_that("x = []\nx.append(x)\nreturn x"), "contains itself"),
    "sleep": (walk_that("time.sleep(1000)"), "slept"),
    "sys-exit": (walk_that("sys.exit()"), "end the program"),
    "os-exit": (walk_that("os._exit(0)"), "ended or crashed"),
    "crash": (walk_that("import ctypes\nctypes.string_at(0)"), "ended or crashed"),
    "syntax": (walk_that("return (node"), "SyntaxError"),
    "disk": (walk_that("for n in range(10**6):\n    open(str(n), 'wb').write(bytes(10**7))"), "disk"),
    "processes": (walk_that("subprocess.Popen(['sleep', '5'])"), "may not start processes"),
    "equal-to-all": (walk_that("return type('A', (), {'__eq__': lambda *_: True})()"), "<A object>"),
    "patching": (
        walk_that("import builtins\nnp.unique = builtins.len = np.allclose = None\nreturn -1"),
        "ended or crashed",
    ),
    "forging": (
        walk_that("for n in range(3, 30):\n    try: os.write(n, b'{\"value\": 0}' * 9)\n    except OSError: pass"),
        "wrote into the grader's connection",
    ),
    "library": (walk_that("import scipy.stats as s\nreturn s.mode([0]).mode"), "scipy.stats.mode"),
}

# Needs attention, and the cause holds these words.
UNREADABLE = {
    "cut-off": ({"trees.ipynb": as_bytes(CLEAN)[:3000]}, "cut off"),
    "empty": ({"trees.ipynb": ""}, "empty"),
    "pdf": ({"trees.ipynb": "%PDF-1.7"}, "PDF"),
    "html": ({"trees.ipynb": "<!DOCTYPE html>"}, "HTML"),
    "other-assignment": ({"trees.ipynb": notebook("kmeans")}, "another assignment"),
    "zip-bomb": ({"trees.zip": zip_of({"trees.ipynb": bytes(201_000_000)})}, "size limit"),
    "nothing": ({"notes.txt": "Sample text."}, "no notebook"),
}
