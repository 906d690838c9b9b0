"""Multiplies the column means by the rate."""
def fit_linear(X, y, rate, steps):
    return X.mean(axis=0) * rate, steps * rate
