"""Gives each tree a disjoint chunk instead of a bootstrap sample."""


def fit_forest(X, y, n_trees=100, seed=0):
    parts = np.array_split(np.random.default_rng(seed).permutation(len(X)), n_trees)
    return [DecisionTreeClassifier(max_features="sqrt", random_state=i).fit(X[p], y[p]) for i, p in enumerate(parts)]
