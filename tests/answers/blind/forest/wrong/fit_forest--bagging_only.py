"""Weighs all the features at every split."""


def fit_forest(X, y, n_trees=100, seed=0):
    rng = np.random.default_rng(seed)
    forest = []
    for i in range(n_trees):
        idx = bootstrap(X.shape[0], rng)
        clf = DecisionTreeClassifier(random_state=seed + i)
        clf.fit(X[idx], y[idx])
        forest.append(clf)
    return forest
