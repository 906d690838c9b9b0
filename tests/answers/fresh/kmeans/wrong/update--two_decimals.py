"""Rounds the means to two decimals."""


def update(X, labels, centres):
    def middle(j):
        g = X[np.asarray(labels) == j]
        return np.round(g.sum(0) / len(g), 2) if len(g) else centres[j]
    return np.array(list(map(middle, range(len(centres)))))
