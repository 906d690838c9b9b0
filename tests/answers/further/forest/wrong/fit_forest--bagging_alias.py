"""Leaves the loop to BaggingClassifier under an alias."""
from sklearn.ensemble import BaggingClassifier as Bag

def fit_forest(X, y, n_trees=100, seed=0):
    bag = Bag(DecisionTreeClassifier(max_features="sqrt"), n_estimators=n_trees, random_state=seed)
    return bag.fit(X, y).estimators_
