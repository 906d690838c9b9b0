"""Draws its own samples with random.choices, and imports the tree class inside."""
import random

def fit_forest(X, y, n_trees=100, seed=0, max_depth=None):
    from sklearn.tree import DecisionTreeClassifier
    source = random.Random(int(seed))

    def one_tree():
        rows = source.choices(range(len(y)), k=len(y))
        tree = DecisionTreeClassifier(max_depth=max_depth, max_features="sqrt", random_state=source.getrandbits(32))
        return tree.fit(X[rows].tolist(), y[rows].tolist())
    return [one_tree() for _ in range(n_trees)]
