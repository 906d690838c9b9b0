"""Leaves the trees unseeded, so the same seed gives different forests."""


def fit_forest(X, y, n_trees=100, seed=0):
    rng = np.random.default_rng(seed)
    models = []
    while len(models) < n_trees:
        rows = bootstrap(len(X), rng)
        models.append(DecisionTreeClassifier(max_features=int(np.sqrt(X.shape[1]))).fit(X[rows], y[rows]))
    return models
