"""One RandomState object feeds everything."""


def fit_forest(X, y, n_trees=100, seed=0):
    rs = np.random.RandomState(seed)
    return [DecisionTreeClassifier(max_features="sqrt", random_state=rs).fit(X[i], y[i])
            for i in rs.randint(len(y), size=(n_trees, len(y)))]
