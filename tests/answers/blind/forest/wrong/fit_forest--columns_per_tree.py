"""Picks columns once per tree rather than at every split."""


def fit_forest(X, y, n_trees=100, seed=0):
    rng = np.random.default_rng(seed)
    n, d = X.shape
    trees = []
    for i in range(n_trees):
        rows = bootstrap(n, rng)
        cols = rng.choice(d, int(d ** 0.5), replace=False)
        trees.append(DecisionTreeClassifier(random_state=i).fit(X[rows][:, cols], y[rows]))
    return trees
