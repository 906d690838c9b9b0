"""max_features is a fraction that comes to the rounded square root."""
def fit_forest(X, y, n_trees=100, seed=0):
    rng = np.random.default_rng(seed)
    d = X.shape[1]
    share = min(1.0, (round(d ** 0.5) + 0.25) / d)
    trees = []
    for _ in range(n_trees):
        rows = bootstrap(len(X), rng)
        tree = DecisionTreeClassifier(max_features=share, random_state=int(rng.integers(2 ** 31)))
        trees.append(tree.fit(X[rows], y[rows]))
    return trees
