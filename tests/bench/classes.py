"""A sample class in which no two notebooks are alike, two-thirds have a mistake, and none hangs."""

import random

from ..kit import ANSWERS, notebook


def sample_class(name, size):
    chance = random.Random(name)
    paths = [path for folder in ("further", "sample") for path in sorted(ANSWERS.glob(f"{folder}/{name}/*/*.py"))]
    paths = [path for path in paths if not path.stem.endswith(("for_ever", "_hang"))]
    right, wrong = ([path.read_text() for path in paths if path.parent.name == kind] for kind in ("right", "wrong"))
    chance.shuffle(right)
    chance.shuffle(wrong)
    for number in range(size):
        answers = wrong if number % 3 else right
        made = notebook(name, answers[(number - number // 3 if number % 3 else number // 3) % len(answers)])
        for cell in made["cells"]:
            if cell["cell_type"] == "code" and cell["metadata"].get("nbgrader", {}).get("solution"):
                cell["source"] = cell["source"].replace(":\n", f":  # sample {number}\n", 1)
        yield f"sample-{number:04}", made
