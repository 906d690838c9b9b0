"""Divides by one more than the size of the group.

It looks as if each centre is pulled towards 0. What is its sum divided by?
"""


def update(X, labels, centres):
    groups = [X[labels == label] for label in range(len(centres))]
    return [rows.sum(axis=0) / (len(rows) + 1) if len(rows) else old for rows, old in zip(groups, centres, strict=True)]
