"""Passes all the rows to both subtrees.

It looks as if every node asks the root's question again. Which rows reach each side?
Worth 45%.
"""


def grow(X, y, depth):
    feature, threshold, _ = best_split(X, y)
    if depth == 0 or feature is None:
        return int(np.bincount(y).argmax())
    return feature, threshold, grow(X, y, depth - 1), grow(X, y, depth - 1)
