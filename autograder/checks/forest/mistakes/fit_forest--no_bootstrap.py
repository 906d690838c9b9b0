"""Fits every tree on all the rows.

It looks as if no tree gets a sample of its own. Which rows go into `fit`?
Worth 55%.
"""


def fit_forest(X, y, n_trees=100, seed=0):
    trees = []
    for index in range(n_trees):
        rows = np.arange(len(X))
        tree = DecisionTreeClassifier(max_features="sqrt", random_state=seed + index)
        trees.append(tree.fit(X[rows], y[rows]))
    return trees
