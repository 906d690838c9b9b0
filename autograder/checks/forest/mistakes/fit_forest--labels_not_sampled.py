"""Samples the rows but not their labels.

It looks as if the rows have lost their labels. Which labels belong to X[rows]?
"""


def fit_forest(X, y, n_trees=100, seed=0):
    rng = np.random.default_rng(seed)
    trees = []
    for index in range(n_trees):
        rows = bootstrap(len(X), rng)
        tree = DecisionTreeClassifier(max_features="sqrt", random_state=index)
        trees.append(tree.fit(X[rows], y))
    return trees
