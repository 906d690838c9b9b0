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
    "neighbours": {
        "standardise": "a[0]",
        "nearest": "range(a[2])",
        "knn": "[0] * len(a[2])",
        "folds": "[[0]] * a[1]",
        "cross_validate": "0.5",
    },
    "descent": {
        "mse": "2.0",
        "mse_gradient": "np.zeros(len(a[2])), 0.0",
        "numerical_gradient": "np.zeros(len(a[1]))",
        "descend": "[a[1]] * (a[3] + 1)",
        "fit_linear": "np.zeros(a[0].shape[1]), 0.0",
    },
    "logistic": {
        "sigmoid": "0.5",
        "log_loss": "0.693",
        "log_loss_gradient": "np.zeros(len(a[2])), 0.0",
        "Logistic": "0",
    },
    "boosting": {"stump_predict": "[a[0][2]] * len(a[1])", "fit_stump": "0, 0.0, a[1].mean(), a[1].mean()"}
    | {"boost_predict": "[a[0][0]] * len(a[1])", "boost": "a[1].mean(), a[3], []", "best_rounds": "0"},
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


def test_a_result_that_a_later_call_overwrites_breaks_a_rule():
    shared = """def assign(X, centres, labels=[]):
    labels[:] = ((X[:, None, :] - centres) ** 2).sum(axis=2).argmin(axis=1)
    return labels"""
    [exercises] = marked("kmeans", [Sample("", shared, "assign")]).values()
    assert [name for name, found in exercises.items() if found.score < found.max_score] == ["assign"]
    assert exercises["assign"].verdict.mistake == "Overwrites an earlier result"
