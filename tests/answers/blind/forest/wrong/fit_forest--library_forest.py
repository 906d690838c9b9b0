"""Lets RandomForestClassifier do the work."""


def fit_forest(X, y, n_trees=100, seed=0):
    from sklearn.ensemble import RandomForestClassifier
    rf = RandomForestClassifier(n_estimators=n_trees, random_state=seed)
    return rf.fit(X, y).estimators_
