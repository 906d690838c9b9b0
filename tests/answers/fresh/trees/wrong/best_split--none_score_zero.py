"""Gives score 0 rather than gini(y) when there is no split."""


def best_split(X, y):
    Q = np.percentile(X, [20, 40, 60, 80], axis=0)
    G = np.array([[information_gain(y, X[:, j] <= q[j], gini) for j in range(X.shape[1])] for q in Q])
    if G.max() < 1e-12:
        return None, None, 0.0
    i, j = np.unravel_index(G.argmax(), G.shape)
    return int(j), Q[i, j], gini(y) - G[i, j]
