"""Clones a template; square root rounded up."""
from sklearn.base import clone


def fit_forest(X, y, n_trees=100, seed=0):
    proto, out = DecisionTreeClassifier(max_features=int(np.ceil(X.shape[1] ** 0.5))), []
    for child in np.random.SeedSequence(seed).spawn(n_trees):
        g = np.random.default_rng(child)
        i = bootstrap(len(y), g)
        out.append(clone(proto).set_params(random_state=int(g.integers(2 ** 30))).fit(X[i], y[i]))
    return out
