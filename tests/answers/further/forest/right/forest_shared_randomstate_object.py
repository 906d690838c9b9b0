"""All trees draw from one RandomState object, so each gets fresh features."""
def fit_forest(X, y, n_trees=100, seed=0):
    rng = np.random.default_rng(seed)
    state = np.random.RandomState(seed)
    trees = []
    for _ in range(n_trees):
        rows = bootstrap(len(X), rng)
        tree = DecisionTreeClassifier(max_features="sqrt", random_state=state)
        trees.append(tree.fit(X[rows], y[rows]))
    return trees
