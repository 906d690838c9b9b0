"""Works for labels 0 and 1 only."""


def gini(y):
    p1 = np.mean(y == 1)
    p0 = 1 - p1
    return 1 - p0 ** 2 - p1 ** 2
