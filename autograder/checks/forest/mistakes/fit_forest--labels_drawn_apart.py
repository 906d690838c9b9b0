"""Samples the rows and their labels apart.

It looks as if a row does not keep its own label. How many samples should one tree need?
"""


def fit_forest(X, y, n_trees=100, seed=0):
    rng = np.random.default_rng(seed)
    trees = []
    for index in range(n_trees):
        rows, others = bootstrap(len(X), rng), bootstrap(len(X), rng)
        trees.append(DecisionTreeClassifier(max_features="sqrt", random_state=index).fit(X[rows], y[others]))
    return trees
