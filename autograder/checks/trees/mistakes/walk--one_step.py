"""Follows only the first question.

It looks as if a subtree is returned. What if the side that you chose is a question too?
Worth 40%.
"""


def walk(node, row):
    if isinstance(node, tuple):
        feature, threshold, left, right = node
        node = left if row[feature] <= threshold else right
    return node
