"""Fits one tree again and again.

It looks as if the list holds the same object many times. Where is a new tree made?
Worth 55%.
"""


def fit_forest(X, y, n_trees=100, seed=0):
    rng = np.random.default_rng(seed)
    trees = []
    tree = DecisionTreeClassifier(max_features="sqrt", random_state=seed)
    for index in range(n_trees):
        rows = bootstrap(len(X), rng)
        trees.append(tree.fit(X[rows], y[rows]))
    return trees
