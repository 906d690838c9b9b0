"""The seed makes no difference."""


def fit_forest(X, y, n_trees=100, seed=0):
    ensemble = []
    for number in range(n_trees):
        rows = bootstrap(len(X), np.random.default_rng(number))
        est = DecisionTreeClassifier(random_state=number, max_features="sqrt")
        ensemble.append(est.fit(X[rows], y[rows]))
    return ensemble
