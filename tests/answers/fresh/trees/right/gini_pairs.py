"""The chance that two draws differ."""


def gini(y):
    return np.not_equal.outer(y, y).mean()
