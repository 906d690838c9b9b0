"""Why an answer is wrong, and what that costs: edits, names, relations and marks."""

import ast
import json

import numpy as np
import pytest

from leafmark.errors import LeafmarkError
from leafmark.scoring.points import Substance, earned, percentage
from leafmark.scoring.samples import read_samples
from leafmark.selfcheck import Failure, expect
from leafmark.selfcheck.advice.advising import Advice
from leafmark.selfcheck.advice.behaviour import BROKEN, fingerprint
from leafmark.selfcheck.advice.edits import edits_of
from leafmark.selfcheck.advice.recognising import Mistake, Recognition, recognise
from leafmark.selfcheck.advice.relations import relation_in
from leafmark.selfcheck.judge.verdict import Finding, Fix, Verdict

from .kit import ANSWERS, NAMES, ROOT, assignment, grade_all, notebook, put, run, scores, submit
from .rates import rates
from .test_selfcheck import released

GINI = "def gini(y):\n    p = np.bincount(y) / len(y)\n    return 1 - (p ** 2).sum()"
WALK = """def walk(node, row):
    while isinstance(node, tuple):
        node = node[2] if row[node[0]] <= node[1] else node[3]
    return node"""
MEAN_GAP_IN_POINTS = 13
OFF_BY_ONE = GINI.replace("len(y)", "(len(y) + 1)")


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        ("return a < b", "return a <= b"),
        ("return a[1]", "return a[0]"),
        ("return min(a, b)", "return max(a, b)"),
        ("return a.sum()", "return a.sum(axis=1)"),
        ("a + b", "return a + b"),
        ("return round(a / b, 4)", "return a / b"),
        ("return b, a", "return a, b"),
        ("total = a\n    return totl", "total = a\n    return total"),
        ("c = a\n    return c", "c = a.copy()\n    return c"),
        ("return a + b / 2", "return (a + b) / 2"),
        ("for x in a:\n        b += x\n        return b", "for x in a:\n        b += x\n    return b"),
        ("if a < b:\n        c = 1\n    return c", "if a < b:\n        c = 1\n        b = a\n    return c"),
        ("return 'é' * a < 1e400  # ü", "return 'é' * a <= 1e400  # ü"),
    ],
)
def test_the_kinds_of_edit(wrong, right):
    wrong, right = (f"def f(a, b):\n    {body}" for body in (wrong, right))
    assert right in [edit.applied(wrong) for edit in edits_of(wrong, set())]


def test_edits_can_be_made_to_any_sample_and_never_put_a_list_into_itself():
    for path in ANSWERS.glob("further/**/*.py"):
        for text in map(ast.unparse, ast.parse(path.read_bytes()).body):
            assert all(isinstance(edit.applied(text), str) for edit in edits_of(text, set()))
    text = "def f(a, b):\n    a.append(b)"
    assert not [edit for edit in edits_of(text, set()) if "a.append(a)" in edit.applied(text)]


def test_a_needless_way_out_is_removed_rather_than_given_a_condition_that_never_holds(course):
    stops_at_two = GINI.replace("\n", "\n    if y.max() == 2:\n        return 0.5\n", 1)
    gini = scores(course, put(course / "trees.ipynb", notebook(gini=stops_at_two)))[0]["exercises"]["gini"]
    assert gini["fix"] == {"line": 2, "was": "    if y.max() == 2:\n        return 0.5", "now": "    pass"}


def test_feedback_shows_the_edit_and_the_self_check_only_its_line(course, tmp_path):
    made = notebook(gini=OFF_BY_ONE)
    gini = scores(course, put(course / "trees.ipynb", made))[0]["exercises"]["gini"]
    assert (gini["score"], gini["fix"]["line"], gini["fix"]["was"]) == (2.6, 2, OFF_BY_ONE.split("\n")[1])
    assert "+ 1" not in gini["fix"]["now"]
    submit(course, "a", made)
    grade_all(course)
    assert "With this one change at line 2" in (course / "feedback/a/trees/trees.html").read_text()
    said = run(released(tmp_path, made), "pytest", status=1)
    assert "Look at line 2, in `gini`" in said and "bincount" not in said


def test_the_self_check_asks_a_known_mistakes_question(tmp_path):
    said = run(released(tmp_path, notebook(walk=WALK.replace("<=", "<"))), "pytest", status=1)
    known = json.loads((ROOT / "release/trees/selfcheck/fingerprints.json").read_text())["answers"]["walk"]
    [hint] = [each["hint"] for each in known["mistakes"] if "equal to the threshold" in each["name"]]
    assert hint in said


def test_an_edit_at_home_changes_no_file(tmp_path):
    careful = OFF_BY_ONE.replace(":\n", ":\n    if len(y) < 0:\n        open('written', 'w')\n", 1)
    folder = released(tmp_path, notebook(gini=careful))
    assert "Look at line 4" in run(folder, "pytest", status=1)
    assert not (folder / "written").exists()


def test_a_loop_that_never_stops_early_is_headed_by_that_rule(course):
    code = (ROOT / "autograder/checks/kmeans/mistakes/kmeans--never_stops_early.py").read_text()
    found = scores(course, put(course / "kmeans.ipynb", notebook("kmeans", code)))[0]["exercises"]["kmeans"]
    assert found["message"].startswith("✗ kmeans: It stops as soon as nothing moves.") and found["score"] == 6


def signs(letter, keys):
    return {key: f"{letter}{key}" for key in keys}


GRAVE, LIGHT = Mistake("grave", "", 50, signs("g", "123")), Mistake("light", "", 80, signs("l", "456"))


@pytest.mark.parametrize(
    ("seen", "names", "is_complete"),
    [
        (GRAVE.signs, ["grave"], True),
        (LIGHT.signs | GRAVE.signs, ["grave", "light"], True),
        (GRAVE.signs | signs("x", "78"), ["grave"], False),
        (signs("g", "12"), [], False),
        (signs("x", "123"), [], False),
    ],
    ids=["alone", "two", "with a second slip", "right where the mistake is wrong", "wrong in another way"],
)
def test_a_mistake_is_named_by_its_own_results(seen, names, is_complete):
    found = recognise(seen, [LIGHT, GRAVE])
    assert ([mistake.name for mistake in found.mistakes], found.is_complete) == (names, is_complete)


def test_no_name_where_two_fit_or_the_likeness_may_be_chance():
    assert recognise(GRAVE.signs, [GRAVE, Mistake("twin", "", None, GRAVE.signs)]).mistakes == []
    by_labels = Mistake("labels", "", None, signs("=", "123"))
    assert recognise(by_labels.signs | signs("x", "4567"), [by_labels]).mistakes == []


@pytest.mark.parametrize(
    ("wrongly", "name"),
    [
        (np.negative, "Has the wrong sign"),
        (lambda x: 2 * x, "Is 2 times the expected result"),
        (lambda x: x - 1, "Is 1 too low"),
        (lambda x: x.round(2), "Rounds the result"),
        (lambda x: x[::-1], "Has the right numbers in another order"),
        (lambda x: x[:, None], "Has the right numbers in another shape"),
        (lambda x: x * np.nan, "Gives NaN or infinity"),
        (np.square, None),
    ],
)
def test_relations(wrongly, name):
    relation = relation_in([(wrongly(right), right) for right in np.random.default_rng(0).normal(size=(3, 4))])
    assert (relation and relation.name) == name


def worth(*percents):
    return Advice(Recognition([Mistake(str(each), "", each, {}) for each in percents], True))


@pytest.mark.parametrize(
    ("main", "edge", "advice", "works", "is_nonsense", "percent"),
    [
        ("+", "-+++++", Advice(), 0.9, False, 80),
        ("+", "--++++", Advice(), 0.7, False, 75),
        ("+", "-----+", Advice(), 0.3, False, 60),
        ("+", "-----+", Advice(fix=Fix(1, "", "")), 0.3, False, 80),
        ("-", "--", Advice(fix=Fix(1, "", "")), 0, False, 65),
        ("-", "-+", Advice(), 0.17, False, 40),
        ("+-", "++", Advice(), 0.9, False, 65),
        ("-", "--", worth(70), 0, False, 70),
        ("-", "--", worth(70, 85), 0, False, 55),
        ("-", "++", worth(70), 0.7, True, 25),
    ],
)
def test_marks(main, edge, advice, works, is_nonsense, percent):
    groups = {"main": main, "edge": edge}
    findings = [Finding("a::b", "", g, "passed" if s == "+" else "failed") for g in groups for s in groups[g]]
    assert percentage(Verdict("f", "wrong", findings), advice, Substance(works, is_nonsense)) == percent


def test_a_second_mistake_does_not_raise_a_mark(course):
    sorting = GINI.replace("\n", "\n    y.sort()\n", 1)
    and_rounding = sorting.replace("1 - (p ** 2).sum()", "round(1 - (p ** 2).sum(), 3)")
    files = [put(course / f"{n}.ipynb", notebook(gini=text)) for n, text in enumerate([sorting, and_rounding])]
    one, two = scores(course, *files)
    assert two["score"] < one["score"]


def test_only_a_number_that_is_not_finite_is_a_broken_result():
    results = [["malignant"], "info", [1.5, np.nan], {"low": -np.inf}]
    assert [fingerprint(result).startswith(BROKEN) for result in results] == [False, False, True, True]


@pytest.mark.parametrize("ending", ["\nWorth 62.5%.", "\nWorth 60% of the points.", " Worth 60%."])
def test_a_worth_that_cannot_be_read_is_refused(tmp_path, ending):
    put(tmp_path / "gini--slip.py", f'"""A slip.\n\nIs it squared?{ending}\n"""')
    with pytest.raises(LeafmarkError, match="gini--slip.py must give its worth as a whole number"):
        read_samples(tmp_path, assignment("trees"))


def test_wrong_work_is_never_rounded_up_to_full_marks():
    assert earned(4, 80) == 3.2 and earned(0.1, 95) < 0.1


def test_most_wrong_answers_are_explained_and_marked_as_a_teacher_would(exhaustive):
    explained, in_band, gap = rates("blind", NAMES if exhaustive else ["descent"])
    assert explained >= 0.8 and in_band >= 0.8 and gap < MEAN_GAP_IN_POINTS


def test_a_relation_in_a_result_with_parts():
    with pytest.raises(Failure) as caught:
        expect(([-1.0, -2.0], -3.0), ([1.0, 2.0], 3.0))
    assert relation_in([caught.value.compared]).name == "Has the wrong sign"
