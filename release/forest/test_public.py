"""The public checks: worked examples, and things that are true of every right answer.

The self-check cells run them, and so does `pytest` in this folder. The grader uses its own copy.
"""

from dataclasses import dataclass

import numpy as np
from numpy.random import default_rng
from selfcheck import Failure, close, expect, for_each, numbers, require, show

ALLOWED_LIBRARIES = ["sklearn.tree.DecisionTreeClassifier", "sklearn.base.clone"]


def indices(got, n):
    rows = numbers(got, (n,), f"{n} row indices")
    require(rows.dtype.kind == "i" and rows.min() >= 0 and rows.max() < n, f"integers from 0 to {n - 1}", got)
    return rows


def many_samples(_, bootstrap, n, rng):
    """150 samples. As the reader of `through`, it draws them all in one trip to the answer's process."""
    return [np.asarray(bootstrap(n, rng)).tolist() for _ in range(150)]


@for_each([1, 5, 300])
def test_bootstrap_size(bootstrap, *, n):
    """It returns n row indices: integers from 0 to n − 1."""
    indices(bootstrap(n, default_rng(0)), n)


def test_bootstrap_replacement(bootstrap):
    """It draws with replacement, so some rows repeat and about a third are left out."""
    rows = indices(bootstrap(400, default_rng(0)), 400)
    require(210 <= len(set(rows)) <= 295, "about 253 different rows", len(set(rows)))
    require(160 <= rows.mean() <= 240, "rows from all over, with a mean index near 200", rows.mean())


def test_bootstrap_every_row(bootstrap):
    """Every row can be drawn, the first and the last too."""
    rng, seen = default_rng(0), set()
    for _ in range(30):
        seen |= set(indices(bootstrap(4, rng), 4).tolist())
        if len(seen) == 4:
            return
    require(False, "each of [0, 1, 2, 3] to turn up in 30 calls", sorted(seen))


def test_bootstrap_generator(bootstrap):
    """Its random numbers come from the generator that it is given."""
    rng = default_rng(1)
    first, second = bootstrap(20, rng), bootstrap(20, rng)
    assert not close(first, second), f"expected a new sample from a second call, got {show(second)} again"
    again = bootstrap(20, default_rng(1))
    require(close(again, first), f"{show(first)} again, from a generator with the same seed", again)


def describe(trees, X):
    """What the checks need to know about a forest, as plain data."""
    if not isinstance(trees, list | tuple | np.ndarray):
        return False
    if not all(hasattr(tree, "tree_") for tree in trees):
        is_unfitted = [not hasattr(tree, "tree_") for tree in trees]
        return all(hasattr(tree, "splitter") for tree in trees) and {"count": len(trees), "unfitted": sum(is_unfitted)}
    drawn = np.zeros((len(trees), len(X)))
    for counts, tree in zip(drawn, trees):
        # When each row has a class of its own, the root's class shares are the tree's sample.
        classes = np.asarray(getattr(tree, "classes_", []), dtype=int) % len(X)
        counts[classes] = tree.tree_.value[0, 0, : len(classes)] * len(X)
    few = trees[:20]
    return {
        "count": len(trees),
        "separate": len({id(tree.tree_) for tree in trees}),
        "drawn": drawn,
        "weighed": [[tree.max_features_, tree.n_features_in_] for tree in few],
        "asked": [tree.tree_.feature[tree.tree_.feature >= 0] for tree in few],
        "limits": [
            name
            for tree in few
            for name, is_limited in {
                "max_depth": (tree.max_depth or len(X)) < len(X) - 1,
                "max_leaf_nodes": (tree.max_leaf_nodes or len(X)) < len(X),
                "min_samples_split": tree.min_samples_split != 2,
                "min_samples_leaf": tree.min_samples_leaf != 1,
                "min_weight_fraction_leaf": tree.min_weight_fraction_leaf > 0,
                "min_impurity_decrease": tree.min_impurity_decrease > 0,
                "ccp_alpha": tree.ccp_alpha > 0,
                "splitter": tree.splitter != "best",
            }.items()
            if is_limited
        ],
    }


def predictions(trees, X):
    """What each tree predicts for the rows of X."""
    is_forest = isinstance(trees, list | tuple | np.ndarray) and all(hasattr(tree, "tree_") for tree in trees)
    return is_forest and [tree.predict(X) for tree in trees]


def own_classes(n, d=1):
    """A table whose features are all alike, and whose rows each have a class of their own."""
    return np.repeat(np.arange(n, dtype=float)[:, None], d, axis=1), np.arange(n)


def forest(fit_forest, X, y, **options):
    found = fit_forest.through(describe, X)(X, y, **options)
    assert found and found["count"], "expected a list of fitted trees, got something else"
    if "unfitted" in found:
        problem = f"expected fitted trees, got {found['unfitted']} of {found['count']} that were never fitted"
        raise Failure(problem, "A new tree has seen no rows. Where does each one learn its sample?", "Unfitted trees")
    return found


def is_bootstrap(drawn):
    """Each tree's sample has n draws, and differs from the others."""
    n = drawn.shape[1]
    for counts in drawn:
        whole = np.allclose(counts, counts.round()) and np.isclose(counts, 1).any()
        require(whole, f"a tree to be fitted on {n} draws, so that each row counts 0, 1, 2, … times", counts.round(2))
        assert counts.max() > 1.5, "expected some rows to repeat in a tree's sample, got every row exactly once"
    samples = len(np.unique(drawn.round(), axis=0))
    require(samples == len(drawn), f"{len(drawn)} different samples, one for each tree", samples)


def weighs_root(found, d):
    low, high = int(np.floor(np.sqrt(d))), int(np.ceil(np.sqrt(d)))
    for weighed, seen in found["weighed"]:
        require(seen == d, f"each tree to be fitted on all {d} features", seen)
        require(low <= weighed <= high, f"a tree to weigh {low} or {high} of the {d} features at a split", weighed)


def is_fully_grown(found):
    assert not found["limits"], f"expected trees that are free to grow, got one with {found['limits'][0]} set"


def same_forest(first, second):
    return close(first["drawn"], second["drawn"]) and all(map(close, first["asked"], second["asked"]))


def test_forest_trees(fit_forest):
    """It returns n_trees separate, fully grown trees."""
    found = forest(fit_forest, *own_classes(12), n_trees=3)
    require(found["count"] == 3, "3 trees", found["count"])
    require(found["separate"] == 3, "3 separate tree objects", found["separate"])
    is_fully_grown(found)


def test_forest_samples(fit_forest):
    """Each tree is fitted on a bootstrap sample of its own, with each row keeping its label."""
    X, y = own_classes(30)
    is_bootstrap(forest(fit_forest, X, y, n_trees=3)["drawn"])
    for predicted in fit_forest.through(predictions, X)(X, y, n_trees=2):
        require((predicted == y).sum() >= 8, "a tree to know the labels of the rows that it saw, 0, 1, 2, …", predicted)


def test_forest_features(fit_forest):
    """Each tree weighs a fresh random √d of the features at every split, by random numbers of its own."""
    found = forest(fit_forest, *own_classes(30, 30), n_trees=6)
    weighs_root(found, 30)
    weighs_root(forest(fit_forest, *own_classes(30, 4), n_trees=1), 4)
    roots = [int(asked[0]) for asked in found["asked"] if len(asked)]
    require(len(set(roots)) > 1, "the trees to start with different ones of these 30 equal features", roots)


def test_forest_seed(fit_forest):
    """The same seed gives the same forest, and the seed matters."""
    first, again = (forest(fit_forest, *own_classes(20, 9), n_trees=2, seed=0) for _ in range(2))
    assert same_forest(first, again), "expected the same forest from the same seed, got another"
    other = forest(fit_forest, *own_classes(20, 9), n_trees=2, seed=7)
    assert not same_forest(first, other), "expected another forest than with seed=0, got the same"


@dataclass
class Says:
    """A pretend tree: for the row [i], it predicts labels[i]."""

    labels: list

    def predict(self, X):
        if np.ndim(X) != 2:
            raise ValueError("predict takes a 2-D array of rows")
        return np.array(self.labels)[np.asarray(X)[:, 0].astype(int)]


def ballot(*votes):
    """One pretend tree for each list of votes, and the rows that they know."""
    return [Says(list(labels)) for labels in votes], np.arange(len(votes[0]), dtype=float)[:, None]


@for_each(
    [
        (([0, 1], [0, 1], [1, 0]), [0, 1]),
        (([1, 0], [0, 1], [1, 0]), [1, 0]),
        (([0, 1, 1, 0], [1, 0, 1, 0], [1, 1, 0, 0]), [1, 1, 1, 0]),
        (([1, 0, 1],), [1, 0, 1]),
    ]
)
def test_vote_examples(vote, *, votes, winners):
    """Each row gets the commonest of the trees' predictions."""
    expect(vote(*ballot(*votes)), winners)


@for_each(
    [(([0, 2], [2, 2], [2, 1]), [2, 2]), (([3], [0], [0], [4], [12]), [0]), (([5, 12], [5, 12], [3, 3]), [5, 12])]
)
def test_vote_classes(vote, *, votes, winners):
    """It works for any number of classes."""
    expect(vote(*ballot(*votes)), winners)


def test_vote_tie(vote):
    """When classes tie, any one of them is right."""
    got = vote(*ballot([1], [3]))
    require(close(got, [1]) or close(got, [3]), "[1] or [3]", got)
