"""Other stopping rules, thresholds and kinds of sequence than the reference's."""


def bootstrap(n, rng):
    return rng.integers(0, n, n)


def fit_forest(X, y, n_trees=100, seed=0):
    rng = np.random.default_rng(seed)
    trees = []
    for index in range(n_trees):
        rows = bootstrap(len(X), rng)
        tree = DecisionTreeClassifier(max_features="sqrt", random_state=index)
        trees.append(tree.fit(X[rows], y[rows]))
    return trees


def vote(trees, X):
    ballots = np.array([tree.predict(X) for tree in trees])
    return [np.bincount(votes).argmax() for votes in ballots.T]
