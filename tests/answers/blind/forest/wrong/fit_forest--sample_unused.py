"""Draws a sample but fits on all the rows."""


def fit_forest(X, y, n_trees=100, seed=0):
    rng = np.random.default_rng(seed)
    out = []
    for _ in range(n_trees):
        rows = bootstrap(len(X), rng)
        X_boot, y_boot = X[rows], y[rows]
        dt = DecisionTreeClassifier(max_features="sqrt", random_state=rng.integers(10 ** 6))
        out.append(dt.fit(X, y))
    return out
