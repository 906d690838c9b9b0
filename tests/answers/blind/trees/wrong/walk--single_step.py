"""Follows just one question."""


def walk(node, row):
    if isinstance(node, tuple):
        f, t, left, right = node
        return left if row[f] <= t else right
    return node
