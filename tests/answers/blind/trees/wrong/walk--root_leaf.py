"""Crashes when the tree is a single leaf."""


def walk(node, row):
    while True:
        f, t, l, r = node
        node = l if row[f] <= t else r
        if not isinstance(node, tuple):
            return node
