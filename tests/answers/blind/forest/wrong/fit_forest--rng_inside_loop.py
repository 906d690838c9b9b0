"""Recreates the generator for each tree, so all share one sample."""


def fit_forest(X, y, n_trees=100, seed=0):
    trees = []
    for t in range(n_trees):
        rng = np.random.default_rng(seed)
        sample = bootstrap(len(X), rng)
        X_s, y_s = X[sample], y[sample]
        trees += [DecisionTreeClassifier(max_features="sqrt", random_state=t).fit(X_s, y_s)]
    return trees
