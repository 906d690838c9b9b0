"""A leaf holds the position among the present classes, not the class."""


def grow(X, y, depth):
    classes, counts = np.unique(y, return_counts=True)
    q = best_split(X, y)
    if depth < 1 or q[0] is None:
        return int(counts.argmax())
    yes = X[:, q[0]] <= q[1]
    return (q[0], q[1], grow(X[yes], y[yes], depth - 1), grow(X[~yes], y[~yes], depth - 1))
