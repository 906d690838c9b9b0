"""No bootstrap and no feature sampling."""


def fit_forest(X, y, n_trees=100, seed=0):
    trees = [DecisionTreeClassifier(random_state=seed) for _ in range(n_trees)]
    for t in trees:
        t.fit(X, y)
    return trees
