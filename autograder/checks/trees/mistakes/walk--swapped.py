"""Goes right when it should go left.

It looks as if the two sides are swapped. Which side do the smaller values go to?
"""


def walk(node, row):
    while isinstance(node, tuple):
        feature, threshold, left, right = node
        node = left if row[feature] > threshold else right
    return node
