"""Knows only 0 and 1 as leaves."""
def walk(node, row):
    while node not in (0, 1):
        feature, threshold, left, right = node
        node = left if row[feature] <= threshold else right
    return node
