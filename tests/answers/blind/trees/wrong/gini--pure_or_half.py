"""Returns 0 for a pure node and 0.5 for any other."""


def gini(y):
    if len(set(y)) == 1:
        return 0.0
    return 0.5
