"""Expects the root to be a question.

It looks as if the node is taken apart before it is tested. What if the whole tree is one leaf?
"""


def walk(node, row):
    feature, threshold, left, right = node
    child = left if row[feature] <= threshold else right
    return walk(child, row) if isinstance(child, tuple) else child
