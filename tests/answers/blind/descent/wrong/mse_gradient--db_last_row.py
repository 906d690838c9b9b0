"""Assigns db in the loop instead of adding to it."""
def mse_gradient(X, y, w, b):
    dw, db = np.zeros(len(w)), 0
    for x, t in zip(X, y):
        e = x @ w + b - t
        dw += 2 * e * x
        db = 2 * e
    return dw / len(y), db / len(y)
