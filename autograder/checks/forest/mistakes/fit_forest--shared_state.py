"""Gives every tree the same random_state.

It looks as if all the trees pick the same features. What does each tree's `random_state` decide?
"""


def fit_forest(X, y, n_trees=100, seed=0):
    rng = np.random.default_rng(seed)
    trees = []
    for index in range(n_trees):
        rows = bootstrap(len(X), rng)
        tree = DecisionTreeClassifier(max_features="sqrt", random_state=seed)
        trees.append(tree.fit(X[rows], y[rows]))
    return trees
