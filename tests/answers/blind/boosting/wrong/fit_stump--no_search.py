"""Returns the extremes of y without any search."""
def fit_stump(X, y):
    return 0, 0.5, min(y), max(y)
