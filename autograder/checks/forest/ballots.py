"""Inputs for the checks of vote, and who wins on them."""

import numpy as np
from test_public import Says


def clear_wins(rng, trees, rows, classes):
    """No row has a tie, and the winner leads by as little as it can, so that every tree's vote matters somewhere."""
    columns = []
    while len(columns) < rows:
        column = rng.choice(classes, trees)
        ranked = np.sort(np.bincount(column, minlength=2))
        if 0 < ranked[-1] - ranked[-2] <= 2:
            columns.append(column)
    return [Says(labels) for labels in np.transpose(columns).tolist()], rng.permutation(rows)[:, None].astype(float)


def winners_of(trees, X):
    """Counted here, because lending hundreds of trees to the reference takes longer than the answer does."""
    votes = np.array([tree.labels for tree in trees])[:, X[:, 0].astype(int)]
    return [int(np.bincount(column).argmax()) for column in votes.T]
