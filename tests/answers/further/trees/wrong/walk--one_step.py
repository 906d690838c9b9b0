"""Takes one step only, so it may return a subtree."""
def walk(node, row):
    if not isinstance(node, int):
        feature, threshold, left, right = node
        node = left if row[feature] <= threshold else right
    return node
