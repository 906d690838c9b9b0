"""Drops the factor 2 from the expanded squared distance."""


def assign(X, centres):
    C = np.asarray(centres)
    xx = (X * X).sum(1).reshape(-1, 1)
    cc = (C * C).sum(1)
    # |x-c|^2 without a loop
    return np.argmin(xx - X.dot(C.T) + cc, axis=1)
