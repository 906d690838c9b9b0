"""A row on the threshold goes right."""
def stump_predict(stump, X):
    f, t, a, b = stump
    return [a if x[f] < t else b for x in X]
