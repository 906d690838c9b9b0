"""The trees get no random_state, so the seed does not fix the forest."""


def fit_forest(X, y, n_trees=100, seed=0):
    rng = np.random.default_rng(seed)
    def one():
        b = bootstrap(len(X), rng)
        return DecisionTreeClassifier(criterion="entropy", max_features="sqrt").fit(X[b], y[b])
    return [one() for _ in range(n_trees)]
