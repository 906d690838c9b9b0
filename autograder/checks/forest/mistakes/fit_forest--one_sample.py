"""Fits every tree on the same sample.

It looks as if one sample serves all the trees. Is it drawn inside the loop, from a generator that moves on?
Worth 55%.
"""


def fit_forest(X, y, n_trees=100, seed=0):
    trees = []
    for index in range(n_trees):
        rows = bootstrap(len(X), np.random.default_rng(seed))
        tree = DecisionTreeClassifier(max_features="sqrt", random_state=index)
        trees.append(tree.fit(X[rows], y[rows]))
    return trees
