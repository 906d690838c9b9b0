"""Treats the labels themselves as probabilities."""


def entropy(y):
    p = y[y > 0] / np.sum(y)
    return float(-np.sum(p * np.log2(p)))
