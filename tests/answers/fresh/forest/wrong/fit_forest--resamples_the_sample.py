"""Overwrites X and y, so each sample is drawn from the last."""


def fit_forest(X, y, n_trees=100, seed=0):
    rng = np.random.default_rng(seed)
    fitted = []
    for j in range(n_trees):
        pick = bootstrap(len(X), rng)
        X, y = X[pick], y[pick]
        fitted.append(DecisionTreeClassifier(max_features="sqrt", random_state=j).fit(X, y))
    return fitted
