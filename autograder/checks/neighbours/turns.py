"""Tables for cross-validation that hold no tie, and on which the usual wrong methods give another accuracy."""

import numpy as np
from tables import is_fair_to_standardise, labels, points, squared_distances

CLEAR = 1e-4  # Two distances, or two accuracies, that are further apart than this cannot pass for each other.


def spread(rows):
    return np.where(rows.std(axis=0) > 0, rows.std(axis=0), 1)


def by_the_others(known, held):
    return known / spread(known), held / spread(known)


def by_all_rows(known, held):
    ruler = spread(np.vstack([known, held]))
    return known / ruler, held / ruler


def each_by_itself(known, held):
    return [(rows - rows.mean(axis=0)) / spread(rows) for rows in (known, held)]


def by_the_held_rows(known, held):
    return known / spread(held), held / spread(held)


def by_the_range(known, held):
    ruler = np.ptp(known, axis=0).clip(0.1)
    return known / ruler, held / ruler


def unscaled(known, held):
    return known, held


WRONG_SCALES = by_all_rows, each_by_itself, by_the_held_rows, by_the_range, unscaled


def accuracies(X, y, k, parts, scale=by_the_others):
    """The mean of the parts' accuracies, and the share of all rows. None if a tie or an unfair column has a say."""
    hits = []
    for part in parts:
        known, classes = np.delete(X, part, axis=0), np.delete(y, part)
        if not is_fair_to_standardise(known):
            return None
        known, held = scale(known, X[part])
        distances = squared_distances(known, held[:, None])
        voters = classes[distances.argsort(axis=1)[:, :k]]
        votes = (voters[:, :, None] == np.arange(y.max() + 2)).sum(axis=1)
        gaps, leads = np.diff(np.sort(distances))[:, k - 1 : k], np.diff(np.sort(votes))[:, -1]
        if (gaps < CLEAR).any() or not leads.all():
            return None
        hits.append(votes.argmax(axis=1) == y[part])
    return np.mean([each.mean() for each in hits]), np.concatenate(hits).mean()


def is_telling(case, rivals):
    """Whether the case has a clear accuracy that is no round number, and each rival scale clearly gives another."""
    right = accuracies(*case)
    if right is None or any(abs(each - round(each, 2)) < CLEAR for each in right):
        return False
    results = (accuracies(*case, scale) for scale in rivals)
    return all(wrong and abs(np.subtract.outer(wrong, right)).min() > CLEAR for wrong in results)


def uneven_features(rng, n, d=2):
    return np.round(points(rng, n, d) * np.resize([1, 20, 0.2], d), 2)


def table(rng, sizes, k, rows=uneven_features, classes=(0, 1), rivals=()):
    """(X, y, k, parts), with parts of these sizes. Tables are drawn until one is telling."""
    while True:
        n = sum(sizes)
        case = rows(rng, n), labels(rng, n, classes), k, np.split(rng.permutation(n), np.cumsum(sizes)[:-1])
        if is_telling(case, rivals):
            return case
