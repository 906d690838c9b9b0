"""Gives every tree the same integer random_state."""


def fit_forest(X, y, n_trees=100, seed=0):
    rng = np.random.default_rng(seed)
    samples = [bootstrap(len(y), rng) for _ in range(n_trees)]
    return [DecisionTreeClassifier(max_features="sqrt", random_state=seed).fit(X[s], y[s]) for s in samples]
