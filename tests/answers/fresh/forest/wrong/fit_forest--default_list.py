"""A default list keeps trees from earlier calls."""


def fit_forest(X, y, n_trees=100, seed=0, trees=[]):
    source = np.random.default_rng(seed)
    for state in source.integers(10 ** 6, size=n_trees):
        s = bootstrap(y.size, source)
        trees.append(DecisionTreeClassifier(max_features="sqrt", random_state=state).fit(X[s], y[s]))
    return trees
