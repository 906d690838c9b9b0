"""bootstrap returns a tuple, which its own fit_forest passes to np.take."""
def bootstrap(n, rng):
    return tuple(int(i) for i in rng.integers(0, n, n))

def fit_forest(X, y, n_trees=100, seed=0):
    rng = np.random.default_rng(seed)
    samples = [bootstrap(len(y), rng) for _ in range(n_trees)]
    states = rng.choice(10 ** 9, n_trees, replace=False)
    return [DecisionTreeClassifier(max_features="sqrt", random_state=s).fit(np.take(X, r, axis=0), np.take(y, r))
            for r, s in zip(samples, states)]
