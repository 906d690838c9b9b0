"""Entropy, with the square root rounded up."""
import math

def fit_forest(X, y, n_trees=100, seed=0):
    rng = np.random.default_rng(seed)
    trees = []
    for _ in range(n_trees):
        rows = bootstrap(len(X), rng)
        tree = DecisionTreeClassifier(criterion="entropy", max_features=math.ceil(math.sqrt(X.shape[1])),
                                      random_state=int(rng.integers(2 ** 31)))
        trees.append(tree.fit(X[rows], y[rows]))
    return trees
