"""The and-or idiom skips a left leaf of class 0."""
def walk(node, row):
    while not isinstance(node, int):
        feature, threshold, left, right = node
        node = row[feature] <= threshold and left or right
    return node
