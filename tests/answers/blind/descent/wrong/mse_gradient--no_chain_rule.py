"""Leaves X out of the weights' gradient."""
def mse_gradient(X, y, w, b):
    slope = 2 * np.average(X @ w + b - y)
    return slope * np.ones(len(w)), slope
