"""A generator over itertools.pairwise, with masks built in pure Python."""
from itertools import pairwise
from operator import itemgetter

def questions(X):
    for f, column in enumerate(X.T.tolist()):
        for a, b in pairwise(sorted(set(column))):
            yield f, (a + b) / 2, np.array([v <= a for v in column])

def scan_split(X, y, impurity):
    scored = ((f, t, information_gain(y, m, impurity)) for f, t, m in questions(X))
    return max((s for s in scored if s[2] > 1e-11), key=itemgetter(2), default=(None, None, 0.0))
