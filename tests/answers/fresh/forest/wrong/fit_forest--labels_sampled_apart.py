"""Draws separate samples for X and y."""


def fit_forest(X, y, n_trees=100, seed=0):
    g = np.random.default_rng(seed)
    n, out = len(X), []
    for t in range(n_trees):
        X_s = X[bootstrap(n, g)]
        y_s = y[bootstrap(n, g)]
        out += [DecisionTreeClassifier(max_features="sqrt", random_state=t).fit(X_s, y_s)]
    return out
