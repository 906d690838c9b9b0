"""Deep-copies an unfitted template that is made under an alias."""
import copy
from sklearn.tree import DecisionTreeClassifier as Tree

TEMPLATE = Tree(max_features="sqrt")

def fit_forest(X, y, n_trees=100, seed=0):
    rng = np.random.default_rng(seed)
    trees = []
    for _ in range(n_trees):
        rows = bootstrap(len(X), rng)
        tree = copy.deepcopy(TEMPLATE).set_params(random_state=int(rng.integers(2 ** 31)))
        trees.append(tree.fit(X[rows], y[rows]))
    return trees
