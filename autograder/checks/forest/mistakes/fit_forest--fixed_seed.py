"""Ignores the seed.

It looks as if every seed gives the same forest. Where does `seed` reach the random numbers?
"""


def fit_forest(X, y, n_trees=100, seed=0):
    rng = np.random.default_rng(0)
    trees = []
    for index in range(n_trees):
        rows = bootstrap(len(X), rng)
        tree = DecisionTreeClassifier(max_features="sqrt", random_state=index)
        trees.append(tree.fit(X[rows], y[rows]))
    return trees
