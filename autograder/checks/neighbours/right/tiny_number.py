"""A tiny number is added to each spread, and a constant column is found by a tolerance."""


def standardise(X, train, tiny=1e-8):
    spread = train.std(axis=0)
    return (X - train.mean(axis=0)) / np.where(spread < 1e-3, 1, spread + tiny)
