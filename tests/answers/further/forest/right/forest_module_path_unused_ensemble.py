"""Reaches the tree class through its module, beside an unused forest import."""
import sklearn.tree
from sklearn.ensemble import RandomForestClassifier

def fit_forest(X, y, n_trees=100, seed=0):
    rng = np.random.default_rng(seed)
    trees = []
    for _ in range(n_trees):
        rows = bootstrap(len(X), rng)
        tree = sklearn.tree.DecisionTreeClassifier(max_features="sqrt", random_state=int(rng.integers(2 ** 31)))
        trees.append(tree.fit(X[rows], y[rows]))
    print(len(trees), "trees, as in RandomForestClassifier")
    return trees
