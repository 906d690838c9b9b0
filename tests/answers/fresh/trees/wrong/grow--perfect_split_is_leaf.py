"""Makes a leaf when the split's score is zero."""


def grow(X, y, depth):
    a, b, score = best_split(X, y)
    # score 0 means pure
    if score == 0 or a is None or depth == 0:
        return int(np.bincount(y).argmax())
    z = X[:, a] <= b
    return a, b, grow(X[z], y[z], depth - 1), grow(X[~z], y[~z], depth - 1)
