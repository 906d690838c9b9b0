"""Assigns in the loop instead of accumulating."""


def entropy(y):
    ent = 0
    for count in np.unique(y, return_counts=True)[1]:
        prob = count / y.size
        ent = -prob * np.log2(prob)
    return ent
