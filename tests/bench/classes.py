"""A sample class in which no two notebooks are alike, two-thirds have a mistake, and none hangs."""

import random

from ..kit import ANSWERS, notebook


def sample_class(name, size):
    chance = random.Random(name)
    right = [path.read_text() for path in sorted(ANSWERS.glob(f"*/{name}/right/*.py"))]
    wrong = [path.read_text() for path in sorted(ANSWERS.glob(f"*/{name}/wrong/*.py")) if "for_ever" not in path.name]
    chance.shuffle(right)
    chance.shuffle(wrong)
    for number in range(size):
        answers = wrong if number % 3 else right
        made = notebook(name, answers[(number - number // 3 if number % 3 else number // 3) % len(answers)])
        for cell in made["cells"]:
            if cell["cell_type"] == "code" and cell["metadata"].get("nbgrader", {}).get("solution"):
                cell["source"] = cell["source"].replace(":\n", f":  # sample {number}\n", 1)
        yield f"sample-{number:04}", made
