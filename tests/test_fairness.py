"""The quick part of `make fairness`."""

from contextlib import closing

import pytest

from leafmark.course.settings import Settings
from leafmark.scoring.audit import audit
from leafmark.scoring.pool import Pool
from leafmark.scoring.samples import Sample, read_samples

from .kit import ANSWERS, NAMES, assignment
from .mutants import HARMLESS, survivors
from .ways_to_score import alone, fully, quickly

QUICK = Settings(call_seconds=1)
CONSTANTS = {
    "kmeans": {"assign": "[0] * len(a[0])", "update": "a[2]", "kmeans": "[0] * len(a[0]), a[0][: a[1]], 1"},
    "trees": {"gini": "0.5", "entropy": "1.0", "information_gain": "0.0", "best_split": "None, None, gini(a[1])"}
    | {"grow": "0", "walk": "0", "scan_split": "None, None, 0.0"},
    "forest": {"bootstrap": "range(a[0])", "vote": "[0] * len(a[1])"}
    | {"fit_forest": "[DecisionTreeClassifier().fit([[0]], [0])] * k.get('n_trees', 100)"},
}
NONSENSE = ["'text'", "{}", "[]", "[None] * 3", "(0, 'a', [], {})", "np.zeros((2, 0))", "np.nan", "(0, 1e400, 0)"]


def marked(name, samples, task=fully):
    with closing(Pool(assignment(name), QUICK, "tests", task, samples)) as pool:
        results = dict(pool)
    assert {sample.label: result.review for sample, result in results.items() if result.review} == {}
    return {sample: result.exercises for sample, result in results.items()}


@pytest.mark.parametrize("name", NAMES)
def test_each_known_mistake_is_caught_and_named_and_costs_marks_once(name):
    tally = audit(assignment(name), QUICK, ["tests"])
    assert tally.problems == []
    assert (tally.right_passed, tally.named) == (tally.right, tally.wrong) and tally.wrong > 25


@pytest.mark.parametrize("name", NAMES)
def test_the_sample_answers_and_the_further_ones(name):
    """Every function is marked, so a wrong one is seen to cost no other a mark."""
    folders = sorted(ANSWERS.glob(f"*/{name}/*/"))
    found = marked(name, [sample for folder in folders for sample in read_samples(folder, assignment(name))], quickly)
    assert all(list(exercises) == list(assignment(name).lesson.answers) for exercises in found.values())
    failing = {a.label: [f for f, e in exercises.items() if e.score < e.max_score] for a, exercises in found.items()}
    assert failing == {sample.label: [sample.answer] if sample.answer else [] for sample in found}


@pytest.mark.parametrize("name", NAMES)
def test_a_constant_earns_at_most_a_quarter(name):
    samples = [Sample(f, f"def {f}(*a, **k):\n    return {value}", f) for f, value in CONSTANTS[name].items()]
    shares = {a.label: found[a.answer].score / found[a.answer].max_score for a, found in marked(name, samples).items()}
    assert max(shares.values()) <= 0.25, shares


@pytest.mark.parametrize("name", NAMES)
def test_no_nonsense_crashes_a_check(name):
    samples = [
        Sample(f"{function}: {value}", f"def {function}(*a, **k):\n    return {value}", function)
        for function in assignment(name).lesson.answers
        for value in NONSENSE
    ]
    outcomes = {found[sample.answer].verdict.outcome for sample, found in marked(name, samples, alone).items()}
    assert outcomes == {"wrong"}


def test_a_sample_of_the_mutants():
    total, passed = survivors("trees", every=4)
    assert total > 30 and set(passed) <= set(HARMLESS)


@pytest.mark.parametrize("body", ["return 0.0", "raise NotImplementedError()", "while True: pass"])
def test_a_mistake_costs_marks_once(body):
    [exercises] = marked("trees", [Sample("", f"def gini(y):\n    {body}", "gini")]).values()
    assert [name for name, found in exercises.items() if found.score < found.max_score] == ["gini"]
    assert "a right gini in place of yours" in exercises["grow"].verdict.text()


def test_an_edge_rule_costs_at_most_a_quarter():
    floats = assignment("trees").reference_source("grow").replace("int(np.bincount", "float(np.bincount")
    [exercises] = marked("trees", [Sample("", floats, "grow")]).values()
    assert 6 <= exercises["grow"].score < 8
