"""A value up to 0.001 above the threshold goes left."""
def walk(node, row):
    while not isinstance(node, int):
        feature, threshold, left, right = node
        node = left if row[feature] <= threshold + 1e-3 else right
    return node
