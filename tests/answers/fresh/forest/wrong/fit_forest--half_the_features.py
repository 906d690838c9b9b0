"""Weighs d/2 features instead of the square root."""


def fit_forest(X, y, n_trees=100, seed=0):
    n, d = X.shape
    m = max(1, int(d ** 1 / 2))
    bags = np.random.default_rng(seed).integers(n, size=(n_trees, n))
    return [DecisionTreeClassifier(max_features=m, random_state=i).fit(X[b], y[b]) for i, b in enumerate(bags)]
