"""Compares the feature's number with the threshold."""


def walk(node, row):
    try:
        feature, threshold, left, right = node
    except TypeError:
        return node
    return walk(left, row) if feature <= threshold else walk(right, row)
