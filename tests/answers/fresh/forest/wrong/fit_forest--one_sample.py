"""Draws one bootstrap sample for all trees."""


def fit_forest(X, y, n_trees=100, seed=0):
    r = np.random.default_rng(seed)
    idx = bootstrap(X.shape[0], r)
    Xb, yb = X[idx], y[idx]
    woods = []
    for i in range(n_trees):
        woods.append(DecisionTreeClassifier(max_features="sqrt", random_state=seed + i).fit(Xb, yb))
    return woods
