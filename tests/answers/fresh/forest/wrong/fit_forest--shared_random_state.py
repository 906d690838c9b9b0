"""Every tree has the same integer random_state."""


def fit_forest(X, y, n_trees=100, seed=0):
    gen = np.random.default_rng(seed)
    samples = [bootstrap(len(y), gen) for _ in range(n_trees)]
    return [DecisionTreeClassifier(max_features="sqrt", random_state=seed).fit(X[s], y[s]) for s in samples]
