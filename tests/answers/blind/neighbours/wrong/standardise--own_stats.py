"""Uses X's own mean and spread and ignores train."""
def standardise(X, train):
    sd = np.std(X, axis=0)
    sd[sd == 0] = 1
    return (X - np.mean(X, axis=0)) / sd
