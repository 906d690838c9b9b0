"""A sample class: no two notebooks are alike, two-thirds have a mistake, a third have scratch cells, and none hangs."""

import random
import re
from itertools import cycle

from ..kit import ANSWERS, assignment, cell_of, code_cell, notebook

HANGS = re.compile(r"for_ever|[-_]hang")  # In a sample's name.
# What students try out beside an answer. None of it needs the lesson's data, which nbgrader at its best goes without.
SCRATCH = [
    "sample = np.random.default_rng({number}).normal(size=(20, 2))\nprint(sample.shape, sample.mean(axis=0))",
    "# Does this work the way that I think?\nrows = np.arange({number} + 6)\nrows[rows % 2 == 0]",
    "print({answer}.__name__)\nhelp({answer})",
    "def show_rows(table):\n    for row in table:\n        print(row)\n\nshow_rows(np.eye(3) * {number})",
]


def sample_class(name, size):
    chance = random.Random(name)
    right, wrong = (cycle(answers_of(name, kind, chance)) for kind in ("right", "wrong"))
    with_scratch = set(chance.sample(range(size), size // 3))
    for number in range(size):
        made = notebook(name, next(wrong if number % 3 else right))
        for answer in assignment(name).lesson.answers:
            cell = cell_of(made, answer)
            cell["source"] = cell["source"].replace(":\n", f":  # sample {number}\n", 1)
        if number in with_scratch:
            add_scratch_cells(made, name, number, chance)
        yield f"sample-{number:04}", made


def answers_of(name, kind, chance):
    paths = [path for path in sorted(ANSWERS.glob(f"*/{name}/{kind}/*.py")) if not HANGS.search(path.stem)]
    chance.shuffle(paths)
    return [path.read_text() for path in paths]


def add_scratch_cells(made, name, number, chance):
    for index, text in enumerate(chance.sample(SCRATCH, 3)):
        answer = chance.choice(list(assignment(name).lesson.answers))
        below_the_answer = made["cells"].index(cell_of(made, answer)) + 1
        cell = code_cell(text.format(number=number, answer=answer)) | {"id": f"scratch-{index}"}
        made["cells"].insert(below_the_answer, cell)
