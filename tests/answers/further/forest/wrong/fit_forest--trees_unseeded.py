"""The trees have no random_state, so the same seed gives different forests."""
def fit_forest(X, y, n_trees=100, seed=0):
    rng = np.random.default_rng(seed)
    trees = []
    for _ in range(n_trees):
        rows = bootstrap(len(X), rng)
        tree = DecisionTreeClassifier(max_features="sqrt")
        trees.append(tree.fit(X[rows], y[rows]))
    return trees
