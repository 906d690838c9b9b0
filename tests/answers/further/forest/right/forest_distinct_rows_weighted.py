"""Fits on the distinct drawn rows with their counts as weights."""
def fit_forest(X, y, n_trees=100, seed=0):
    rng = np.random.default_rng(seed)
    trees = []
    for _ in range(n_trees):
        rows, counts = np.unique(bootstrap(len(X), rng), return_counts=True)
        tree = DecisionTreeClassifier(max_features="sqrt", random_state=int(rng.integers(2 ** 31)))
        trees.append(tree.fit(X[rows], y[rows], sample_weight=counts))
    return trees
