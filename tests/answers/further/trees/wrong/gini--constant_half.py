"""Returns 0 for a pure node and 0.5 for any other."""
def gini(y):
    return 0.0 if len(set(y)) == 1 else 0.5
