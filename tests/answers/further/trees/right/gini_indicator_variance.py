"""The summed variances of the class indicators."""
def gini(y):
    return (np.asarray(y)[:, None] == np.unique(y)).var(axis=0).sum()
