"""Returns one less the largest share."""
def gini(y):
    p = np.unique(y, return_counts=True)[1] / len(y)
    return float(1 - p.max())
