"""Writes into a copy of X, so integer tables are truncated."""
def standardise(X, train):
    Z = X.copy()
    for j, col in enumerate(train.T):
        Z[:, j] = (X[:, j] - col.mean()) / (col.std() if col.std() > 0 else 1)
    return Z
