"""Limits the trees to depth 5."""


def fit_forest(X, y, n_trees=100, seed=0):
    rng, models = np.random.default_rng(seed), []
    while len(models) < n_trees:
        clf = DecisionTreeClassifier(max_depth=5, max_features="sqrt", random_state=len(models))
        take = rng.choice(len(y), len(y))
        clf.fit(X[take], y[take])
        models.append(clf)
    return models
