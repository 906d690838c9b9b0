"""Right answers pass, and wrong ones are caught. With --exhaustive, each is also marked in full."""

import json
import shutil
from contextlib import closing
from dataclasses import replace

import pytest

from leafmark.course.settings import Settings
from leafmark.scoring.audit import audit
from leafmark.scoring.pool import Pool
from leafmark.scoring.samples import Sample, known_mistakes, read_samples
from leafmark.selfcheck.advice.advising import Known
from leafmark.selfcheck.advice.recognising import recognise

from .kit import ANSWERS, NAMES, assignment
from .mutants import HARMLESS, survivors
from .ways_to_score import alone, fully, in_its_own_way, quickly, quickly_and_alone

QUICK = Settings(call_seconds=1)
# The build's fingerprints leave those probes out, so the audit always names every mistake of these lessons.
WITH_HIDDEN_PROBES = [name for name in NAMES if (assignment(name).checks / "probes.py").exists()]
FEWEST_MISTAKES = 25
IN_EVERY_FUNCTION = 10  # One in so many wrong samples is marked in every function, to see that it costs no other.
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


def marked(name, jobs):
    """For each pair of a way to score and a sample, its exercises. None may be held for review."""
    with closing(Pool(assignment(name), QUICK, "tests", in_its_own_way, jobs)) as pool:
        results = dict(pool)
    assert {sample.label: result.review for (_, sample), result in results.items() if result.review} == {}
    return {sample: result.exercises for (_, sample), result in results.items()}


def losers(exercises):
    return [name for name, found in exercises.items() if found.score < found.max_score]


def giving(function, value):
    return Sample(f"{function}: {value}", f"def {function}(*a, **k):\n    return {value}", function)


def constants(name):
    return [giving(function, value) for function, value in CONSTANTS[name].items()]


def nonsense(name):
    return [giving(function, value) for function in assignment(name).lesson.answers for value in NONSENSE]


def sample_answers(name):
    folders = sorted(ANSWERS.glob(f"*/{name}/*/"))
    return [sample for folder in folders for sample in read_samples(folder, assignment(name))]


def one_mistake_for_each_answer(name):
    return list({sample.answer: sample for sample in known_mistakes(assignment(name))}.values())


@pytest.fixture(scope="module", params=NAMES)
def name(request):
    return request.param


@pytest.fixture(scope="module")
def marks(name, exhaustive):
    """All that the tests of one lesson look at, from one Pool."""
    right = [sample for sample in sample_answers(name) if not sample.answer]
    wrong = [sample for sample in sample_answers(name) if sample.answer]
    ways = dict.fromkeys([*wrong, *known_mistakes(assignment(name))], quickly_and_alone)
    ways |= dict.fromkeys([*right, *(wrong if exhaustive else wrong[::IN_EVERY_FUNCTION])], quickly)
    ways |= dict.fromkeys([*constants(name), *nonsense(name)], alone)
    return marked(name, [(way, sample) for sample, way in ways.items()])


def test_right_samples_pass_and_a_wrong_one_costs_its_own_function_only(name, marks):
    samples = sample_answers(name)
    assert all(list(marks[each]) == list(assignment(name).lesson.answers) for each in samples if not each.answer)
    expected = {sample.label: [sample.answer] if sample.answer else [] for sample in samples}
    assert {sample.label: losers(marks[sample]) for sample in samples} == expected


def test_each_known_mistake_is_caught(name, marks):
    mistakes = known_mistakes(assignment(name))
    assert len(mistakes) > FEWEST_MISTAKES
    assert [sample.label for sample in mistakes if losers(marks[sample]) != [sample.answer]] == []


@pytest.mark.parametrize("lesson", [name for name in NAMES if name not in WITH_HIDDEN_PROBES])
def test_each_known_mistake_is_told_from_the_others_by_its_fingerprint(lesson):
    built = json.loads(assignment(lesson).fingerprints.read_bytes())["answers"]
    named = set()
    for answer, stored in built.items():
        known = Known.from_dict(stored).mistakes
        for mistake in known:
            assert [each.name for each in recognise(mistake.signs, known).mistakes] == [mistake.name]
            named.add((answer, mistake.name))
    assert named == {(sample.answer, sample.mistake) for sample in known_mistakes(assignment(lesson))}


def test_the_audit_names_mistakes_and_each_costs_marks_once(name, exhaustive, tmp_path):
    lesson = assignment(name)
    if not exhaustive and name not in WITH_HIDDEN_PROBES:
        checks = tmp_path / "autograder/checks" / name
        shutil.copytree(lesson.checks, checks, ignore=shutil.ignore_patterns("*--*"))
        for sample in one_mistake_for_each_answer(name):
            shutil.copy(lesson.checks / sample.label, checks / sample.label)
        lesson = replace(lesson, checks=checks)
    tally = audit(lesson, QUICK, ["tests"])
    assert tally.problems == []
    assert tally.right_passed == tally.right and tally.named == tally.wrong == len(known_mistakes(lesson))


def test_a_constant_earns_at_most_a_quarter(name, marks):
    exercises = {sample.label: marks[sample][sample.answer] for sample in constants(name)}
    assert [label for label, found in exercises.items() if found.score > found.max_score / 4] == []


def test_no_nonsense_crashes_a_check(name, marks):
    assert {marks[sample][sample.answer].verdict.outcome for sample in nonsense(name)} == {"wrong"}


def test_a_sample_of_the_mutants():
    total, passed = survivors("trees", every=4)
    assert total > 30 and set(passed) <= set(HARMLESS)


def test_a_mistake_costs_marks_once():
    bodies = ["return 0.0", "raise NotImplementedError()", "while True: pass"]
    jobs = [(fully, Sample(body, f"def gini(y):\n    {body}", "gini")) for body in bodies]
    for exercises in marked("trees", jobs).values():
        assert losers(exercises) == ["gini"]
        assert "a right gini in place of yours" in exercises["grow"].verdict.text()


def test_an_edge_rule_costs_at_most_a_quarter():
    floats = assignment("trees").reference_source("grow").replace("int(np.bincount", "float(np.bincount")
    [exercises] = marked("trees", [(fully, Sample("", floats, "grow"))]).values()
    assert 0.75 <= exercises["grow"].score / exercises["grow"].max_score < 1


def test_a_result_that_a_later_call_overwrites_breaks_a_rule():
    shared = """def assign(X, centres, labels=[]):
    labels[:] = ((X[:, None, :] - centres) ** 2).sum(axis=2).argmin(axis=1)
    return labels"""
    [exercises] = marked("kmeans", [(fully, Sample("", shared, "assign"))]).values()
    assert losers(exercises) == ["assign"]
    assert exercises["assign"].verdict.mistake == "Overwrites an earlier result"
