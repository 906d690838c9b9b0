"""How well wrong answers are explained and marked: `python -m tests.rates blind`."""

import csv
import sys
from contextlib import closing
from pathlib import Path
from statistics import mean

from leafmark.course.settings import Settings
from leafmark.scoring.pool import Pool
from leafmark.scoring.samples import read_samples

from .kit import ANSWERS, NAMES, assignment
from .ways_to_score import alone

BANDS = {"edge": (75, 95), "slip": (40, 90), "core": (0, 70), "none": (0, 25)}


def rates(folder, names=NAMES):
    """The shares that are explained and that land in their label's band, and the mean gap to the label's mark."""
    with open(ANSWERS / folder / "marks.csv", newline="") as file:
        labels = {(row["assignment"], row["answer"]): row for row in csv.DictReader(file)}
    explained, in_band, gaps = [], [], []
    for name in names:
        samples = read_samples(ANSWERS / folder / name / "wrong", assignment(name))
        samples = [sample for sample in samples if (name, Path(sample.label).stem) in labels]
        with closing(Pool(assignment(name), Settings(call_seconds=1), "tests", alone, samples)) as pool:
            for sample, result in pool:
                found, label = result.exercises[sample.answer], labels[name, Path(sample.label).stem]
                percent, (low, high) = round(100 * found.score / found.max_score), BANDS[label["class"]]
                explained.append(bool(found.verdict.mistake or found.verdict.fix))
                in_band.append(low <= percent <= high)
                gaps.append(abs(percent - int(label["percent"])))
    return mean(explained), mean(in_band), mean(gaps)


if __name__ == "__main__":
    for folder in sys.argv[1:]:
        print("{}: {:.0%} explained, {:.0%} in their band, a mean gap of {:.1f} points".format(folder, *rates(folder)))
