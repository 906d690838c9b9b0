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


VECTOR = """class V:
    __array_ufunc__ = None
    def __init__(self, d):
        self.d = d
    def __add__(self, other):
        return V(self.d + other.d) if isinstance(other, V) else NotImplemented
    def __rmatmul__(self, other):
        return other.sum() * self.d
    def __eq__(self, other):
        return self.d == other.d
    def __bool__(self):
        return self.d != 0"""
EARLIER = {
    "batches": "def batches(X):\n    yield from (X[:2], X[2:])",
    "total": "def total(items):\n    return sum(items)",
    "V": VECTOR,
    "Layer": LAYER,
    "SGD": SGD,
}
EARLIER_CHECKS = """
def test_batches(batches):
    expect(list(batches([1, 2, 3])), [[1, 2], [3]])
def test_total(total):
    expect(total([1, 2]), 3)
def test_v(V):
    expect(V(1).d, 1)
def test_layer(Layer):
    expect(Layer().forward([1, 1]), 2)
def test_sgd(SGD):
    SGD([w := np.ones(1)]).step(1)
    expect(w, [0])
"""
BROKEN = {
    "batches": "def batches(X):\n    yield X",
    "total": "def total(items):\n    return 0",
    "V": VECTOR.replace("self.d = d", "self.d = 0"),
    "Layer": LAYER.replace("ones", "zeros"),
    "SGD": SGD.replace("-=", "+="),
}


def with_later(course, later):
    """Each of `later` is the body of a function that must give 6."""
    answers = EARLIER | {name: f"def {name}():\n    {body}" for name, body in later.items()}
    hidden = "".join(f"def test_{name}({name}):\n    expect({name}(), 6)\n" for name in later)
    return Own(course, answers, EARLIER_CHECKS + hidden, 'MAY_CHANGE_ARGUMENTS = ["SGD"]')


def test_the_objects_of_stand_ins_cost_a_right_answer_nothing(course):
    later = {
        "loops": "return sum(sum(batch) for batch in batches([1, 2, 3]))",
        "feeds": "return total(n for n in range(4))",
        "adds": "v = V(1); v += V(2); return np.ones(2) @ v if v == V(3) and not V(0) else 0",
        "edits": "layer = Layer(); layer.W[0] = 5; return layer.forward(np.ones(2))",
        "trains": "layer = Layer(); SGD(layer.weights()).step(-2); return layer.forward(np.ones(2))",
        "descends": "o = SGD([w := np.full(1, 8.0)]); o.step(1); o.step(1); return w[0]",
    }
    [line] = with_later(course, later).scored(BROKEN)
    assert (list(losses(line)), line["review"]) == (list(EARLIER), [])


def test_a_failure_with_the_object_of_a_stand_in_is_held(course):
    own = with_later(course, {"peeks": "return vars(V(6))['d']", "sums": "return total([2, 4])"})
    [line] = own.scored(BROKEN | {"sums": "def sums():\n    return total([2, 5])"})
    assert {"peeks", "sums"} < set(losses(line))
    assert [reason.partition(":")[0] for reason in line["review"]] == ["peeks"]


def test_a_class_that_derives_from_a_failed_one_is_held_and_told_so(course):
    answers = {"Keeper": KEEPER, "Twice": "class Twice(Keeper):\n    def twice(self):\n        return 2 * self.total()"}
    hidden = "def test_keeper(Keeper):\n    expect(Keeper().fit(np.ones(2)).total(), 2)\n"
    hidden += "def test_twice(Twice):\n    expect(Twice().fit(np.ones(2)).twice(), 4)"
    [line] = Own(course, answers, hidden).scored({"Keeper": KEEPER.replace("sum", "max")})
    assert "it derives from Keeper" in losses(line)["Twice"] and len(line["review"]) == 1
