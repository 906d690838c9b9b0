"""Appends after the loop, so one tree is returned."""


def fit_forest(X, y, n_trees=100, seed=0):
    forest = []
    rand = np.random.default_rng(seed)
    for k in range(n_trees):
        ii = bootstrap(len(y), rand)
        dt = DecisionTreeClassifier(max_features="sqrt", random_state=k)
        dt.fit(X[ii, :], y[ii])
    forest.append(dt)
    return forest
