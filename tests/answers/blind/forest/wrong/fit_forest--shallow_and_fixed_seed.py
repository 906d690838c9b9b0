"""Limits the depth to 4, and ignores the seed."""


def fit_forest(X, y, n_trees=100, seed=0):
    rng = np.random.default_rng(0)
    forest = [DecisionTreeClassifier(max_depth=4, max_features="sqrt", random_state=i) for i in range(n_trees)]
    for tree in forest:
        ix = bootstrap(len(X), rng)
        tree.fit(X[ix], y[ix])
    return forest
