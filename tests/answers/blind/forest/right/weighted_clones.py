from sklearn.base import clone


def fit_forest(X, y, n_trees=100, seed=0):
    rng = np.random.default_rng(seed)
    template = DecisionTreeClassifier(criterion="entropy", max_features="sqrt")
    forest = []
    for state in rng.choice(10 ** 8, n_trees, replace=False):
        weights = np.bincount(bootstrap(len(y), rng), minlength=len(y))
        forest.append(clone(template).set_params(random_state=int(state)).fit(X, y, sample_weight=weights))
    return forest
