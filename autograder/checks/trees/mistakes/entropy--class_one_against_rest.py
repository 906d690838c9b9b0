"""Lumps all classes but one together.

It looks as if every label is either 1 or "not 1". What if y holds three classes?
"""


def entropy(y):
    return -sum(share * np.log2(share) for share in (np.mean(y == 1), np.mean(y != 1)) if share)
