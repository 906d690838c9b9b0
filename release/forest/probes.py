"""Small experiments that tell one mistake from another, so that the self-check can ask you the right question.

They carry no marks. No result here depends on a choice that the rules leave free.
"""

import numpy as np
from numpy.random import default_rng
from selfcheck import close
from test_public import Says, forest, many_samples, own_classes, predictions, same_forest


def spread(bootstrap):
    """The lowest and highest index, and how often each comes up, to the nearest half of its fair share."""
    draws = np.concatenate(bootstrap.through(many_samples, bootstrap, 8, default_rng(0))(8, default_rng(0)))
    ends = ((draws == 0) | (draws == 7)).mean() * 4
    return draws.dtype.kind, len(draws), draws.min(), draws.max(), bool(ends > 0.8)


def different_rows(bootstrap):
    return int(np.digitize(len(set(np.ravel(bootstrap(400, default_rng(0))))), [2, 210, 295, 400]))


def moves_on(bootstrap):
    rng = default_rng(0)
    return close(bootstrap(20, rng), bootstrap(20, rng))


def anatomy(fit_forest):
    found = forest(fit_forest, *own_classes(41, 30), n_trees=6, seed=3)
    drawn, (weighed, seen) = found["drawn"], found["weighed"][0]
    return (
        found["count"],
        found["separate"],
        (5 if weighed == 6 else weighed, seen),
        bool(np.allclose(drawn, drawn.round())),
        bool(drawn.max() > 1.9),
        bool(drawn.min() < 0.5),
        len(np.unique(drawn.round(3), axis=0)),
        len({int(asked[0]) for asked in found["asked"]}) > 1,
        max(len(set(asked)) for asked in found["asked"]) > 6,
        bool(found["limits"]),
    )


def seeds(fit_forest):
    first, again, other = (forest(fit_forest, *own_classes(20, 9), n_trees=2, seed=seed) for seed in (3, 3, 8))
    return same_forest(first, again), same_forest(first, other)


def keeps_labels(fit_forest):
    X, y = own_classes(40)
    return bool((fit_forest.through(predictions, X)(X, y, n_trees=2)[0] == y).sum() >= 12)


def election(trees, classes):
    """Twenty rows, on which one class leads by a single vote."""
    rng = default_rng(trees)
    pairs = [rng.choice(classes, 2, replace=False) for _ in range(20)]
    votes = np.transpose([rng.permutation(np.resize(pair, trees)) for pair in pairs])
    return lambda vote: vote([Says(labels) for labels in votes.tolist()], np.arange(20.0)[:, None])


def three_parties(vote):
    """The winner has less than half of the votes."""
    votes = [np.roll([first, first, 1, 3 - first, 5], shift) for first in (0, 3) for shift in range(5)]
    return vote([Says(labels) for labels in np.transpose(votes).tolist()], np.arange(10.0)[:, None])


PROBES = {
    "bootstrap": [
        spread,
        different_rows,
        moves_on,
        lambda bootstrap: close(bootstrap(20, default_rng(1)), bootstrap(20, default_rng(1))),
    ],
    "fit_forest": [anatomy, seeds, keeps_labels],
    "vote": [election(3, (0, 1)), election(5, (0, 1, 2)), election(7, (1, 4, 6)), election(1, (0, 1)), three_parties],
}
