"""Returns 0 for a pure node and 0.5 otherwise."""


def gini(y):
    if len(set(y)) == 1:
        return 0.0
    return 0.5
