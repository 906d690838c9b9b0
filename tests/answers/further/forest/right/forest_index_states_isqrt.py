"""Tree i has random_state i, and the root comes from math.isqrt."""
from math import isqrt

def fit_forest(X, y, n_trees=100, seed=0):
    rng = np.random.default_rng(seed)
    trees = []
    for i in range(n_trees):
        rows = bootstrap(len(X), rng)
        tree = DecisionTreeClassifier(max_features=isqrt(X.shape[1]), random_state=i)
        trees.append(tree.fit(X[rows], y[rows]))
    return trees
