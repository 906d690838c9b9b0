"""Fits each tree on fewer rows, without repeats.

It looks as if no row comes twice in a sample. How does a bootstrap sample draw?
Worth 55%.
"""


def fit_forest(X, y, n_trees=100, seed=0):
    rng = np.random.default_rng(seed)
    trees = []
    for index in range(n_trees):
        rows = np.unique(bootstrap(len(X), rng))
        tree = DecisionTreeClassifier(max_features="sqrt", random_state=index)
        trees.append(tree.fit(X[rows], y[rows]))
    return trees
