"""Each tree's generator is seeded by the pair of seed and index; weights are counts."""
def fit_forest(X, y, n_trees=100, seed=0):
    trees = []
    while len(trees) < n_trees:
        rng = np.random.default_rng([seed, len(trees)])
        weights = rng.multinomial(len(y), np.full(len(y), 1 / len(y)))
        tree = DecisionTreeClassifier(criterion="entropy", max_features="sqrt", random_state=rng.integers(2 ** 31))
        trees += [tree.fit(X, y, sample_weight=weights)]
    return trees
