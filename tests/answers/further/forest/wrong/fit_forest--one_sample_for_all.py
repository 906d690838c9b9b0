"""Draws one sample before the loop."""
def fit_forest(X, y, n_trees=100, seed=0):
    rng = np.random.default_rng(seed)
    trees = []
    rows = bootstrap(len(X), rng)
    for _ in range(n_trees):
        tree = DecisionTreeClassifier(max_features="sqrt", random_state=int(rng.integers(2 ** 31)))
        trees.append(tree.fit(X[rows], y[rows]))
    return trees
