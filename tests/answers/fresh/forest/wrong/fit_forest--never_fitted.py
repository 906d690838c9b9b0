"""Returns unfitted trees and never touches the data."""


def fit_forest(X, y, n_trees=100, seed=0):
    return [DecisionTreeClassifier(max_features="sqrt", random_state=seed + i) for i in range(n_trees)]
