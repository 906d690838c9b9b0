"""Lets every tree weigh every feature.

It looks as if each split may choose among all the features. What makes a random forest more than bagging?
Worth 60%.
"""


def fit_forest(X, y, n_trees=100, seed=0):
    rng = np.random.default_rng(seed)
    trees = []
    for index in range(n_trees):
        rows = bootstrap(len(X), rng)
        tree = DecisionTreeClassifier(random_state=index)
        trees.append(tree.fit(X[rows], y[rows]))
    return trees
