"""Sample weights and entropy."""


def fit_forest(X, y, n_trees=100, seed=0):
    rng, n = np.random.default_rng(seed), len(y)
    return [DecisionTreeClassifier(criterion="entropy", max_features="sqrt", random_state=int(rng.integers(10 ** 9)))
            .fit(X, y, sample_weight=np.bincount(bootstrap(n, rng), minlength=n)) for _ in range(n_trees)]
