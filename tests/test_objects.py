"""An object on the other side of the boundary behaves as it would on this one."""

import numpy as np

from leafmark.selfcheck.remote.twins import Twins

from .authors import Own, losses

LAYER = """class Layer:
    def __init__(self):
        self.W = np.ones(2)
        self.extra = {"b": [0.0]}
    def weights(self):
        return [self.W[:]]
    def forward(self, x):
        return self.W @ x + self.extra["b"][0]"""
LAYER_CHECKS = """
@pytest.mark.main
def test_against_the_reference(Layer, reference):
    ours, theirs = reference.Layer(), Layer()
    ours.W[:] = theirs.W[:] = [2, 3]
    expect(theirs.forward(np.ones(2)), ours.forward(np.ones(2)))

def test_gradient(Layer):
    layer, x = Layer(), np.array([3.0, 4.0])
    W, start = layer.W, layer.forward(x)
    assert layer.W is W
    for index in range(2):
        W[index] += 1
        expect(layer.forward(x) - start, x[index])
        W[index] -= 1

def test_deep_and_through_views(Layer):
    layer = Layer()
    layer.extra["b"][0] = 10
    view = layer.weights()[0][1:]
    expect(layer.forward([1, 1]), 12)
    view += 1
    expect([layer.forward([1, 1]), layer.W], [13, [1, 2]])
"""
SGD = """class SGD:
    def __init__(self, params):
        self.params = list(params)
    def step(self, rate):
        for p in self.params:
            p -= rate
        if rate > 1:
            raise ValueError"""
KEEPER = """class Keeper:
    def fit(self, X):
        self.X = X.copy()
        return self
    def total(self):
        return self.X.sum()"""


def test_an_edit_in_place_reaches_the_object(course):
    own = Own(course, {"Layer": LAYER}, LAYER_CHECKS)
    right, deaf = own.scored({}, {"Layer": LAYER.replace("self.W @ x", "sum(x)")})
    assert (right["score"], deaf["review"]) == (10, [])
    assert "expected 5.0, got 2.0" in losses(deaf)["Layer"]


def test_a_check_sees_what_is_kept_changed_and_rebound(course):
    answers = {
        "SGD": SGD,
        "step": "def step(p):\n    p['w'] -= 1",
        "Keeper": KEEPER,
        "summer": "def summer(X):\n    X = X.copy()\n    return lambda: X.sum()",
    }
    hidden = """
def test_sgd(SGD):
    optimiser = SGD([w := np.ones(2)])
    optimiser.step(1)
    expect(w, [0, 0])
    w += 5
    with pytest.raises(ValueError):
        optimiser.step(2)
    expect(w, [3, 3])

def test_step(step):
    step({"w": (w := np.ones(2))})
    expect(w, [0, 0])

def test_keeper(Keeper):
    keeper = Keeper().fit(X := np.ones(2))
    X[:] = 5
    expect(keeper.total(), 2)

def test_summer(summer):
    total = summer(X := np.ones(2))
    X[:] = 5
    expect(total(), 2)
"""
    wrong = {name: text.replace(".copy()", "") for name, text in answers.items()}
    wrong |= {"SGD": SGD.replace("p -= ", "p = p - "), "step": "def step(p):\n    p['w'] = p['w'] - 1"}
    right, lost = Own(course, answers, hidden, 'MAY_CHANGE_ARGUMENTS = ["SGD", "step"]').scored({}, wrong)
    assert (right["score"], list(losses(lost)), lost["review"]) == (40, list(answers), [])


def test_without_leave_an_object_never_changes_a_value_of_the_checks(course):
    hidden = """
X = np.ones(2)

@pytest.mark.main
def test_total(Keeper):
    for _ in range(2):
        expect(Keeper().fit(X).total(), 2)
        assert X.tolist() == [1, 1]
"""
    spoiling = KEEPER.replace(".copy()", "").replace("return self.X.sum()", "self.X *= 2; return self.X.sum() / 2")
    assert [line["score"] for line in Own(course, {"Keeper": KEEPER}, hidden).scored({"Keeper": spoiling}, {})] == [
        10,
        10,
    ]


def test_news_cannot_change_a_fixed_value():
    twins, mine = Twins("C"), [1]
    key, _ = twins.key_for(mine, is_fixed=True)
    assert twins.twin_for(key, [2], is_fixed=False) is mine
    twins.hear([[key, [2]]], list)
    assert mine == [1]


def test_twins_that_nobody_holds_are_let_go():
    twins, held = Twins("C"), np.ones(3)
    keys = [twins.key_for(value, is_fixed=False)[0] for value in (held[1:], np.ones(4).reshape(2, 2), [])]
    assert twins.news(print) == [[key, None] for key in keys[1:]]
