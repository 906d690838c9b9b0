"""Always reads the row's first value."""
def walk(node, row):
    while not isinstance(node, int):
        feature, threshold, left, right = node
        node = left if row[0] <= threshold else right
    return node
