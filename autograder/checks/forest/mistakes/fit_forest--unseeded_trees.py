"""Leaves some random numbers unseeded.

It looks as if the same seed gives another forest each time. Does the seed reach both the samples and each tree's
choice of features?
"""


def fit_forest(X, y, n_trees=100, seed=0):
    rng = np.random.default_rng(seed)
    trees = []
    for index in range(n_trees):
        rows = bootstrap(len(X), rng)
        tree = DecisionTreeClassifier(max_features="sqrt")
        trees.append(tree.fit(X[rows], y[rows]))
    return trees
