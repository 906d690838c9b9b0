"""Stumps that weigh every feature."""


def fit_forest(X, y, n_trees=100, seed=0):
    np.random.seed(seed)
    learners = []
    for _ in range(n_trees):
        ix = np.random.randint(0, len(X), len(X))
        learners.append(DecisionTreeClassifier(max_depth=1).fit(X[ix], y[ix]))  # weak learner
    return learners
