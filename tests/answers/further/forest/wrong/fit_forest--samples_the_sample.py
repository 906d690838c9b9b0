"""Overwrites X and y, so each tree samples the previous sample."""
def fit_forest(X, y, n_trees=100, seed=0):
    rng = np.random.default_rng(seed)
    trees = []
    for _ in range(n_trees):
        rows = bootstrap(len(X), rng)
        tree = DecisionTreeClassifier(max_features="sqrt", random_state=int(rng.integers(2 ** 31)))
        X, y = X[rows], y[rows]
        trees.append(tree.fit(X, y))
    return trees
