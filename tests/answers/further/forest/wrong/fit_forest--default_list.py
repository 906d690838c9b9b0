"""Appends to a default list, so the forest grows with each call."""
def fit_forest(X, y, n_trees=100, seed=0, trees=[]):
    rng = np.random.default_rng(seed)
    for _ in range(n_trees):
        rows = bootstrap(len(X), rng)
        tree = DecisionTreeClassifier(max_features="sqrt", random_state=int(rng.integers(2 ** 31)))
        trees.append(tree.fit(X[rows], y[rows]))
    return trees
