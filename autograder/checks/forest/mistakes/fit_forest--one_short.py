"""Makes one tree too few.

It looks as if the loop runs n_trees − 1 times. Where does your range start?
Worth 70%.
"""


def fit_forest(X, y, n_trees=100, seed=0):
    rng = np.random.default_rng(seed)
    trees = []
    for index in range(1, n_trees):
        rows = bootstrap(len(X), rng)
        tree = DecisionTreeClassifier(max_features="sqrt", random_state=index)
        trees.append(tree.fit(X[rows], y[rows]))
    return trees
