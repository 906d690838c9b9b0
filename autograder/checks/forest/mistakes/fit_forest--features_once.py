"""Picks the features once for each tree.

It looks as if each tree sees only a few columns. How often should the features be drawn?
Worth 60%.
"""


def fit_forest(X, y, n_trees=100, seed=0):
    rng = np.random.default_rng(seed)
    trees = []
    for index in range(n_trees):
        rows = bootstrap(len(X), rng)
        tree = DecisionTreeClassifier(random_state=index)
        columns = rng.choice(X.shape[1], int(X.shape[1] ** 0.5), replace=False)
        trees.append(tree.fit(X[rows][:, columns], y[rows]))
    return trees
