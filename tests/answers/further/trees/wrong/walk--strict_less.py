"""A value equal to the threshold goes right."""
def walk(node, row):
    while not isinstance(node, int):
        feature, threshold, left, right = node
        node = left if row[feature] < threshold else right
    return node
