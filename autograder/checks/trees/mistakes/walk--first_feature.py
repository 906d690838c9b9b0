"""Always looks at the first feature.

It looks as if `row[0]` answers every question. Which part of a node says where to look?
"""


def walk(node, row):
    while isinstance(node, tuple):
        feature, threshold, left, right = node
        node = left if row[0] <= threshold else right
    return node
