"""Passes 0.2 to 0.8 to np.percentile."""


def best_split(X, y):
    winner = (None, None, gini(y))
    for col in range(len(X[0])):
        for q in (0.2, 0.4, 0.6, 0.8):
            cut = np.percentile(X[:, col], q)
            a, b = y[X[:, col] <= cut], y[X[:, col] > cut]
            if len(a) and len(b):
                sc = (len(a) * gini(a) + len(b) * gini(b)) / len(y)
                if sc < winner[2]:
                    winner = (col, cut, sc)
    return winner
