"""Weighs log2 of the features instead of the square root."""
def fit_forest(X, y, n_trees=100, seed=0):
    rng = np.random.default_rng(seed)
    trees = []
    for _ in range(n_trees):
        rows = bootstrap(len(X), rng)
        tree = DecisionTreeClassifier(max_features="log2", random_state=int(rng.integers(2 ** 31)))
        trees.append(tree.fit(X[rows], y[rows]))
    return trees
