"""Sends a value equal to the threshold right.

It looks as if `<` decides. Which way does a value equal to the threshold go?
"""


def walk(node, row):
    while isinstance(node, tuple):
        feature, threshold, left, right = node
        node = left if row[feature] < threshold else right
    return node
