def fit_forest(X, y, n_trees=100, seed=0):
    m = int(np.ceil(np.sqrt(X.shape[1])))
    trees = []
    for i in range(n_trees):
        rng = np.random.default_rng([seed, i])
        rows = bootstrap(len(X), rng)
        trees.append(DecisionTreeClassifier(max_features=m, random_state=rng.integers(2 ** 30)).fit(X[rows], y[rows]))
    return trees
