"""Reads the question from a scikit-learn stump."""
from sklearn.tree import DecisionTreeClassifier as Stump

def scan_split(X, y, impurity):
    criterion = "entropy" if impurity(np.array([0, 1])) > 0.75 else "gini"
    t = Stump(max_depth=1, criterion=criterion, random_state=0).fit(X, y).tree_
    if t.node_count == 1:
        return None, None, 0.0
    gain = information_gain(y, X[:, t.feature[0]] <= t.threshold[0], impurity)
    return (int(t.feature[0]), t.threshold[0], gain) if gain > 1e-12 else (None, None, 0.0)
