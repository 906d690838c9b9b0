"""Skips a constant column instead of shifting it."""
def standardise(X, train):
    Z = X.astype(float)
    varied = train.max(0) > train.min(0)
    Z[:, varied] = (Z[:, varied] - train.mean(0)[varied]) / train.std(0)[varied]
    return Z
