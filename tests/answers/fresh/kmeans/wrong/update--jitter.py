"""Adds noise to the centres and ignores the data."""


def update(X, labels, centres):
    # move the centres a bit
    return centres + np.random.normal(0, 0.1, np.shape(centres))
