"""Ordered dataclass candidates, compared with the parent without any rounding margin."""
from dataclasses import astuple, dataclass

@dataclass(order=True)
class Candidate:
    score: float
    feature: int
    threshold: float

def best_split(X, y):
    found = []
    for f, cuts in enumerate(np.quantile(X, [0.2, 0.4, 0.6, 0.8], axis=0).T):
        for t in cuts:
            a, b = y[X[:, f] <= t], y[X[:, f] > t]
            if len(a) and len(b):
                found.append(Candidate((len(a) * gini(a) + len(b) * gini(b)) / len(y), f, t))
    if not found or min(found).score >= gini(y):
        return None, None, gini(y)
    score, feature, threshold = astuple(min(found))
    return feature, threshold, score
