"""Weighs half of the features.

It looks as if each split weighs d / 2 features. How many should it weigh?
"""


def fit_forest(X, y, n_trees=100, seed=0):
    rng = np.random.default_rng(seed)
    trees = []
    for index in range(n_trees):
        rows = bootstrap(len(X), rng)
        trees.append(DecisionTreeClassifier(max_features=0.5, random_state=index).fit(X[rows], y[rows]))
    return trees
