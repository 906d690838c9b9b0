"""Sample weights instead of repeated rows, and the other criterion."""


def fit_forest(X, y, n_trees=100, seed=0):
    rng = np.random.default_rng(seed)
    trees = []
    for index in range(n_trees):
        rows = bootstrap(len(X), rng)
        tree = DecisionTreeClassifier(criterion="entropy", max_features="sqrt", random_state=index)
        trees.append(tree.fit(X, y, np.bincount(rows, minlength=len(X))))
    return trees
