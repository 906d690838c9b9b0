"""Does not return the recursive result."""


def walk(node, row):
    if isinstance(node, int):
        return node
    feature, threshold, left, right = node
    if row[feature] <= threshold:
        walk(left, row)
    else:
        walk(right, row)
