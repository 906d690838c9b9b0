"""Uses base-10 logarithms."""


def entropy(y):
    return sum(-n / len(y) * np.log10(n / len(y)) for n in np.bincount(y) if n)
