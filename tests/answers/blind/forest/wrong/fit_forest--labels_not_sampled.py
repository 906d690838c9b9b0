"""Resamples X but not y."""


def fit_forest(X, y, n_trees=100, seed=0):
    rng = np.random.default_rng(seed)
    def one_tree(i):
        model = DecisionTreeClassifier(criterion="entropy", max_features="sqrt", random_state=i)
        return model.fit(X[bootstrap(len(X), rng)], y)
    return list(map(one_tree, range(n_trees)))
