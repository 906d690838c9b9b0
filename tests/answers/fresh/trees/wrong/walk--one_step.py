"""Follows one question only."""


def walk(node, row):
    if np.isscalar(node):
        return node
    i, cut, a, b = node
    return a if row[i] <= cut else b
