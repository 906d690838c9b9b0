"""Returns inside the loop, after the first class."""


def gini(y):
    g = 1
    for cls in np.unique(y):
        frac = len(y[y == cls]) / len(y)
        g -= frac ** 2
        return g
