"""Rounds to three decimals."""


def entropy(y):
    p = np.bincount(y) / len(y)
    p = p[p > 0]
    return round(float(-p.dot(np.log2(p))), 3)
