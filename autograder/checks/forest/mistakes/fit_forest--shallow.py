"""Limits the depth of the trees.

It looks as if the trees stop early. How far should each be grown?
"""


def fit_forest(X, y, n_trees=100, seed=0):
    rng = np.random.default_rng(seed)
    trees = []
    for index in range(n_trees):
        rows = bootstrap(len(X), rng)
        tree = DecisionTreeClassifier(max_depth=3, max_features="sqrt", random_state=index)
        trees.append(tree.fit(X[rows], y[rows]))
    return trees
