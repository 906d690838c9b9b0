"""Mean surprise of the rows."""


def entropy(y):
    return np.mean(np.log(len(y) / np.bincount(y)[y])) / np.log(2)
