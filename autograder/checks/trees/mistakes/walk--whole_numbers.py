"""Cuts the row's value to a whole number.

It looks as if the fraction is dropped before the comparison. Which way does 2.7 go at a threshold of 2.5?
"""


def walk(node, row):
    while isinstance(node, tuple):
        feature, threshold, left, right = node
        node = left if int(row[feature]) <= threshold else right
    return node
