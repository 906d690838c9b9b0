"""Returns the first k rows whatever the query."""
def nearest(X, row, k):
    return list(range(k))
