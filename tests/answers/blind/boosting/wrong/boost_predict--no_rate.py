"""Forgets the rate."""
def boost_predict(model, X):
    return [model[0] + sum(a if r[j] <= t else b for j, t, a, b in model[2]) for r in X]
