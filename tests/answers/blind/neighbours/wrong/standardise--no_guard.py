"""Divides by zero on a constant column."""
def standardise(X, train):
    return np.column_stack([(a - t.mean()) / t.std() for a, t in zip(X.T, train.T)])
