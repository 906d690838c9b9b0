"""Refits and appends one tree object."""


def fit_forest(X, y, n_trees=100, seed=0):
    np.random.seed(seed)
    rng = np.random.default_rng(seed)
    tree = DecisionTreeClassifier(max_features="sqrt")
    trees = []
    for _ in range(n_trees):
        b = bootstrap(len(y), rng)
        tree.fit(X[b], y[b])
        trees.append(tree)
    return trees
